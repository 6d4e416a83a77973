"""What the tests of steered games share. The geometry here is in floats, and owes nothing to the rules'."""

import json
import math
import re
from collections import deque
from pathlib import Path

from randolph_sim.bots.base import Bot
from randolph_sim.games._tabletop.hand import HAND, WAIT, WAYS, lean

BOOK = Path(__file__).parents[2] / "book" / "chapters"


def tick(state, red="wait", blue="wait", times=1):
    """That many ticks, or as many as there are."""
    for _ in range(times):
        for seat in state.polled:
            state.apply_action(state.string_to_action([red, blue][seat]))
    return state


def rough_hand(rng):
    """Long, hard leans, which drive pieces into walls and corners."""
    while True:
        yield from [rng.randrange(2, HAND.count, 2)] * rng.randrange(1, 50)


def distance_to_line(point, start, end):
    point, start, end = (complex(*place) for place in (point, start, end))
    share = ((point - start) / (end - start)).real
    return abs(point - start - min(1, max(0, share)) * (end - start))


def crosses(one, other):
    def side(line, point):
        (x1, y1), (x2, y2) = line
        return math.copysign(1, (x2 - x1) * (point[1] - y1) - (y2 - y1) * (point[0] - x1))

    return side(one, other[0]) != side(one, other[1]) and side(other, one[0]) != side(other, one[1])


def map_in_chapter(name):
    return json.loads(re.search(r"```json\n(.*?)```", (BOOK / name).read_text(encoding="utf-8"), re.S)[1])


class Newcomer(Bot):
    """A hand on the arrow keys: eight directions, all or nothing, and each a quarter of a second after it was meant."""

    def __init__(self, game, meant):
        super().__init__(game)
        self.meant, self.late = meant, deque([WAIT] * 6)

    def choose(self, sight, rng):
        if not sight.state.polled:
            return sight.legal_actions()[0]
        way = self.meant(sight.state, sight.seat)
        self.late.append(WAIT if way is None else lean((way + (rng.random() < 0.5)) // 2 * 2 % WAYS, True))
        return self.late.popleft()
