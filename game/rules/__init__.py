"""These modules hold grids, layouts, moves and measures. They use no clock and no randomness."""
