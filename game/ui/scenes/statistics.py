"""Records for each kind of board, and the list of games."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from pygame import FRect

from game import wording
from game.play.recipe import Recipe
from game.storage import games, statistics
from game.storage.statistics import Entry
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.page import Page
from game.ui.widgets.base import Figure, Label, Widget, columns, cut_bottom, cut_left, cut_top, rows
from game.ui.widgets.charts import Histogram, Trend
from game.ui.widgets.inputs import Choice
from game.ui.widgets.listing import Listing, Place, Row

if TYPE_CHECKING:
    from game.play.voyage import Voyage
    from game.storage.logbook import Logbook
    from game.ui.app import App

_RESULTS = {"won": ("Won", "good"), "lost": ("Lost", "bad"), "unfinished": ("Unfinished", "accent")}
_GAME_COLUMNS = {
    "Played": 0.21,
    "Board": 0.31,
    "Result": 0.2,
    "Time": 0.12,
    "3BV/s": 0.08,
    "Eff.": 0.08,
}
_BEST_COLUMNS = {"Best": 0.15, "Time": 0.3, "3BV/s": 0.2, "Date": 0.35}


def _game_row(entry: Entry) -> Row:
    summary, (result, colour) = entry.summary, _RESULTS[entry.summary.result]
    return [
        (wording.moment(entry.played_at), "quiet_text"),
        (entry.recipe.title, "text"),
        (result + ", assisted" * entry.assisted, colour),
        (wording.duration(summary.time_ms), "text"),
        (wording.pace(summary.pace), "text"),
        (wording.percent(summary.efficiency), "text"),
    ]


def _best_row(rank: int, entry: Entry) -> Row:
    return [
        (str(rank), "quiet_text"),
        (wording.duration(entry.summary.time_ms), "accent" if rank == 1 else "text"),
        (wording.pace(entry.summary.pace), "text"),
        (wording.day(entry.played_at), "quiet_text"),
    ]


class StatisticsPage(Page):
    title = "History and records"
    tabs = ("Records", "Games", "Rating")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        app.games.save()
        self._kinds = app.games.history.ask(statistics.kinds)
        self._standing = lru_cache(maxsize=8)(
            lambda kind: app.games.history.ask(statistics.standing, kind)
        )
        self._shown: list[Recipe | None] = [self._kinds[0] if self._kinds else None, None]
        self._place = Place()
        self._voyage: Voyage | None = None

    def open_tab(self, tab: int) -> None:
        self._place = Place()
        if self.tabs[tab] == "Rating" and self._voyage is None:
            self.app.games.read_logbook(self._read)
        super().open_tab(tab)

    def _read(self, logbook: "Logbook") -> None:
        self._voyage = logbook.voyage
        self.refresh()

    def _rating(self, area: FRect) -> list[Widget]:
        voyage = self._voyage
        if voyage is None:
            return [Label(area, "Reading your logbook...", 16, "quiet_text", "centre")]
        patterns = voyage.patterns()
        figures = {"Rating": str(voyage.next.rating)}
        if len(patterns) > 1:
            figures |= {
                "Strongest": patterns[0][0].capitalize(),
                "Weakest": patterns[-1][0].capitalize(),
            }
        places = zip(columns(cut_top(area, 44), len(figures)), figures.items(), strict=True)
        widgets: list[Widget] = [Figure(place, *figure, 21) for place, figure in places]
        for place, (name, seen) in zip(
            columns(cut_bottom(area, 58), len(patterns) or 1), patterns, strict=False
        ):
            seconds, risk = seen.seconds / seen.met, seen.risk / seen.met
            words = f"{name.capitalize()}\n{seconds:.1f} s each\n{risk:.1%} risked"
            widgets.append(Label(place, words, 12, "quiet_text", "centre"))
        ratings = [plan.rating for plan in voyage.plans[1:]]
        return [*widgets, Trend(area, "Your rating, game by game", "{:.0f}".format, ratings, 3)]

    def _show(self, recipe: Recipe | None) -> None:
        self._shown[self.tab] = recipe
        self.open_tab(self.tab)

    def body(self, area: FRect) -> list[Widget]:
        if not self._kinds:
            return [
                Label(
                    area,
                    "Your games will be here once you have played one.",
                    16,
                    "quiet_text",
                    "centre",
                )
            ]
        if self.tabs[self.tab] == "Rating":
            return self._rating(area)
        recipe = self._shown[self.tab]
        options: dict[Recipe | None, str] = {None: "All boards"} if self.tab else {}
        options |= {kind: kind.full_title for kind in self._kinds}
        chooser = Choice(cut_top(area, 32), "Board", options, recipe, self._show, width=400)
        return [
            chooser,
            *(
                self._records(area, recipe)
                if recipe and not self.tab
                else self._games(area, recipe)
            ),
        ]

    def _records(self, area: FRect, recipe: Recipe) -> list[Widget]:
        standing = self._standing(recipe)
        figures = {
            "Played": f"{standing.played:,}",
            "Win rate": wording.percent(standing.win_rate),
            "Streak": str(standing.streak),
            "Best streak": str(standing.best_streak),
            "Recent 3BV/s": wording.pace(standing.recent_mean("pace")),
            "Efficiency": wording.percent(standing.recent_mean("efficiency")),
        }
        places = columns(cut_top(area, 42), len(figures))
        widgets: list[Widget] = [
            Figure(place, *figure, 21)
            for place, figure in zip(places, figures.items(), strict=True)
        ]
        best = [_best_row(rank, entry) for rank, entry in enumerate(standing.best, 1)]
        listing = Listing(
            cut_left(area, area.width * 0.47, 10),
            _BEST_COLUMNS,
            len(best),
            lambda first, most: best[first : first + most],
            lambda row: self._open(standing.best[row:]),
            self._place,
        )
        upper, lower = rows(area, 2)
        recent = [entry.summary.time_ms for entry in standing.recent_wins]
        return [
            *widgets,
            listing
            if best
            else Label(listing.area, "No win without help yet.", 14, "quiet_text", "centre"),
            Trend(upper, "Your latest winning times", wording.duration, recent),
            Histogram(lower, "All your winning times", wording.duration, standing.times_ms),
        ]

    def _games(self, area: FRect, recipe: Recipe | None) -> list[Widget]:
        advice = "Choose a game to watch it or, if it is unfinished, to play on."
        note = Label(cut_bottom(area, 16, 2), advice, 12, "quiet_text", "centre")

        def latest(first: int, most: int) -> list[Entry]:
            return self.app.games.history.ask(statistics.latest, recipe, first, most)

        listing = Listing(
            area,
            _GAME_COLUMNS,
            self.app.games.history.ask(statistics.count, recipe),
            lambda first, most: list(map(_game_row, latest(first, most))),
            lambda row: self._open(latest(row, 1)),
            self._place,
        )
        return [listing, note]

    def _open(self, found: list[Entry]) -> None:
        """Another window may have erased the game since the list was drawn."""
        for entry in found[:1]:
            if entry.summary.result == "unfinished":
                self._ask_about_unfinished(entry.uid)
            else:
                self.app.watch(self.app.games.history.ask(games.load, entry.uid)[0])

    def _ask_about_unfinished(self, uid: str) -> None:
        table = self.app.games
        answers = {
            "Play on": partial(table.resume, uid),
            "Watch it": partial(table.watch_unfinished, uid),
        }
        text = "Watching shows its review, and so marks the game as assisted."
        self.app.show(Dialog(self.app, "This game is unfinished", text, answers))
