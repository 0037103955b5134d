# Each entry is placed by a line [[name]] in text.md. In `rows`, ? is a closed cell and * a flag.
# `look` names the ringed numbers. The solver adds every other mark.

fifty-fifty:
  show: diagram
  title: A real 50/50, at the end of a Beginner game
  rows: |
    13*3**100
    ??*422100
    24*200000
    *32101110
    2*1001*10
    111001110
    000000111
    0000001*1
    000000111
  mines: 10
  look: A1 B1 A3 B3
  ways: yes
  caption: >
    Each ringed number needs one more mine, under one of the two question marks. The small boards show both ways to
    place it. Both fit every number, and there is nothing else to open. All that you can do is toss a coin.

guess-chart:
  show: guess-chart
  title: How often a random board needs a guess
  caption: >
    Some games promise only one safe cell, the first that you click; we picked it at random. Others give a clear
    start; we took it at the centre. The first click doesn't count as a guess.

legend:
  show: legend

repair:
  show: repair
  title: One repair, on a real Beginner board
  caption: >
    The spiked discs are mines that the solver can't see. This board needed only the one repair, and then passed the
    proof from scratch.

needs-all:
  show: exercise
  title: What does the ringed 2 tell you?
  rows: |
    ??????
    ?311??
    ?10122
    ?10000
  look: F3
  caption: >
    **It needs all its closed neighbours, so both are mines.**

has-all:
  show: exercise
  title: The same board, with those mines flagged. What does the ringed 1 tell you?
  rows: |
    ??????
    ?311**
    ?10122
    ?10000
  look: D2
  caption: >
    **It has all its mines, so its other neighbours are safe.**

one-two-one:
  show: exercise
  title: "1-2-1: where are the two mines that the 2 needs?"
  rows: |
    ?????
    ?????
    11211
    00000
  look: B3 C3 D3
  caption: >
    **Along a straight wall, 1-2-1 has its mines beside the 1s.**

one-two-two-one:
  show: exercise
  title: "1-2-2-1: which of the six cells along these numbers are mines?"
  rows: |
    ????????
    ????????
    11122111
    00000000
  look: C3 D3 E3 F3
  caption: >
    **Along a straight wall, 1-2-2-1 has its mines beside the 2s.**

enumeration:
  show: exercise
  title: No pair of these 1s decides anything. Can you find a safe cell?
  rows: |
    ???????
    ??111??
    ??101??
    ??111??
    ???????
  look: C2 D2 E2 C3 E3 C4 D4 E4
  ways: yes
  caption: >
    **Only two ways fit all eight numbers, and the eight ticked cells are empty in both.** You needn't list the ways
    to find one of those cells: suppose that it is a mine, and follow the numbers until one of them fails.

mine-count:
  show: exercise
  title: This board has eight mines, and six are flagged. Can you finish it?
  rows: |
    ***?2??
    24**222
    012211*
    0000011
    0000000
  mines: 8
  look: E1 E2 F2
  ways: yes
  caption: >
    **The numbers allow two ways, but only one of them uses up both remaining mines.**

ratings:
  show: ratings
  title: The three ratings
  caption: >
    The last column shows how the ratings fall by chance, among those of our {{ games }} random Expert boards that
    happened to need no guess.

grades:
  show: grades
  title: The grades
  caption: >
    The last column shows how the grades fall among {{ expert.boards_graded }} no-guess Expert boards that were made
    with no grade asked for.

players-chart:
  show: players-chart
  title: Games won on ordinary boards
  caption: >
    All three played the same {{ games }} boards of each size, from a clear start at the centre.

growth-chart:
  show: growth-chart
  title: Games won as the board grows
  caption: >
    Square boards with mines in {{ expert.density }} of the cells, as on Expert, from a clear start at the centre.
    The short upright lines are 95% intervals.

replays:
  show: replays
  title: One board, three players
  caption: >
    A spiked disc is the mine that ended a game. The games are real, but we chose this board
    because it shows the players' differences. On many others all three win.
