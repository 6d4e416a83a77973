"""Bots, hints and verdicts. Rows and the race are all luck; the ring and the puzzle reward looking ahead."""

from __future__ import annotations

from functools import partial
from typing import Final

from randolph_sim.bots.base import Advice, Sight, shares_of_victory
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import CHANCE, NO_ACTION, TERMINAL, Game
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.hand_in_hand import routes
from randolph_sim.games.hand_in_hand.fields import CLOSED, EAST, NORTH, SOUTH, Ring, Rows, Square, free_hand, shape_at
from randolph_sim.games.hand_in_hand.rules import LAY, SET_ASIDE, HandState
from randolph_sim.games.hand_in_hand.tiles import CARDS, CORNER, SHAPES, shape_of

NODES: Final = {"easy": 500, "normal": 1500, "strong": 5000}  # for each way of laying a tile in the puzzle
CARELESS: Final = {"easy": 0.7, "normal": 0.35, "strong": 0.0}  # how often a tile goes anywhere in the ring
PLAYOUTS: Final = 24


def gaps_after(state: HandState, ring: Ring, action: int) -> list[float]:
    """The suitable tiles that each of the mover's ends would still need, on average."""
    seat, ends = state.mover, state.ends.copy()
    ring.lay(ends, state.taken.copy(), seat, LAY.part(action))
    return [routes.tiles_to_close(ring, ends, 2 * seat * ring.stride + hand) for hand in range(2)]


def _ring_cost(state: HandState, ring: Ring, action: int) -> float:
    # The longer gap counts for more: while both are open, a tile that is no use at one may fit the other.
    one, other = gaps_after(state, ring, action)
    return one + other + max(one, other) / 4


def best_in_ring(state: HandState, ring: Ring, actions: list[int], rng: Rng) -> int:
    """Equal ways go by lot. Taking the first would send every chain up and left, and favour the seats there."""
    if LAY.part(actions[0]) == LAY.part(actions[-1]):
        return actions[0]
    costs = [_ring_cost(state, ring, action) for action in actions]
    least = min(costs)
    return pick(rng, [action for index, action in enumerate(actions) if costs[index] == least])


def tidiest(state: HandState, actions: list[int]) -> int:
    """A row gains nothing by turning left or right, but it takes less room if it turns back towards its middle."""
    heading, drift = EAST, 0
    for seat, _, action, _ in state.laid:
        if seat == state.mover:
            heading = free_hand(LAY.part(action), heading)
            drift += 1 if heading == NORTH else -1 if heading == SOUTH else 0
    for action in actions:
        if free_hand(LAY.part(action), heading) == (SOUTH if drift > 0 else NORTH):
            return action
    return actions[0]


def _stock(state: HandState) -> list[int]:
    """The straight and the corner tiles that are not laid yet."""
    shapes = [shape_of(tile) for tile in [state.hand, *state.pile, *state.aside]]
    return [len(shapes) - shapes.count(CORNER), shapes.count(CORNER)]


def prospect(state: HandState, field: Square, place: int, budget: int) -> Work[int]:
    """Whether the puzzle can be finished after a tile has gone to `place`."""
    ends, taken, stock = state.ends.copy(), state.taken.copy(), _stock(state)
    stock[shape_at(place)] -= 1
    if field.lay(ends, taken, 0, place) or field.route:
        return routes.FOUND
    if ends[0] == CLOSED:
        return routes.IMPOSSIBLE
    return (yield from routes.finishes(routes.free_squares(taken), ends[0], stock[0], stock[1], budget))


def plan(state: HandState, field: Square, budget: int) -> Work[tuple[int, int]]:
    """The best action in the puzzle, and its prospect. A tile is set aside only if the other shape does better."""
    held, side = shape_of(state.hand), state.sides()[0]
    best, outlook = SET_ASIDE, routes.IMPOSSIBLE - 1
    for shape in [held, 1 - held] if _stock(state)[1 - held] else [held]:
        for place in state.places(0, shape):
            found = yield from prospect(state, field, place, budget)
            if found > outlook:
                best, outlook = LAY.action(place, side) if shape == held else SET_ASIDE, found
            if found == routes.FOUND:
                return best, outlook
    return best, outlook


class HandBot(Rater):
    def __init__(self, game: Game, level: str) -> None:
        super().__init__(game)
        self.level = level

    def rate(self, sight: Sight[HandState], rng: Rng, played: int) -> Work[Rating]:
        """In the puzzle, by prospects. Elsewhere it lays by a rule of thumb, and only a review plays the game out."""
        state, actions, field = sight.state, sight.legal_actions(), sight.state.game.field
        if isinstance(field, Square) and (played != NO_ACTION or actions != [SET_ASIDE]):
            return (yield from _rate_puzzle(state, field, NODES[self.level], played))
        if isinstance(field, Ring) and rng.random() >= CARELESS[self.level]:
            best = best_in_ring(state, field, actions, rng)
        else:
            best = tidiest(state, actions) if isinstance(field, Rows) and len(actions) > 1 else pick(rng, actions)
        if played == NO_ACTION:
            return Rating({best: 0.0})
        chances = {played: (yield from _chances_after(state, played, rng))}
        if (
            isinstance(field, Ring)
            and best != played
            and _ring_cost(state, field, best) < _ring_cost(state, field, played)
        ):
            chances[best] = yield from _chances_after(state, best, rng)
        return Rating.by_chances(sight.seat, chances)

    def explain(self, sight: Sight[HandState], rating: Rating) -> Advice:
        state, action, field = sight.state, rating.best(), sight.state.game.field
        if sight.legal_actions() == [SET_ASIDE]:
            return Advice(action, _why_not(state))
        if isinstance(field, Square):
            return Advice(action, _puzzle_reason(action, int(rating.scores[action])))
        if isinstance(field, Ring):
            needs = gaps_after(state, field, action)
            table = [["Gap", "Matching tiles needed, about"]]
            table += [[("Anticlockwise", "Clockwise")[hand], str(int(needs[hand] + 0.5))] for hand in range(2)]
            return Advice(action, "This brings your hands nearest to your neighbours'.", table)
        return Advice(action, "This child may join your chain. Every way of laying the tile is as good as another.")


def _why_not(state: HandState) -> str:
    if state.sides():
        return f"A {SHAPES[shape_of(state.hand)]} tile would lead nowhere. Put it in the basket."
    wanted = " or ".join([f"“{CARDS[card]}”" for card in state.wanted(state.mover)])
    return f"You need {wanted}, and this tile has no such child. Put it in the basket."


def _puzzle_reason(action: int, outlook: int) -> str:
    if outlook == routes.IMPOSSIBLE:
        return "The chain can no longer cover every square. Undo goes back to where it could."
    what = "Put this one in the basket, and wait for the other shape." if action == SET_ASIDE else "Lay it so."
    why = "Every square can still be covered." if outlook == routes.FOUND else "That leaves no square cut off."
    return f"{what} {why}"


def _chances_after(state: HandState, action: int, rng: Rng) -> Work[list[float]]:
    field, totals = state.game.field, [0.0] * state.game.players
    for _ in range(PLAYOUTS):
        twin = state.after(action)
        while twin.player != TERMINAL:
            if twin.player != CHANCE and isinstance(field, Ring):
                twin.apply_trusted(best_in_ring(twin, field, twin.legal_actions(), rng))
            else:
                twin.apply_trusted(twin.random_action(rng))
        for seat, share in enumerate(shares_of_victory(twin)):
            totals[seat] += share
        yield
    return [total / PLAYOUTS for total in totals]


def _rate_puzzle(state: HandState, field: Square, budget: int, played: int) -> Work[Rating]:
    """A position that the search can neither finish nor refute counts as an even chance."""
    best, outlook = yield from plan(state, field, budget)
    prospects = {best: outlook}
    if played == SET_ASIDE:
        prospects[played] = outlook  # a tile that is set aside comes round again
    elif played not in (NO_ACTION, best):
        prospects[played] = yield from prospect(state, field, LAY.part(played), budget)
    return Rating(
        {action: float(found) for action, found in prospects.items()},
        {action: [(found + 1) / 2] * state.game.players for action, found in prospects.items()},
        routes.UNKNOWN not in prospects.values(),
    )


BOTS: Final = Bots({level: partial(HandBot, level=level) for level in NODES}, rater=partial(HandBot, level="strong"))
