"""The ways to play, one file each. This list imports nothing, so that `--help` comes at once."""

OFFERED = {
    "classic": "card",
    "no-guess": "card",
    "fair": "card",
    "convoy": "card",
    "voyage": "card",
    "daily": "button",
    "lesson": "menu",
}
"""Each mode's name, and its place: a card or a button in New game, or the main menu. A card is also
a value of `--mode`. The file of that name holds its ACTIVITY."""
