"""These modules deal layouts from a seed."""
