"""`packbuilder serve`: a draft of the site, built again after each change."""
