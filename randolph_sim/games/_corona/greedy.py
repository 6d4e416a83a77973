"""The greedy way that people take: send all that one can to the best star, and then look again."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.rng import KeyedRandom, Rng
from randolph_sim.engine.work import finish
from randolph_sim.games._corona.position import PLANETS, STARS, Move, Position
from randolph_sim.games._corona.search import best_finish

GRADES: Final = ["easy", "medium", "hard"]
HARD_SHARE: Final = 8  # a hard problem hides more than an eighth of its best score from the greedy way


def greedy_finish(position: Position, lapse: float, rng: Rng) -> Position:
    """The position after a finish found that way. Each look overlooks a share `lapse` of the possible moves."""
    while not position.done:
        arrivals: list[list[Move]] = [[] for _ in range(STARS)]
        for move in position.moves():
            if rng.random() >= lapse:
                arrivals[move[2]].append(move)
        stars, dice, loaded = position.free_stars(), position.free_dice(), position.loaded()
        most = -1
        best: list[Move] = []
        for star in range(STARS):
            flock = _flock(arrivals[star], stars.copy(), dice.copy(), loaded.copy()) if arrivals[star] else []
            promise = position.gain(star, len(flock))
            if position.scoring == PLANETS:
                promise += position.worth[star] << 10
            if flock and promise > most:
                most, best = promise, flock
        position = position.played(best)
    return position


def _flock(moves: list[Move], stars: list[int], dice: list[int], loaded: list[tuple[int, int]]) -> list[Move]:
    """As many of `moves` as there are moons and dice for, first come, first served."""
    flock = []
    for move in moves:
        star, die, _ = move
        while (star, die) in loaded:
            loaded.remove((star, die))
            flock.append(move)
        while star in stars and die in dice:
            stars.remove(star)
            dice.remove(die)
            flock.append(move)
    return flock


def best_greedy_finish(position: Position) -> Position:
    return greedy_finish(position, 0.0, KeyedRandom(0))


def grade(position: Position) -> int:
    """Which of `GRADES` a problem has, by how much more the solver finds than the greedy way."""
    best = finish(best_finish(position)).score
    missed = best - best_greedy_finish(position).score
    return 0 if missed == 0 else 2 if missed * HARD_SHARE > best else 1
