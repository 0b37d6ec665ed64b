"""Boards and replays to and from files, one module a format."""
