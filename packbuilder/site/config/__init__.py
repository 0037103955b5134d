"""What site.yaml says: the settings, the schedule and the colours."""
