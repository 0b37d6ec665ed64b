"""What a game's log says: its summary, its review, the verdict on a loss, and skill."""
