"""A paperback for print on demand: its interior, its cover, and the printer's rules for both."""
