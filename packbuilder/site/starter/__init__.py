"""`packbuilder init`: the files of a new site, and the workflow that publishes it."""
