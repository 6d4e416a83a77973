"""The board: where a card can take a knight, and how far each space is from a goal."""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.engine.graph import UNREACHED, distances
from randolph_sim.engine.maps import MapCache, Part, shipped
from randolph_sim.errors import RandolphError
from randolph_sim.games._trails.network import Network

SIDE: Final = 900
CORNERS: Final = 4  # and so many starts, crags, strongholds, dragons and rainbows
MOST_MARKED: Final = 20  # stars, green spots or gaps
MOST_KEPT: Final = 20_000  # tables of distances

# A stride is a space together with the one before it, to which the knight may not turn back.
SPAN: Final = 256
SET_OUT: Final = SPAN - 1
FLOWN: Final = SPAN - 2


class Realm:
    """No path leads to the castle: only a rainbow does. A gap is a space that is there while a bridge lies on it."""

    def __init__(self, content: Any) -> None:
        roles = ["castle", "starts", "crags", "strongholds", "gaps", "stars", "greens"]
        plan = Part(content).only(["spaces", "paths", *roles, "source"])
        net = self.net = Network(plan, SIDE, SIDE)
        self.places = net.places
        self.castle = net.space(plan.field("castle"))
        self.starts = plan.field("starts").choices(net.names, "space", CORNERS, CORNERS)
        self.crags = plan.field("crags").choices(net.names, "space", CORNERS, CORNERS)
        self.strongholds = plan.field("strongholds").choices(net.names, "space", CORNERS, CORNERS)
        self.gaps = plan.field("gaps").choices(net.names, "space", CORNERS, MOST_MARKED)
        self.stars = plan.field("stars").choices(net.names, "space", 0, MOST_MARKED)
        self.greens = plan.field("greens").choices(net.names, "space", 2 * CORNERS, MOST_MARKED)
        self._check_roles()
        self.moats = [net.beside[stronghold][0] for stronghold in self.strongholds]
        self.craters = [gap for gap in self.gaps if gap not in self.moats]
        self.lairs = self.strongholds + self.greens
        self.starred = [space in self.stars for space in range(net.size)]
        by_air = [space for star in self.stars for space in net.beside[star]]
        self._earlier = [by_air if self.starred[space] else net.beside[space] for space in range(net.size)]
        self._distances: dict[str, list[int]] = {}
        self._check_connected()

    def strides(self, start: int, steps: int, closed: list[int], rainbows: list[int]) -> list[dict[int, int]]:
        """After each number of steps, every stride that a knight may have reached, with the one before it."""
        castle, beside, starred = self.castle, self.net.beside, self.starred
        barred = [False] * len(starred)
        for space in closed:
            barred[space] = True
        layers = [{start * SPAN + SET_OUT: SET_OUT}]
        for step in range(steps):
            layer: dict[int, int] = {}
            for stride in layers[-1]:
                here, back = stride // SPAN, stride % SPAN
                ways = beside[here]
                if here == castle:
                    if step > 0:  # the points that are left lapse
                        layer[stride] = stride
                        continue
                    ways = rainbows
                elif here in rainbows and start != castle:
                    ways = [*ways, castle]
                for onward in ways:
                    if onward != back and not barred[onward] and onward * SPAN + here not in layer:
                        layer[onward * SPAN + here] = stride
                        if starred[onward]:
                            for star in self.stars:
                                if star != onward and star * SPAN + FLOWN not in layer:
                                    layer[star * SPAN + FLOWN] = stride
            layers.append(layer)
        return layers

    def route(self, layers: list[dict[int, int]], end: int) -> list[int]:
        """One way through all the layers to `end`, with both stars of a flight. It keeps to the ground if it can."""
        stride = min([stride for stride in layers[-1] if stride // SPAN == end])
        backwards: list[int] = []
        for layer in layers[::-1]:
            before = layer[stride]
            if before != stride:
                backwards.append(stride // SPAN)
            if stride % SPAN == FLOWN:
                stars = [star for star in self.net.beside[before // SPAN] if self.starred[star]]
                backwards.append(next(star for star in stars if star not in (before % SPAN, stride // SPAN)))
            stride = before
        return backwards[::-1]

    def distances(self, goal: int, closed: list[int]) -> list[int]:
        """The fewest steps from each space to `goal`, flights included."""
        key = f"{goal}{closed}"
        if key not in self._distances:
            if len(self._distances) >= MOST_KEPT:
                self._distances.clear()
            self._distances[key] = distances(self._earlier, [goal], closed)
        return self._distances[key]

    def _check_roles(self) -> None:
        net = self.net
        marked = [self.castle, *self.starts, *self.crags, *self.strongholds, *self.gaps, *self.stars, *self.greens]
        for space in marked:
            if marked.count(space) > 1:
                raise RandolphError(f"The map gives space {net.names[space]} two roles.")
        if net.beside[self.castle]:
            raise RandolphError("No path may lead to the castle: it is reached by rainbows.")
        for stronghold in self.strongholds:
            if len(net.beside[stronghold]) != 1 or net.beside[stronghold][0] not in self.gaps:
                raise RandolphError(f"Stronghold {net.names[stronghold]} must have one neighbour, a gap.")

    def _check_connected(self) -> None:
        names, first = self.net.names, self.starts[0]
        for space, steps in enumerate(self.distances(first, self.craters)):
            if steps == UNREACHED and space != self.castle and space not in self.craters:
                raise RandolphError(f"No path leads from {names[space]} to {names[first]}, unless over a crater.")


def default_map() -> Any:
    return shipped("randolph_sim.games.drachenfels")


realm_of: Final = MapCache("randolph_sim.games.drachenfels", Realm).of
