"""Rule set 2: a chart with forks, ships, prizes and twists. Recorded runs pin it."""

from collections.abc import Callable

from msgspec.structs import replace

from game.language import N_
from game.patrol.combo import ComboRules
from game.patrol.crates import CrateRules
from game.patrol.equipment import Deed, Equipment, Figures, Hooked, ShipKind
from game.patrol.rule_set import Danger, RuleSet, StormRules
from game.patrol.second_kinds import STAGES
from game.patrol.second_refits import REFITS, pay_for_columns


def _before_bonus(run: Hooked) -> int:
    """Give the leg's points without a twist's bonus, which paying them adds again."""
    return max(0, run.leg_points) * 100 // (100 + run.figures.more_points_percent)


def _share_of_leg(percent: int) -> Callable[[Hooked], int]:
    return lambda run: run.pay(N_("Prize"), _before_bonus(run) * percent // 100)


def _quicken_storm(run: Hooked, column_ms: int) -> int:
    """Hurry the storm at a high combo, so that it presses a fast player and eases on a stall."""
    steps = min(max(0, run.multiplier - 4), 4) * run.leg.task.has_goal
    return -column_ms * 12 * steps // 100


def _grant_refit(run: Hooked) -> None:
    run.refits_due += 1


# fmt: off
_SHIPS = {
    "sweeper": ShipKind(
        N_("Sweeper"), N_("Swept mines pay more."), Figures(hold=-1, swept_points=20),
        weakness=N_("Her hold takes only two crates.")),
    "corvette": ShipKind(
        N_("Corvette"), N_("The storm is slower, and each column gained pays."),
        Figures(hull=-1, storm_delay_percent=25), on_advance=pay_for_columns(14),
        weakness=N_("Her hull has only two points."),
        deed=N_("Complete four legs in one run."), needs=Deed(4)),
    "ironclad": ShipKind(
        N_("Ironclad"), N_("Her hull has five points."), Figures(hull=2, more_combo=-2),
        weakness=N_("Her combo stops at 6."),
        deed=N_("Complete twenty legs in all."), needs=Deed(20, in_one_run=False)),
    "surveyor": ShipKind(
        N_("Surveyor"), N_("Each leg begins with two sonars, which reach further and pay more."),
        Figures(hold=2, sonar_reach=2, sounded_points=40, storm_delay_percent=-5),
        on_new_leg=lambda run: run.stow("sonar", "sonar"),
        weakness=N_("The storm is faster."), deed=N_("Complete a Patrol."), needs=Deed(8)),
}
_PRIZES = {
    "supplies": replace(REFITS["stores"], title=N_("Supplies")),
    "repairs": replace(REFITS["drydock"], title=N_("Repairs")),
    "purse": Equipment(
        N_("Prize money"), N_("The leg pays half as much again."), on_fitting=_share_of_leg(50)),
    "chest": Equipment(N_("Treasure"), N_("The leg pays double."), on_fitting=_share_of_leg(100)),
    "refit": Equipment(N_("Second refit"), N_("Choose two refits."), on_fitting=_grant_refit),
}
_TWISTS = {
    "thin_hull": Equipment(
        N_("Thin hull"), N_("You have a hull point fewer, and everything pays double."),
        Figures(hull=-1, more_points_percent=100)),
    "flotsam": Equipment(
        N_("Flotsam"), N_("Each leg has three more crates."), Figures(crates_a_leg=3)),
    "foul_weather": Equipment(
        N_("Foul weather"), N_("The storm is faster, and everything pays half as much again."),
        Figures(storm_delay_percent=-15, more_points_percent=50)),
    "full_steam": Equipment(
        N_("Full steam"), N_("Your combo drains at half the speed, and climbs higher."),
        Figures(combo_slowness=1, more_combo=4)),
    "dockyard": Equipment(
        N_("Royal dockyard"), N_("The storm is faster, and every harbour gives two refits."),
        Figures(storm_delay_percent=-10), on_new_leg=_grant_refit),
}
SECOND_RULES = RuleSet(
    2, STAGES,
    Figures(crates_a_leg=2, sonar_reach=1, calm_ms=8000, combo_slowness=1, cleared_points=10,
            swept_points=15, wrong_flag_points=-150, spare_crate_points=250, harbour_points=250,
            lead_points=50, unharmed_points=500, feat_points=20, surge_points=4,
            sounded_points=10),
    ship=Equipment(adds=Figures(hull=3, hold=3), storm_delay=_quicken_storm),
    refits=REFITS, offers=3, spare_refits=("bounty", "stores", "drydock"),
    crates=CrateRules(("sonar", "sonar", "calm", "calm", "repair"), first_column=6),
    combo=ComboRules(most=8, step_ms=4000, gain_ms=2000, grace_ms=300, tapers=True,
                     flag_percent=60, drains_on_calm=False),
    storm=StormRules({"normal": 100, "gale": 65}, lap_percent=70, quickest_ms=100, most_lead=7,
                     respite_ms=5000),
    dangers=(Danger(94, 115, ("supplies", "repairs")), Danger(100, 100, ("purse", "repairs")),
             Danger(108, 88, ("chest", "refit"))),
    prizes=_PRIZES, ships=_SHIPS, twists=_TWISTS,
)
# fmt: on
