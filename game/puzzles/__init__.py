"""Puzzles: their rules, their marks and the book."""
