"""Packs, plans and the community formats, one module each."""
