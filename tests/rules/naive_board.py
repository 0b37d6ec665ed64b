from game.rules.grid import Cell
from tests.boards import cells_of, naive_neighbours


class NaiveBoard:
    def __init__(self, layout):
        self.grid = layout.grid
        self.mines = {Cell(*place) for place in layout.mine_places()}
        self.opened, self.flags, self.lost = set(), set(), False

    def number(self, cell):
        return len(naive_neighbours(self.grid, cell) & self.mines)

    def open(self, cell):
        if cell in self.opened | self.flags:
            return
        if cell in self.mines:
            self.lost = True
            return
        self.opened.add(cell)
        for near in naive_neighbours(self.grid, cell) if self.number(cell) == 0 else ():
            self.open(near)

    def chord(self, cell):
        around = naive_neighbours(self.grid, cell)
        if cell in self.opened and len(around & self.flags) == self.number(cell):
            for near in around:
                self.open(near)

    def toggle_flag(self, cell):
        self.flags ^= {cell} - self.opened

    @property
    def won(self):
        return not self.lost and len(self.opened) + len(self.mines) == self.grid.cell_count

    def __str__(self):
        flags = self.mines if self.won else self.flags
        return "".join(
            str(self.number(cell)) if cell in self.opened else "F" if cell in flags else "."
            for cell in cells_of(self.grid)
        )
