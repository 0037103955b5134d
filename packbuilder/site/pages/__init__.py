"""The site's pages and pictures: ours, and the owner's own."""
