"""Work on whole packs: making, regenerating and checking them."""
