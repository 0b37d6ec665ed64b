"""What follows from a view: deductions with their reasons, exact odds, the best guess."""
