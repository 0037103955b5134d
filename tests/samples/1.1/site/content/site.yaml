title: Sample
base_url: https://example.org/mines/
seed: the sample of version 1.1
first_day: 2026-02-27
days_ahead: 2
schedule:
  Große Runde: {size: 6x6/5, strict: yes}
  pencil: {kind: pencil, size: 5x5/5, stage: 2, title: On paper}
days:
  2026-02-28:
    note: The last of the month
    Große Runde: {board: own.txt, start: [2, 3], title: For you}
