"""A report in words: what cost most, what to practise, and each stretch's reason."""

from game.analysis.delays import Delay
from game.analysis.report import GameReport, Habit, SlowStretch
from game.analysis.review import Mark
from game.analysis.verdict import Verdict
from game.language import N_, _
from game.solver.naming import CHAINS, TOTAL, pattern_title
from game.wording import duration, sentences

_TITLES: dict[Habit, str] = {
    "guess": N_("Weighing guesses"),
    "long trip": N_("Long trips"),
    "return": N_("Going back"),
    "search": N_("Searching"),
    "dead end": N_("A dead end"),
    "new place": N_("A new place"),
    "opening": N_("Fresh openings"),
    "idle clicks": N_("Idle clicks"),
    "correction": N_("Corrections"),
    "hesitation": N_("Hesitation"),
    "break": N_("A break"),
    "needless flags": N_("Needless flags"),
    "missed chords": N_("Missed chords"),
}
_REASONS: dict[Habit, str] = {
    "pattern": N_("You stopped to read a pattern: {pattern}."),
    "guess": N_("You were weighing a guess."),
    "long trip": N_("It was a long trip, of {cells:.0f} cells."),
    "return": N_("It was a return to a safe cell that you had passed earlier."),
    "search": N_("It was a search for the next move."),
    "dead end": N_("No simple move was left here, so you had to search elsewhere."),
    "new place": N_("You moved to a new place, and had to search it for a move."),
    "opening": N_("You were searching a fresh opening for a move."),
    "idle clicks": N_("You kept clicking here, and it changed nothing."),
    "correction": N_("You went back on a flag or a move."),
    "hesitation": N_("You hesitated where single numbers were enough."),
    "break": N_("The pointer stood still for so long that it looks like a break."),
}
_FINISH_HERE = N_("Finish each place before you move on.")
_LOOK_AHEAD = N_("Look for the next move while you make this one.")
_BE_SURE = N_("Count a number's flags before you click.")
_TIPS: dict[Habit, str] = {
    "pattern": N_("Drill this until you know it at a glance: {pattern}."),
    "guess": N_("When nothing is certain, guess at once."),
    "long trip": _FINISH_HERE,
    "return": _FINISH_HERE,
    "search": _LOOK_AHEAD,
    "opening": N_("Start on a new opening at its corners."),
    "idle clicks": _BE_SURE,
    "correction": _BE_SURE,
    "hesitation": _LOOK_AHEAD,
    "break": N_("Pause the game when you step away."),
    "needless flags": N_("Flag a mine only when a chord will open two cells or more."),
    "missed chords": N_("Chord a number that has several safe cells around it."),
}
_LONG_PROOFS = (CHAINS, TOTAL)
"""Nobody reads these at a glance, and a lucky guess looks the same."""
_LOSSES = {
    "mistake": (N_("A mistake cost you the game."), _BE_SURE),
    "needless guess": (
        N_("A needless guess cost you the game."),
        N_("Look for a certain move before you guess."),
    ),
    "forced guess": (N_("A forced guess cost you the game."), ""),
}


def seconds(ms: float) -> str:
    return duration(ms) if ms < 100 else _("{seconds:.1f} s", seconds=ms / 1000)


def title(habit: Habit, pattern: str) -> str:
    if habit == "pattern":
        name = pattern_title(pattern)
        return _("The {pattern} pattern", pattern=name) if name == pattern else name
    return _(_TITLES[habit])


def reason(delay: Delay) -> str:
    """Say what held the player up."""
    form = _REASONS[delay.cause]
    if delay.pattern in _LONG_PROOFS:
        form = N_("Only a long proof could decide the move: {pattern}.")
    words = _(form, pattern=pattern_title(delay.pattern), cells=delay.beat.distance)
    if not (delay.was_left and delay.answer):
        return words
    left = (
        N_("You left a mine at {cell}.") if delay.is_mine else N_("You left a safe cell at {cell}.")
    )
    return sentences(words, _(left, cell=delay.answer))


def shown(delay: Delay) -> Verdict:
    """Say which cells to pick out: the place, the pattern's numbers and what they prove."""
    answer = [delay.answer] if delay.answer else []
    safe, mines = ([], answer) if delay.is_mine else (answer, [])
    ringed = [] if delay.cell in (*answer, *delay.lit) else [delay.cell]
    return Verdict(reason(delay), delay.lit, ringed, safe, mines)


def stretch_words(stretch: SlowStretch) -> str:
    return sentences(_("{time} lost.", time=seconds(stretch.lost_ms)), reason(stretch.delay))


def _loss(report: GameReport, marks: list[Mark]) -> tuple[str, str]:
    """Give the sentence and the tip for the move that lost the game, if one did."""
    played = report.played
    is_fatal = played.final.board.exploded and marks and marks[-1].place == played.beats[-1].place
    return _LOSSES.get(marks[-1].kind, ("", "")) if is_fatal else ("", "")


def _worst_ms(report: GameReport) -> int:
    """Give the most that a stretch lost, other than on a trip, which every board calls for."""
    waits = (s for s in report.stretches if s.delay.cause not in ("long trip", "return"))
    return max((stretch.lost_ms for stretch in waits), default=0)


def headline(report: GameReport, marks: list[Mark]) -> str:
    """Say what cost most, in one or two sentences."""
    lost_by, _tip = _loss(report, marks)
    said = [_(lost_by)] if lost_by else []
    forms = (N_("Most time lost: {what}, {time}."), N_("Next: {what}, {time}."))
    for form, found in zip(forms, report.findings, strict=False):
        said.append(_(form, what=title(found.habit, found.pattern), time=seconds(found.lost_ms)))
    if not report.has_pace:
        said.append(_("There were too few moves to judge your speed."))
    elif not report.findings and (lost_ms := _worst_ms(report)) >= report.usual_ms:
        said.append(_("No habit stood out. The longest delay cost {time}.", time=seconds(lost_ms)))
    elif not report.findings:
        said.append(_("Your speed was even, and nothing stood out."))
    return sentences(*said[:2])


def practice(report: GameReport, marks: list[Mark]) -> str:
    """Give one thing to practise, or nothing if the game shows no weakness."""
    if tip := _loss(report, marks)[1]:
        return _(tip)
    if not report.findings:
        return ""
    found = report.findings[0]
    if found.pattern in _LONG_PROOFS:
        return _("Try the hints on such positions, and follow each proof.")
    return _(_TIPS[found.habit], pattern=pattern_title(found.pattern))
