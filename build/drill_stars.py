"""Work out the drills' top scores, and count the shapes of reductions, from a folder of replays.

    python -m build.drill_stars FOLDER

docs/figures.md gives the method and the figures.
"""

import sys
from collections import Counter, defaultdict
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean

import numpy as np

from game.analysis.ability import CHAIN_THOUGHT
from game.analysis.beats import FAR, read_beats
from game.analysis.steps import read_steps
from game.drills.kinds import DRILLS
from game.drills.maker import positions
from game.drills.round import ROUND_MS
from game.formats import files
from game.play.timeline import Timeline
from game.solver.frontier import frontier_of
from game.solver.hint import Step
from game.solver.naming import PATTERNS, proof_nearby

POSITIONS = 200


def reductions_in(record):
    """Yield what the numbers of each reduction that was used still needed, as in "1-2-1"."""
    timeline = Timeline(record)
    for beat in read_beats(record).beats[1:]:
        timeline.seek(beat.place)
        view = timeline.game.board.view()
        frontier = frontier_of(view)
        mines = {site: True for site, is_mine in enumerate(frontier.mines) if is_mine}
        for proof in filter(None, (proof_nearby(view, site, mines) for site in beat.sites)):
            if proof.pattern == "reductions":
                counts = (
                    view.cells[at] - sum(near in mines for near in view.grid.neighbours(at))
                    for at in proof.clues
                )
                yield "-".join(map(str, counts))
                break


def seconds_for(drill, pace):
    """Give an answer's time: a move to a new place, the pattern, and each further cell."""
    if drill.mixes:
        parts = mean(seconds_for(DRILLS[name], pace) for name in drill.mixes)
        return parts + pace["single"] * (not drill.has_flags)
    cells = mean(len(each.wanted) for each in islice(positions(drill, Random(0)), POSITIONS))
    by_step = {Step.SINGLE: pace["single"], Step.PAIR: pace["pair"]}
    reading = by_step.get(PATTERNS[drill.pattern], CHAIN_THOUGHT * pace["pair"])
    return pace["trip"] + reading + (cells - 1) * pace["single"]


def main(folder):
    records = (files.load(path) for path in sorted(folder.iterdir()))
    games = {record.layouts[0].mines.tobytes(): record for record in records}.values()
    times, shapes = defaultdict(list), Counter()
    for record in games:
        shapes.update(reductions_in(record))
        beats = read_beats(record).beats[1:]
        times["trip"] += [beat.ms / 1000 for beat in beats if beat.distance >= FAR]
        for step in read_steps(record):
            if step.kind == "read" and PATTERNS[step.pattern] in (Step.SINGLE, Step.PAIR):
                times[PATTERNS[step.pattern].name.lower()].append(step.thought + step.travel)
    pace = {name: round(float(np.percentile(each, 75)), 2) for name, each in times.items()}
    print(len(games), "games; reductions:", shapes.most_common())
    for name, seconds in pace.items():
        print(f"{name}: {seconds} s, from {len(times[name])} moves")
    for name, drill in DRILLS.items():
        print(name, round(ROUND_MS / 1000 / seconds_for(drill, pace)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
