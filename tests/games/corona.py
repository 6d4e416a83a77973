"""A brute-force solver for Moonstar and Harun, written from the rules alone."""

from collections import Counter
from itertools import permutations, product

import randolph_sim as rs
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.scene.touch import Touch


def either_way(die):
    return [die, -die]


def clockwise(die):
    return [die]


def more_moves(die):
    return [die, 2 * die, -(die // 2)]


def score(scoring, worth, moons, line):
    """`line` is each moving moon's first star and its last."""
    targets = [target for _, target in line]
    if scoring == "planets":
        return sum(worth[target] for target in targets)
    if scoring == "squares":
        return sum(worth[star] * count**2 for star, count in Counter(targets).items())
    total, run, present = 0, 0, Counter(moons)
    for index, (star, target) in enumerate(line):
        run = run + 1 if index and targets[index - 1] == target else 1
        present[star] -= 1
        present[target] += 1
        total += worth[target] * (run if scoring == "chain" else present[target])
    return total


def brute_force(scoring, strides, worth, moons, dice):
    size = min(len(moons), len(dice))
    lines = set()
    for stars, faces in product(set(permutations(moons, size)), set(permutations(dice, size))):
        if scoring in ("chain", "order") or list(stars) == sorted(stars):
            for steps in product(*map(strides, faces)):
                lines.add(tuple((star, (star + step) % 12) for star, step in zip(stars, steps, strict=True)))
    return max(score(scoring, worth, moons, line) for line in lines)


def solve(slug, variant=None, **options):
    return finish(catalog.spec(slug).solver.solve(rs.load(slug, variant=variant, **options)))


def listed(items):
    return ",".join(map(str, items))


def checked_value(answer, scoring, strides, worth, moons, dice):
    """The answer's value, once its line has proved to be legal and to score that much."""
    moves = [[int(word) for word in name.split()[1::2]] for name in answer["line"]]
    assert len(moves) == min(len(moons), len(dice))
    assert Counter(star for star, _, _ in moves) <= Counter(moons)
    assert Counter(die for _, _, die in moves) <= Counter(dice)
    assert all(target in [(star + step) % 12 for step in strides(die)] for star, target, die in moves)
    assert score(scoring, worth, moons, [(star, target) for star, target, _ in moves]) == answer["value"]
    return answer["value"]


def reason(state, at, *chosen, sprite=""):
    return catalog.view_of(state.game).why_not(state, state.player, Touch(at, sprite, chosen))
