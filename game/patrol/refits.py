"""What a harbour offers. The run applies each refit by its key."""

from random import Random
from typing import NamedTuple

from game.language import N_


class Refit(NamedTuple):
    title: str
    blurb: str
    needs_storm: bool = False


REFITS = {
    "plating": Refit(N_("Plating"), N_("Your hull gains a fourth point.")),
    "fender": Refit(N_("Fender"), N_("The first mine of each leg costs no hull.")),
    "paravanes": Refit(N_("Paravanes"), N_("Swept mines pay double, and wrong flags cost double.")),
    "anchor": Refit(N_("Sea anchor"), N_("Each swept mine holds the storm back a moment."), True),
    "array": Refit(N_("Sonar array"), N_("Sonar reaches further, and each leg begins with one.")),
    "crane": Refit(N_("Crane"), N_("Each leg has two more crates, and every crate pays.")),
    "flywheel": Refit(N_("Flywheel"), N_("Your combo drains at a third of the speed.")),
    "barometer": Refit(N_("Barometer"), N_("The storm slows while your combo is 5 or more."), True),
    "stormsail": Refit(N_("Storm sail"), N_("Moves made close to the storm pay double."), True),
    "turbines": Refit(N_("Turbines"), N_("Each column that you gain pays, times your combo.")),
    "salvo": Refit(N_("Salvo"), N_("A chord that opens several cells pays double.")),
    "drydock": Refit(N_("Dry dock"), N_("Your hull is mended in full.")),
    "stores": Refit(N_("Stores"), N_("Your hold is filled with crates.")),
    "bounty": Refit(N_("Bounty"), N_("Take the prize money, and sail as you are.")),
}
_REPEATABLE = ("drydock", "stores", "bounty")


def offer(owned: tuple[str, ...], storm: bool, damaged: bool, rng: Random) -> tuple[str, ...]:
    """The order is drawn first, so that players of one seed see much the same offers."""
    drawn = sorted(REFITS, key=lambda key: rng.random())
    fresh = [
        key
        for key in drawn
        if (key == "drydock" and damaged)
        or (key not in (*owned, *_REPEATABLE) and (storm or not REFITS[key].needs_storm))
    ]
    return tuple(dict.fromkeys([*fresh, *_REPEATABLE[::-1]]))[:3]
