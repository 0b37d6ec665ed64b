"""History and records: a page, and a module for each of its tabs."""
