"""These modules read and write boards and replays, one module a format."""
