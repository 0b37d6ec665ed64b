"""RAWVF, the community's text replay: `Key: value` lines, `Board:` and its rows, then events."""

import re

import numpy as np

from game import __version__
from game.errors import UserError
from game.formats.buttons import (
    ACTS,
    MAX_EVENTS,
    Press,
    classic_events,
    record_of,
    refuse_what_cannot_be_held,
)
from game.play.events import SUBCELLS, Act
from game.play.game import Game
from game.play.record import Record
from game.play.summary import summarise
from game.rules.grid import Grid
from game.rules.layout import Layout

_BOARD_LINE = re.compile(r"(?:^|[\r\n])[^\S\r\n]*board[^\S\r\n]*:[^\S\r\n]*[\r\n]", re.IGNORECASE)
_TIMED = re.compile(r"(-?\d{1,7}(?:[.,]\d{1,9})?)\s+([a-z]+)")
_PIXELS = re.compile(r"[^(]*\(\s*(-?\d{1,7})[\s,]+(-?\d{1,7})\s*\)")
_OTHER_RULES = ("superflag", "elmartechnique", "nonomouse", "lives", "autoflag", "lawnmower")
_OFF = ("", "off", "0", "no", "false", "none")
_CODES = {act: code for code, act in ACTS.items()}


def is_rawvf(text: str) -> bool:
    head = text[:20_000]
    return bool(_BOARD_LINE.search(head)) and bool(re.search(r"width\s*:", head, re.IGNORECASE))


def _whole(fields: dict[str, str], key: str, default: str = "") -> int:
    value = fields.get(key, default)
    if not re.fullmatch(r"\d{1,9}", value):
        raise UserError(f"it needs a line such as '{key.capitalize()}: 9', with a whole number")
    return int(value)


def read(text: str) -> Record:
    head, *bodies = _BOARD_LINE.split(text.lower(), 2)
    if len(bodies) != 1:
        raise UserError("it swaps boards in mid-game" if bodies else "it has no 'Board:' line")
    lines = (line.partition(":") for line in head.splitlines())
    fields = {"".join(key.split()): value.strip() for key, _, value in lines}
    for rule in _OTHER_RULES:
        if fields.get(rule, "") not in _OFF:
            raise UserError(f"it was played with the rule {rule!r}, which this game does not have")
    if fields.get("level") == "marathon":
        raise UserError("it is a marathon, which this game does not have")

    grid = Grid(_whole(fields, "width"), _whole(fields, "height"))
    if max(map(bodies[0].count, "\r\n")) > 3 * MAX_EVENTS:
        raise UserError(f"it holds over {MAX_EVENTS:,} events")
    body = [line for line in map(str.strip, bodies[0].splitlines()) if line]
    layout = _layout(grid, body[: grid.height])
    if layout.mine_count != _whole(fields, "mines"):
        raise UserError(f"it says Mines: {fields['mines']}, but {layout.mine_count} are drawn")
    switches = {
        Act.TOGGLE_QUESTION_MARKS: fields.get("marks", fields.get("questionmarks", "")),
        Act.TOGGLE_LEFT_CHORDS: fields.get("superclick", ""),
    }
    on = (act for act, value in switches.items() if value not in _OFF)
    cell_pixels = max(1, _whole(fields, "squaresize", "16"))
    return record_of(layout, _presses(body[grid.height :]), cell_pixels, *on)


def _layout(grid: Grid, lines: list[str]) -> Layout:
    rows = ["".join(line.split()) for line in lines]
    for number, row in enumerate([*rows, ""][: grid.height], 1):
        if len(row) != grid.width or row.strip("*.012345678"):
            raise UserError(
                f"row {number} of the board should be {grid.width} of * and 0; is it cut short?"
            )
    return Layout(grid, grid.from_rows(np.frombuffer("".join(rows).encode(), np.uint8) == ord("*")))


def _presses(lines: list[str]) -> list[Press]:
    presses: list[Press] = []
    for line in lines:
        timed = _TIMED.match(line)
        if timed is None and line[0] in "-0123456789":
            raise UserError(f"the event {line[:30]!r} is cut short or mistyped")
        if timed is None or (timed[2] not in ACTS and len(timed[2]) > 1):
            continue
        place = _PIXELS.match(line)
        if place is None and timed[2] != "mt":
            raise UserError(f"the event {line[:30]!r} has no position; is the file cut short?")
        x, y = (int(place[1]), int(place[2])) if place else presses[-1][2:] if presses else (0, 0)
        presses.append((round(1000 * float(timed[1].replace(",", "."))), timed[2], x, y))
    if not presses:
        raise UserError("it has no mouse events; is it cut short?")
    return presses


def write(record: Record) -> bytes:
    layout, game = record.layouts[-1], Game.replayed(record)
    refuse_what_cannot_be_held("RAWVF", layout)
    grid, summary = layout.grid, summarise(game)
    fields = {
        "RawVF_Version": "Rev6",
        "Program": "Naval Minesweeper",
        "Version": __version__,
        "Width": grid.width,
        "Height": grid.height,
        "Mines": layout.mine_count,
        "Marks": "Off",
        "SquareSize": SUBCELLS,
        "Time": f"{summary.time_ms / 1000:.3f}",
        "BBBV": summary.bbbv,
    }
    lines = [f"{key}: {value}" for key, value in fields.items()]
    symbols = np.where(grid.to_rows(layout.mines), np.uint8(ord("*")), np.uint8(ord("0")))
    lines += ["Board:", *(row.tobytes().decode() for row in symbols), "Events:"]
    for ms, act, spot in classic_events("RAWVF", record, question_marks=True):
        place = f" {spot.cell.x + 1} {spot.cell.y + 1} ({spot.x} {spot.y})"
        seconds = (ms - (game.started_ms or 0)) / 1000
        lines.append(
            f"{seconds:.3f} {_CODES[act]}{'' if act is Act.TOGGLE_QUESTION_MARKS else place}"
        )
    return "\n".join([*lines, ""]).encode()
