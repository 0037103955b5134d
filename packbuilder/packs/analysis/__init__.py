"""Questions about play: hints, walkthroughs and simulated games."""
