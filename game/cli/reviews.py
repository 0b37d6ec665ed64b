"""What `analyze --review` adds to a replay's figures."""

from typing import Any

from game.analysis import report_words
from game.analysis.report import report_on
from game.analysis.review import review
from game.play.record import Record

TOLD_IN_WORDS = (
    "summary",
    "practise",
    "findings",
    "stretches",
    "marks",
    "unpaid_flags",
    "missed_chords",
)
"""These keys are left out of the table of figures."""


def keys_of(record: Record) -> dict[str, Any]:
    report, marks = report_on(record), review(record)
    return {
        "thought_ms": report.thought_ms,
        "travel_ms": report.travel_ms,
        "usual_ms": round(report.usual_ms),
        "wasted": report.played.wasted,
        "summary": report_words.headline(report, marks),
        "practise": report_words.practice(report, marks) or None,
        "findings": [
            {"kind": habit, "pattern": pattern or None, "times": times, "lost_ms": lost_ms}
            for habit, pattern, times, lost_ms in report.findings
        ],
        "stretches": [
            {
                "from_ms": from_ms,
                "to_ms": to_ms,
                "lost_ms": lost_ms,
                "cell": delay.cell,
                "kind": delay.cause,
                "pattern": delay.pattern if delay.cause == "pattern" else None,
                "reason": report_words.reason(delay),
            }
            for from_ms, to_ms, lost_ms, delay in report.stretches
        ],
        "marks": [
            {"ms": m.ms - report.started_ms, "cell": m.cell, "kind": m.kind, "reason": m.words}
            for m in marks
        ],
        "unpaid_flags": report.unpaid_flags,
        "missed_chords": [loss._asdict() for loss in report.missed_chords],
    }


def print_words(keys: dict[str, Any]) -> None:
    print(f"\n  {keys['summary']}")
    if keys["practise"]:
        print(f"  To practise: {keys['practise']}")
    unpaid, missed = len(keys["unpaid_flags"]), len(keys["missed_chords"])
    print(f"  Flags that never paid: {unpaid}. Chords missed: {missed}.")
    for stretch in keys["stretches"]:
        when = f"{stretch['from_ms'] / 1000:7.2f} s at {stretch['cell']!s:7}"
        print(f"  {when}{stretch['lost_ms'] / 1000:.2f} s lost. {stretch['reason']}")
    for mark in keys["marks"]:
        print(f"  {mark['ms'] / 1000:7.2f} s at {mark['cell']!s:7}{mark['reason']}")
