"""The rules of Blitz. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import Bounds
from randolph_sim.engine.game import CHANCE, Game, State, fields_of
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.options import Cap, Choice, Document, Switch, Whole
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.games.blitz.field import EMPTY, SEATS, SPAN, Field, Terms
from randolph_sim.games.blitz.island import ARMY, MOST_LAYOUTS, Island, check_map, default_map
from randolph_sim.games.blitz.quick_start import drawn_field
from randolph_sim.native import mypyc_attr

PLACED_A_TURN: Final = 2
REMOVED: Final = 4
LOTS: Final = 1000

DRAWING: Final = 0
PLACING: Final = 1
REMOVING: Final = 2
MOVING: Final = 3
CHASING: Final = 4  # after a capture, with another on offer
BUILDING: Final = 5

# An order is what an action means on the island: STOP, a cell, or a move as the field codes it.
FIXED: Final = Actions()
STOP: Final = FIXED.one("stop")

LAYOUT: Final = Whole("layout", "Which way the modules are laid", 1, 1, MOST_LAYOUTS)
FOLLOW_UP: Final = Choice(
    "follow_up", "After a capture, who may capture again", {"same-man": "The same man", "any-man": "Any man"}
)
EVEN_REMOVAL: Final = Switch("even_removal", "No army loses more than four men in the removal", False)
MAP: Final = Document("map", "Your own map", check_map)

INFO: Final = Info(
    slug="blitz",
    title="Blitz",
    players=[2, 3, 4],
    variants=[Variant("standard", "Place the armies yourselves"), Variant("quick", "Quick start: armies drawn by lot")],
    endings={
        "towers": "Enough territories are under their towers.",
        CAPPED: "Nobody won within the limit of turns.",
    },
    options=[
        LAYOUT,
        FOLLOW_UP,
        EVEN_REMOVAL,
        Cap("max_rounds", "Limit of turns for each player", 150, 1, 5000),
        MAP,
    ],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Blitz(Game):
    def __init__(self, setup: Setup) -> None:
        island = Island(MAP.of(setup) or default_map(), setup.players, LAYOUT.of(setup))
        actions, names = Actions(FIXED), [island.name(cell) for cell in island.points]
        self.at_point = actions.many("{} {}", ["place", "remove", "tower"], names)
        self.move = actions.many("{}-{}", names, names)
        self.lot = actions.many("lot {}", range(1, LOTS + 1))
        super().__init__(setup, actions)
        self.island = island
        self.terms = Terms(island, setup.players, FOLLOW_UP.of(setup) == "same-man")
        self.in_teams = setup.players == SEATS
        self.even_removal = EVEN_REMOVAL.of(setup)
        self.cap *= setup.players  # the option counts rounds
        self.rank = [0] * island.size  # by cell: its place among the points
        for rank, cell in enumerate(island.points):
            self.rank[cell] = rank

    def new_state(self) -> BlitzState:
        phase = DRAWING if self.variant == "quick" else PLACING
        return BlitzState(self, Field.bare(self.terms), phase, CHANCE if phase == DRAWING else 0)

    def action_of(self, phase: int, order: int) -> int:
        if order == STOP:
            return STOP
        if order >= SPAN:
            return self.move.action(self.rank[order // SPAN], self.rank[order % SPAN])
        return self.at_point.action(0 if phase == PLACING else 1 if phase == REMOVING else 2, self.rank[order])

    def order_of(self, action: int) -> int:
        points = self.island.points
        if action in self.move:
            start, end = self.move.pair(action)
            return points[start] * SPAN + points[end]
        return STOP if action == STOP else points[self.at_point.pair(action)[1]]

    def position(self, men: list[str], towers: list[str] | None = None, player: int = 0) -> BlitzState:
        """A position after the set-up, for diagrams and tests: each seat's points by name, as in "c3 d4"."""
        field = Field.bare(self.terms)
        for seat, names in enumerate(men):
            for name in names.split():
                field.put(seat, self.island.named(name))
        for seat, names in enumerate(towers or []):
            for name in names.split():
                field.put_tower(seat, self.island.named(name))
        return BlitzState(self, field, MOVING, player)


class BlitzState(State[Blitz]):
    def __init__(self, game: Blitz, field: Field, phase: int, player: int) -> None:
        super().__init__(game, player)
        self.field = field
        self.phase = phase
        self.done = 0  # men placed or removed in this turn
        self.captor = 0  # while chasing: where the last capture was made from
        self.offers: list[int] = []  # while chasing or building: the orders besides STOP
        self.calm = 0  # turns since a man or a tower last came or went
        # By cell: where its man first stood, so that a picture can follow him. Replaced, never changed.
        self.origins: list[int] = []

    def origin(self, cell: int) -> int:
        return self.origins[cell] if self.origins else cell

    def orders(self) -> list[int]:
        field = self.field
        if self.phase == PLACING:
            cells = field.cells
            return [cell for cell in self.game.island.points if cells[cell] == EMPTY]
        if self.phase == REMOVING:
            return self._removable()
        if self.phase == MOVING:
            return field.moves(self.player) or [STOP]
        return [*self.offers, STOP]

    def random_action(self, rng: Rng) -> int:
        """Orders sort as their actions do, so only the one that is drawn need be numbered."""
        if self.player < 0:
            return super().random_action(rng)
        return self.game.action_of(self.phase, pick(rng, sorted(self.orders())))

    def _removable(self) -> list[int]:
        side, fewest = self.game.terms.side, ARMY - REMOVED if self.game.even_removal else 0
        armies = [men for seat, men in enumerate(self.field.men) if side[seat] != side[self.player]]
        return [cell for men in armies if len(men) > fewest for cell in men]

    def _actions(self, seat: int) -> list[int]:
        return sorted([self.game.action_of(self.phase, order) for order in self.orders()])

    def _outcomes(self) -> list[tuple[int, int]]:
        return [(lot, 1) for lot in self.game.lot.all()]

    def _apply(self, action: int) -> None:
        if self.phase == DRAWING:
            self.field = drawn_field(self.game.terms, ARMY - REMOVED, self.game.lot.part(action))
            self.phase, self.player = MOVING, 0
            return
        order = self.game.order_of(action)
        if self.phase == PLACING:
            self._place(order)
        elif self.phase == REMOVING:
            self._remove(order)
        elif order >= SPAN:
            self._march(order)
        elif order != STOP:
            self.field.build(self.player, order)
            self.calm = 0
            self._claim()
        elif self.phase == BUILDING:
            self._end_turn()
        else:
            self._claim()

    def _place(self, cell: int) -> None:
        self.field.put(self.player, cell)
        self.done += 1
        if self.done == PLACED_A_TURN:
            self.done = 0
            self.player = self.mover = self._next_seat(self.player)
            if len(self.field.men[self.player]) == ARMY:
                self.phase = REMOVING

    def _remove(self, cell: int) -> None:
        self.field.lift(cell)
        self.done += 1
        while self.phase == REMOVING and (self.done == REMOVED or not self._removable()):
            self.done = 0
            self.player = self.mover = self._next_seat(self.player)
            if self.player == 0:
                self.phase = MOVING

    def _march(self, move: int) -> None:
        origins = self.origins.copy() or list(range(self.game.island.size))
        origins[move % SPAN] = origins[move // SPAN]
        self.origins = origins
        if self.field.march(self.player, move):
            self.calm = 0
            self.offers = self.field.follow_ups(self.player, move % SPAN)
            if self.offers and not self.field.has_won(self.player):
                self.phase, self.captor = CHASING, move % SPAN
                return
        self._claim()

    def _claim(self) -> None:
        side = self.game.terms.side
        self.offers, self.captor = self.field.occupy(self.player), 0
        if self.field.has_won(self.player):
            self.phase = MOVING
            self._finish("towers", [seat for seat in range(self.game.players) if side[seat] == side[self.player]])
        elif self.offers:
            self.phase = BUILDING
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        self.phase, self.offers = MOVING, []
        self.player = self.mover = self.field.next_seat(self.player)
        self.calm += 1
        self._count_turn()

    def _copy(self) -> BlitzState:
        twin = BlitzState(self.game, self.field.copy(), self.phase, self.player)
        twin.done, twin.captor, twin.offers = self.done, self.captor, self.offers
        twin.calm, twin.origins = self.calm, self.origins
        return twin

    def _features(self) -> dict[str, list[int]]:
        return {
            "points": [self.field.cells[cell] for cell in self.game.island.points],
            "turn": [self.phase, self.done, self.captor, self.turns],
        }

    def _bounds(self) -> Bounds:
        return {
            "points": [(0, EMPTY)],
            "turn": [(DRAWING, BUILDING), (0, REMOVED - 1), (0, self.game.island.size - 1), (0, self.game.cap)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "points": "Each point of the island, row by row from the top left: 0 to 3 that seat's man, 4 to 7 a tower "
            "(4 plus its seat), 8 empty.",
            "turn": "The phase (0 drawing, 1 placing, 2 removing, 3 moving, 4 chasing, 5 building), men placed or "
            "removed in this turn, the cell from which a chase last captured (not a place in points, for cells count "
            "the sea too: game.island.points lists the cell of each point), and turns played.",
        }

    def __reduce__(self) -> tuple[object, ...]:
        field, rest = self.field, fields_of(self)
        del rest["field"]
        return _unpickled, (self.game, field.cells, field.men, field.counts, field.keeps, field.built), rest


def _unpickled(
    game: Blitz, cells: list[int], men: list[list[int]], counts: list[int], keeps: list[int], built: list[int]
) -> BlitzState:
    """A pickle leaves out the island, which the game makes again."""
    return BlitzState(game, Field(game.terms, cells, men, counts, keeps, built), MOVING, 0)
