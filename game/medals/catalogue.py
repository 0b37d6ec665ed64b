"""Every medal, in the order in which they are shown. An id is printed by `stats`, so it stays."""

from collections.abc import Sequence
from typing import NamedTuple

from game.language import N_
from game.medals import goals
from game.medals.deeds import LONGEST_RUN, Best, Deeds
from game.medals.goals import Goal, GoalProgress, boards, in_a_row, legs, out_of, win, within
from game.play.recipe import PRESETS, Recipe

BRONZE, SILVER, GOLD = range(3)


class Medal(NamedTuple):
    id: str
    metal: int
    name: str
    condition: str
    goal: Goal

    @property
    def sprite(self) -> str:
        return f"medal_{self.id}"


class Standing(NamedTuple):
    medal: Medal
    progress: GoalProgress

    @property
    def earned(self) -> bool:
        return self.progress.share == 1


_BEGINNER, _INTERMEDIATE, _EXPERT = (
    boards(level=level, tiling="square") for level in ("beginner", "intermediate", "expert")
)
_ANY_PACE = boards("patrol")


def _is_a_real_board(recipe: Recipe) -> bool:
    """Say whether a board has enough mines to count towards a medal."""
    return recipe.mines >= 10 and recipe.mines >= recipe.grid.cell_count / 10


def _real(among: goals.Boards) -> goals.Boards:
    return lambda recipe: among(recipe) and _is_a_real_board(recipe)


def _is_vast(recipe: Recipe) -> bool:
    cells = recipe.grid.cell_count
    return boards()(recipe) and cells >= 900 and recipe.mines >= 0.15 * cells


# Translators: in each pair, the first is a medal's name and the second says how to earn it.
# fmt: off
_WINS = (
    Medal("first_win", BRONZE, N_("Sea Legs"),
          N_("Win a board with no help."), win(lambda recipe: recipe.mode.has_one_board)),
    Medal("intermediate", BRONZE, N_("Open Water"),
          N_("Win on Intermediate."), win(_INTERMEDIATE)),
    Medal("expert", SILVER, N_("Minehunter"),
          N_("Win on Expert."), win(_EXPERT)),
    Medal("beginner_run", BRONZE, N_("Steady Helm"),
          N_("Win 3 Beginner games in a row."), in_a_row(3, _BEGINNER)),
    Medal("intermediate_run", SILVER, N_("Unsinkable"),
          N_("Win 5 Intermediate games in a row."), in_a_row(5, _INTERMEDIATE)),
    Medal("flagless", SILVER, N_("Colours Furled"),
          N_("Win on Intermediate without a flag."), win(_INTERMEDIATE, "flagless")),
    Medal("flagless_expert", GOLD, N_("Silent Running"),
          N_("Win on Expert without a flag."), win(_EXPERT, "flagless")),
    Medal("efficient", GOLD, N_("Dead Reckoning"),
          N_("Win on Intermediate with 100% efficiency."), goals.efficient(_INTERMEDIATE)),
)
_FEATS = (
    Medal("beginner_quick", BRONZE, N_("Half Glass"),
          N_("Win on Beginner within 30 seconds."), within(30, _BEGINNER)),
    Medal("beginner_swift", SILVER, N_("Smart Work"),
          N_("Win on Beginner within 10 seconds."), within(10, _BEGINNER)),
    Medal("intermediate_quick", BRONZE, N_("Full Ahead"),
          N_("Win on Intermediate within 2 minutes."), within(120, _INTERMEDIATE)),
    Medal("intermediate_swift", GOLD, N_("Torpedo"),
          N_("Win on Intermediate within 45 seconds."), within(45, _INTERMEDIATE)),
    Medal("expert_quick", SILVER, N_("Flying Fish"),
          N_("Win on Expert within 4 minutes."), within(240, _EXPERT)),
    Medal("expert_swift", GOLD, N_("Blue Riband"),
          N_("Win on Expert within 100 seconds."), within(100, _EXPERT)),
    Medal("density", BRONZE, N_("Uncharted"),
          N_("Win a density game at 15% or more."),
          win(lambda recipe: _real(boards())(recipe) and (recipe.density or 0) >= 0.15)),
    Medal("vast", GOLD, N_("Leviathan"),
          N_("Win on 900 cells or more, with 15% mines or more."), win(_is_vast)),
)
_OTHER_RULES = (
    Medal("no_guess", BRONZE, N_("Clear Thinking"),
          N_("Win a no-guess game."), win(_real(boards("no-guess")))),
    Medal("no_guess_hard", SILVER, N_("Codebreaker"),
          N_("Win a hard no-guess game."), win(_real(boards("no-guess", grade="hard")))),
    Medal("evil", GOLD, N_("Neptune's Trident"),
          N_("Win on Evil."), win(lambda recipe: recipe == PRESETS["evil"])),
    Medal("fair", BRONZE, N_("Fair Winds"),
          N_("Win a fair game."), win(_real(boards("fair")))),
    Medal("fair_expert", SILVER, N_("Fortune's Friend"),
          N_("Win a fair game on Expert."), win(boards("fair", level="expert"))),
    Medal("hex", BRONZE, N_("Six Points"),
          N_("Win a hex game."), win(_real(boards(tiling="hex")))),
    Medal("hex_expert", SILVER, N_("Reef Pilot"),
          N_("Win a hex game on Expert."), win(boards(level="expert", tiling="hex"))),
    Medal("all_round", SILVER, N_("All Oceans"),
          N_("Win in classic, no-guess, fair, Convoy, Voyage and the daily."),
          goals.win_in_each("classic", "no-guess", "fair", "convoy", "voyage", "daily")),
)
_DAILY = (
    Medal("daily", BRONZE, N_("Morning Watch"),
          N_("Win a daily board on its day, at the first try."), goals.dailies(1)),
    Medal("daily_three", SILVER, N_("Three Bells"),
          N_("Win the daily at the first try, 3 days in a row."), goals.dailies(3)),
    Medal("daily_week", GOLD, N_("A Week at Sea"),
          N_("Win the daily at the first try, 7 days in a row."), goals.dailies(7)),
    Medal("daily_late", BRONZE, N_("Message in a Bottle"),
          N_("Win a past day's board from the calendar."), goals.late_daily),
)
_CROSSINGS = (
    Medal("convoy", BRONZE, N_("Safe Passage"),
          N_("Bring a convoy through."), win(_real(boards("convoy")))),
    Medal("convoy_expert", SILVER, N_("Escort Leader"),
          N_("Bring a convoy through on Expert."), win(boards("convoy", level="expert"))),
    Medal("voyage", BRONZE, N_("Maiden Voyage"),
          N_("Win a board of the Voyage."), win(boards("voyage"))),
    Medal("voyage_hard", GOLD, N_("Navigator"),
          N_("Win a hard board of the Voyage."), win(boards("voyage", grade="hard"))),
)
_PATROL = (
    Medal("patrol_harbour", BRONZE, N_("Landfall"),
          N_("Reach a harbour on Patrol."), legs(1, _ANY_PACE)),
    Medal("patrol_storm", SILVER, N_("Storm Runner"),
          N_("Sail 4 legs of a Patrol on Normal or Gale."),
          legs(4, lambda recipe: _ANY_PACE(recipe) and recipe.grade != "easy")),
    Medal("patrol_home", SILVER, N_("Homecoming"),
          N_("Sail all 8 legs of a Patrol."), legs(8, _ANY_PACE)),
    Medal("patrol_gale", GOLD, N_("Eye of the Storm"),
          N_("Sail all 8 legs of a Patrol on Gale."), legs(8, boards("patrol", grade="hard"))),
)
_LEARNING = (
    Medal("lesson", BRONZE, N_("Top of the Class"),
          N_("Clear every board of the first lesson."), lambda deeds: out_of(*deeds.lesson)),
    Medal("drill", BRONZE, N_("Gun Drill"),
          N_("Score 8 in a one-minute drill."), goals.drill_score(8)),
    Medal("drill_faultless", SILVER, N_("Marksman"),
          N_("Score 15 in a drill with no wrong answer."), goals.drill_score(15, faultless=True)),
    Medal("drill_all", GOLD, N_("Drillmaster"),
          N_("Earn two stars in seven drills."), goals.two_stars_in_seven_drills),
)
_PUZZLES = (
    Medal("puzzle_chapter", BRONZE, N_("Lamplighter"),
          N_("Solve a whole chapter of puzzles."), goals.whole_chapter),
    Medal("puzzle_marks", SILVER, N_("Clean Sheet"),
          N_("Earn three stars on 24 puzzles of the book."), goals.book_marks(24)),
    Medal("puzzle_hard", SILVER, N_("Through the Fog"),
          N_("Earn three stars on a hard endless puzzle."), goals.flawless_hard_puzzle),
    Medal("puzzle_book", GOLD, N_("Master Pilot"),
          N_("Solve every puzzle in the book."), goals.book_marks(least=1)),
)
# fmt: on
GROUPS: dict[str, tuple[Medal, ...]] = {
    N_("Wins"): _WINS,
    N_("Speed and size"): _FEATS,
    N_("Other ways to play"): _OTHER_RULES,
    N_("Daily board"): _DAILY,
    N_("Convoy and Voyage"): _CROSSINGS,
    N_("Patrol"): _PATROL,
    N_("Lesson and drills"): _LEARNING,
    N_("Puzzles"): _PUZZLES,
}
"""The medals under each heading."""
MEDALS = tuple(medal for group in GROUPS.values() for medal in group)
_AT_BEST = Best(cleared=1, flagless=1, speed=1, efficiency=1, legs=8, run=LONGEST_RUN)
DRILL_MEDALS = tuple(medal for medal in _LEARNING if medal.id != "lesson")


def standings(deeds: Deeds) -> list[Standing]:
    return [Standing(medal, medal.goal(deeds)) for medal in MEDALS]


def earned_on(recipe: Recipe) -> tuple[Medal, ...]:
    """List the medals that more games of this very kind could earn."""
    if own := {"daily": _DAILY, "puzzle": _PUZZLES}.get(recipe.mode.name):
        return own
    mastered = Deeds({recipe: _AT_BEST})
    return tuple(medal for medal in MEDALS if medal.goal(mastered).share == 1)


def nearest(all_medals: Sequence[Standing], among: Sequence[Medal] = MEDALS) -> Standing | None:
    """Suggest one of these medals that is close and not too hard, if any is left to earn."""
    left = (each for each in all_medals if not each.earned and each.medal in among)
    return max(left, key=lambda each: each.progress.share - 0.4 * each.medal.metal**2, default=None)
