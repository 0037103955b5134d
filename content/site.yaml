# The settings of your site. docs/configuration.md in packbuilder's repository describes them all.

title: Daily No-Guess Minesweeper

# A picture in this folder, for the masthead, the pictures on shared links and the printed sheets.
# logo: logo.svg

# The site's address. The feed, the sitemap and the pictures on shared links need it.
base_url: https://example.org/mines/

# Every puzzle comes from a seed phrase, so whoever knows it can make tomorrow's. To keep it out of
# a repository, put it in the variable PACKBUILDER_SEED, or in a file seed.txt that git ignores.
seed: the example site, whose seed is no secret

# The first day that has puzzles. Without it, a new site begins a week ago.
# first_day: 2027-03-01

# Days are built ahead and appear on their date, so the site outlives builds that fail.
days_ahead: 30

# After this many days a puzzle keeps its page, but not its two pictures, so that the site stays within the
# limits of free hosts for longer. Without this line, they are kept for ever.
picture_days: 365

# A day has one puzzle for each slot. A weekday's line changes the slot on that day.
#   size          beginner, intermediate, expert, or WIDTHxHEIGHT/MINES
#   grade         the most clues that one step must combine: 1 Easy, 2 Tricky, 3 Hard, 4 Fiendish
#   min_insights  how many times, at least, single numbers run out
#   max_routine   the longest run of single numbers, as a share of the board
#   no_total      whether it can be finished without counting the mines
#   kind          screen, sparse or pencil
#   grid, shape   hexagon, knight or wrapped; round, ring, diamond or cross. docs/guides/kinds.md shows them.
# Every day has an Easy puzzle and one that is Hard or more. Like a crossword, the classic slots are
# gentlest on Monday and hardest on Saturday. Sunday has the slot's own keys.
schedule:
  beginner:
    size: beginner
    grade: 1
  quick:
    size: 9x9/16
    grade: 3
    min_insights: 8
    max_routine: 25%
    no_total: yes
    monday: {grade: 2, min_insights: 6}
    tuesday: {grade: 2}
    wednesday: {grade: 2, min_insights: 10}
    friday: {min_insights: 12}
    saturday: {grade: 4}
  intermediate:
    size: intermediate
    grade: 3
    min_insights: 10
    max_routine: 25%
    no_total: yes
    monday: {grade: 2, min_insights: 8}
    tuesday: {grade: 2, min_insights: 12}
    thursday: {min_insights: 15}
    friday: {grade: 4, min_insights: 12}
    saturday: {grade: 4, min_insights: 18, max_routine: 20%}
  expert:
    size: expert
    grade: 3
    min_insights: 16
    max_routine: 20%
    no_total: yes
    monday: {grade: 2, min_insights: 12}
    tuesday: {min_insights: 12}
    thursday: {grade: 4}
    friday: {grade: 4, min_insights: 20}
    saturday: {grade: 4, min_insights: 28, max_routine: 15%}
  pencil:
    kind: pencil
    size: 8x8/14
    grade: 2
    min_insights: 3
    symmetry: half-turn
    no_total: yes
    monday: {grade: 1, min_insights: 0}
    tuesday: {min_insights: 1}
    thursday: {min_insights: 5}
    friday: {grade: 3, min_insights: 2}
    saturday: {grade: 3, min_insights: 4}
  # A sparse puzzle gives a few numbers and no first click. It is small, and little of it is routine.
  twist:
    kind: sparse
    size: 6x6/14
    grade: 4
    min_insights: 5
    monday: {grade: 3}
    tuesday: {kind: screen, grid: knight, size: 8x8/13, grade: 3, min_insights: 3}
    wednesday: {grid: hexagon, size: 7x7/17, grade: 3, min_insights: 4}
    thursday: {kind: screen, grid: wrapped, size: 8x8/15, grade: 2}
    friday: {shape: diamond, size: 9x9/15, grade: 2}
    saturday: {size: 7x7/19, grade: 2}

# Special days: another order, a picture that the mines draw, or a board of your own.
# days:
#   2027-02-14:
#     note: Happy Valentine's Day
#     quick: {board: boards/mine.txt, title: For you}
#     intermediate: {picture: boards/heart.txt}

# Your own colours, for the light theme and the dark one.
# colours:
#   accent: "#0b5cad"
#   dark: {accent: "#8ab8f8"}
