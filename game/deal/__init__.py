"""Seeded layouts."""
