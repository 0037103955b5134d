"""Sets: the plans and packs in content/sets/, and the booklet, as lists of puzzles to play."""
