title: Class 4B
kind: pencil
copies: 2
sections:
  Patterns: {size: 6x6/7, grade: 2, pattern: 1-2-1}
