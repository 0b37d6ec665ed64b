"""Cutting a position out of a game, around a cell that the player misread or was slow to read."""

import numpy as np

from game.analysis.report import slowest_positions
from game.analysis.steps import Misreading, misreadings
from game.drills.position import GRID, Position, view_of
from game.play.record import Record
from game.rules.grid import Cell
from game.rules.layout import Layout
from game.rules.view import COVERED, FLAG, OUTSIDE, View
from game.solver.naming import simplest_proof
from game.solver.odds import odds_of
from game.solver.proof import proof_of


def cut_out(view: View, layout: Layout, cell: Cell, source: str) -> Position | None:
    """Cut out the piece around a cell, or give None if the proof does not lie within it.

    A number on a cut edge counts only the mines inside, so the piece is a true board.
    """
    grid = view.grid
    left = min(max(cell.x - GRID.width // 2, 0), grid.width - GRID.width)
    top = min(max(cell.y - GRID.height // 2, 0), grid.height - GRID.height)
    part = np.s_[top : top + GRID.height, left : left + GRID.width]
    piece = Layout(GRID, GRID.from_rows(grid.to_rows(layout.mines)[part]))
    shown = GRID.from_rows(grid.to_rows(view.cells)[part], OUTSIDE)
    site = GRID.site(Cell(cell.x - left, cell.y - top))
    cells = np.where(shown < OUTSIDE, piece.numbers, np.where(shown == OUTSIDE, OUTSIDE, COVERED))
    cells[(shown == FLAG) & piece.mines] = FLAG
    cells[site] = COVERED
    odds = odds_of(seen := view_of(piece, cells := cells.astype(np.uint8)))
    if not (proof := simplest_proof(seen, site, odds)):
        return None
    lit = proof.clues or tuple(proof_of(seen, odds, site).clues)
    if any(cells[number] != shown[number] for number in lit):
        return None
    # Asked for that cell alone, the player would know to do the opposite of last time.
    beside = {at for number in proof.clues for at in GRID.neighbours(number)}
    wanted = {site} | {at for at in proof.shows if at in beside and cells[at] == COVERED}
    return Position(piece, cells, frozenset(wanted), lit, source, proof.pattern)


Found = list[tuple[int, Position]]
"""Positions, each with the milliseconds that it lost if it was slow."""


def _cut_from(record: Record, places: list[tuple[int, Misreading]]) -> Found:
    """Cut out each place that will fit. A drill's board has no rocks, fog or landmarks."""
    found = dict[str, tuple[int, Position]]()
    for ms, each in [] if any(layout.features for layout in record.layouts) else places:
        source = f"{record.id} {each.cell}"
        layout = next(layout for layout in reversed(record.layouts) if _agrees(layout, each.view))
        if position := cut_out(each.view, layout, each.cell, source):
            found.setdefault(source, (ms, position))
    return list(found.values())


def mistakes_in(record: Record) -> Found:
    """List a game's mistakes, the latest first."""
    return _cut_from(record, [(0, each) for each in reversed(misreadings(record))])


def slow_spots_in(record: Record) -> Found:
    """List where a pattern held the player up, the costliest first."""
    return _cut_from(record, slowest_positions(record))


def _agrees(layout: Layout, view: View) -> bool:
    """Say whether the view shows this layout. A fair game moves its mines, so it has several."""
    is_open = view.cells < OUTSIDE
    return not (layout.mines | (layout.numbers != view.cells))[is_open].any()
