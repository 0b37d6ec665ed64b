"""Naval Minesweeper."""

__version__ = "1.2.0"
