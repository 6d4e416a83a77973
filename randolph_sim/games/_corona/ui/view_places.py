"""Which position the board shows, and where its pieces and dice lie. The picture and the touches both go by this."""

from randolph_sim.engine.work import finish
from randolph_sim.games._corona.position import NONE, Position
from randolph_sim.games._corona.rules import INTERVAL, PROVING, SHOWING, CoronaState
from randolph_sim.games._corona.search import best_finish
from randolph_sim.games._corona.ui import art
from randolph_sim.scene.svg import Point


def best_of(state: CoronaState) -> Position:
    return finish(best_finish(state.start))


def showing_best(state: CoronaState) -> bool:
    return state.phase == SHOWING or (state.phase == INTERVAL and state.shown > 0)


class Places:
    def __init__(self, state: CoronaState) -> None:
        position = state.start.played(best_of(state).line[: state.shown]) if showing_best(state) else state.position
        self.position = position
        self.moving = state.phase in (PROVING, INTERVAL, SHOWING)

        # By moon: its place and its radius. Those that got no die have left the board.
        self.moons: dict[int, tuple[Point, float]] = {}
        stars = dict(enumerate(position.stars or state.layout.moons))
        if position.stars and position.all_placed:
            stars = {moon: star for moon, star in stars.items() if position.carried[moon] != NONE}
        for star in sorted(set(stars.values())):
            here = [moon for moon in stars if stars[moon] == star]
            radius, points = art.field(star, len(here))
            self.moons |= {moon: (point, radius) for moon, point in zip(here, points, strict=True)}

        # By die: its place, in rising order of the faces.
        faces = state.layout.dice
        self.side, points = (art.desk_dice if self.moving else art.hub_dice)(state.rules.dice)
        self.dice = dict(zip(sorted(range(len(faces)), key=faces.__getitem__), points, strict=False))
