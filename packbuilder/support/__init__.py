"""Files, text, YAML and processes. Nothing here knows about Minesweeper."""
