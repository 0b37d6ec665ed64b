"""These modules read a game's log for its summary, its review, its verdict and skill."""
