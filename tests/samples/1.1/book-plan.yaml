title: Sample Minefields
language: en
book:
  subtitle: A second helping
  author: A. Setter
  publisher: Sample Press
  year: 2027
  isbn: 979-8-00-000000-0
  copyright: Copy these pages for your class.
  blurb: Twenty small puzzles.
  trim: 5x8in
  paper: cream
  large_print: no
  coordinates: no
  colour: "#fc3"
  exclude: [class-pack.json]
sections:
  Warm-up: {size: 5x5/4, grade: 1, count: 20, per_page: 1, label: Gentle, intro: Begin here., extra_clues: 2}
