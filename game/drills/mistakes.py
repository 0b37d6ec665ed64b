"""This cuts a position out of a game, around a cell that the player misread."""

import numpy as np

from game.analysis.steps import misreadings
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


def mistakes_in(record: Record) -> list[Position]:
    """List a game's mistakes, the latest first. A drill's board has no rocks, fog or landmarks."""
    if any(layout.features for layout in record.layouts):
        return []
    found = []
    for each in misreadings(record):
        source = f"{record.id} {each.cell}"
        layout = next(layout for layout in reversed(record.layouts) if _agrees(layout, each.view))
        found.append(cut_out(each.view, layout, each.cell, source))
    return list({position.source: position for position in found[::-1] if position}.values())


def _agrees(layout: Layout, view: View) -> bool:
    """Say whether the view shows this layout. A fair game moves its mines, so it has several."""
    is_open = view.cells < OUTSIDE
    return not (layout.mines | (layout.numbers != view.cells))[is_open].any()
