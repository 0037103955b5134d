"""Which puzzles each day has, and the files that keep released days from changing."""
