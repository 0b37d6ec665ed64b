"""These modules work out what follows from a view: odds, hints and the best guess."""
