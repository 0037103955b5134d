# The settings of your site. docs/configuration.md in packbuilder's repository describes them all.

title: Daily No-Guess Minesweeper

# The site's address. The feed, the sitemap and the pictures on shared links need it.
base_url: https://example.org/mines/

# Every puzzle comes from a seed phrase, so whoever knows it can make tomorrow's. To keep it out of
# a repository, put it in the variable PACKBUILDER_SEED, or in a file seed.txt that git ignores.
seed: the example site, whose seed is no secret

# The first day that has puzzles. Without it, a new site begins a week ago.
# first_day: 2027-03-01

# Days are built ahead and appear on their date, so the site outlives builds that fail.
days_ahead: 60

# A day has one puzzle for each slot. A weekday's line changes the slot on that day.
#   size              beginner, intermediate, expert, or WIDTHxHEIGHT/MINES
#   stage             the reasoning needed: 1 single numbers, 2 pairs of numbers, 3 more
#   min_enumerations  how many times, at least, stage 3 is needed
#   easy_start        the share of the board that single numbers open before more is needed
# Like a crossword, this week is gentlest on Monday and hardest on Saturday.
schedule:
  beginner:
    size: beginner
    stage: 1
    friday: {stage: 2, easy_start: 40%}
    saturday: {stage: 2}
  intermediate:
    size: intermediate
    stage: 2
    easy_start: 10%
    monday: {stage: 1}
    tuesday: {easy_start: 50%}
    wednesday: {easy_start: 30%}
    friday: {stage: 3, easy_start: 30%}
    saturday: {stage: 3}
  expert:
    size: expert
    stage: 3
    easy_start: 10%
    monday: {stage: 1}
    tuesday: {stage: 2, easy_start: 30%}
    wednesday: {stage: 2}
    thursday: {easy_start: 20%}
    friday: {min_enumerations: 2}
    saturday: {min_enumerations: 4}

# Your own colours, for the light theme and the dark one.
# colours:
#   accent: "#0b5cad"
#   dark: {accent: "#8ab8f8"}
