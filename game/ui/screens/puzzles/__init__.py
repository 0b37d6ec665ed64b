"""The Puzzles page, and the panel beside a puzzle."""
