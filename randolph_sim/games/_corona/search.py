"""The exact solver: the best way to finish any position, under each way to score."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.work import Work
from randolph_sim.games._corona.gathering import Gathering
from randolph_sim.games._corona.ordering import Ordering
from randolph_sim.games._corona.position import FACES, ORDER, PLANETS, REACH, Move, Position

MOST_REMEMBERED: Final = 64
# The bots, the hint and the board all ask about the same few positions.
_solved: Final[dict[str, Position]] = {}


def best_finish(position: Position) -> Work[Position]:
    """The position after the best moves that are left. Its `line` and `score` count from the start of the round."""
    key = f"{position.scoring}{position.key()}{position.line}"
    if key in _solved:
        return _solved[key]
    if position.scoring == PLANETS:
        line = _assign(position)
    elif position.scoring == ORDER:
        line = yield from Ordering(position).solve()
    else:
        line = yield from Gathering(position).solve()
    if len(_solved) >= MOST_REMEMBERED:
        _solved.clear()
    finished = _solved[key] = position.played(line)
    return finished


def _best_move(position: Position, star: int, die: int) -> Move:
    best = -1
    for target in REACH[position.moving][star][die]:
        if best < 0 or position.worth[target] > position.worth[best]:
            best = target
    return star, die, best


def _assign(position: Position) -> list[Move]:
    """Moons score on their own, so all that one moon leaves to the next is how many dice of each face."""
    worth, stars, dice = position.worth, position.free_stars(), position.free_dice()
    radix = len(dice) + 1
    units = [int(radix**face) for face in range(FACES + 1)]
    spare = len(stars) - len(dice)  # moons that may go without
    plans: dict[int, tuple[int, list[Move]]] = {sum([units[die] for die in dice]): (0, [])}
    for number, star in enumerate(stars):
        moves = [_best_move(position, star, die) for die in sorted(set(dice))]
        later = {left: plan for left, plan in plans.items() if number - len(plan[1]) < spare}
        for left, (score, line) in plans.items():
            for move in moves:
                unit, total = units[move[1]], score + worth[move[2]]
                if left // unit % radix and (left - unit not in later or later[left - unit][0] < total):
                    later[left - unit] = (total, [*line, move])
        plans = later
    best_score = -1
    best: list[Move] = []
    for score, line in plans.values():
        if score > best_score:
            best_score, best = score, line
    return [_best_move(position, star, die) for star, die in position.loaded()] + best
