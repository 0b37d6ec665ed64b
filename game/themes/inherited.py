"""What a pack has not made its own, and so still takes from the packs below it."""

from collections import Counter
from collections.abc import Iterable

from game.language import _
from game.themes.names import COLOURS, SOUNDS, SPRITES, TUNES
from game.themes.standalone import shows
from game.themes.theme import Theme
from game.themes.tunes import is_heard, sound_source
from game.themes.words import sea_messages

_FAMILY = 5
"""So many names with one beginning are listed as one."""


def _in_short(names: Iterable[str]) -> str:
    starts = {name: name.partition("_")[0] for name in names}
    counts = Counter(starts.values())
    short = (f"{s}* ({counts[s]})" if counts[s] >= _FAMILY else n for n, s in starts.items())
    return ", ".join(dict.fromkeys(short))


def inherited_sprites(theme: Theme) -> list[str]:
    names = dict.fromkeys([*SPRITES, *(layer.sprite for layer in theme.layers)])
    below = theme.packs[1:]
    return [n for n in names if any(n in p.sprites and shows(theme, p, n) for p in below)]


def inherited(theme: Theme) -> dict[str, str]:
    """List what the topmost pack inherits, under a heading for each kind that has any."""
    top, *below = packs = theme.packs
    replaced = {message for table in top.manifest.words.values() for message in table}
    left = len(set(sea_messages()) - replaced) if below else 0
    kinds = {
        _("Colours"): _in_short(name for name in COLOURS if name not in top.manifest.colours),
        _("Pictures"): _in_short(inherited_sprites(theme)),
        _("Sounds"): _in_short(
            name for name in SOUNDS if theme.sound(name) and sound_source(packs, name)[0] is not top
        ),
        _("Music"): _in_short(
            name
            for name in TUNES
            if any(name in p.music and is_heard(packs, p, name) for p in below)
        ),
        _("Words"): _("Messages that speak of the sea: {n}", n=left) if left else "",
    }
    return {kind: names for kind, names in kinds.items() if names}
