"""What screens share: settings, theme, jobs, notices and the game in hand. None knows a screen."""
