"""Grids, layouts, moves and measures. No time, no randomness, no pygame."""
