"""Shapes drawn as PNG, PDF and SVG, and the pictures made from them."""
