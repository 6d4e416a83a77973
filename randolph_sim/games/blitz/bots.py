"""Blitz's bots, hints and review."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import CERTAIN, AlphaBeta, pick_near_best, winning_chance
from randolph_sim.bots.base import Advice, Sight
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.games.blitz.field import ANY_MAN, SPAN, TOWER, Field
from randolph_sim.games.blitz.rules import BUILDING, MOVING, PLACING, REMOVED, REMOVING, STOP, Blitz, BlitzState
from randolph_sim.games.blitz.search import KEEP, MAN, Distances, TurnPosition, clears, placing_merit, play_turn, worth

DEEPEST: Final = 6
BUDGET: Final = 2500  # turns tried by `strong` with two players
REVIEW_BUDGET: Final = 800
CLEAR_LEAD: Final = 450
PATIENCE: Final = 4  # rounds without a capture
BOLDNESS_A_ROUND: Final = 8
CHEAPEST_MAN: Final = 30
THREAT: Final = 25
POSITIONS_A_SLICE: Final = 20  # they are dear ones


class General(Rater):
    """It picks by lot among the orders within `margin` of the best.

    In a long lull, unless it is `patient`, it counts its own men cheaper and varies more, so that careful players do
    not shuffle for ever.
    """

    def __init__(self, game: Blitz, budget: int, depth: int, blows: int, margin: int, patient: bool = False) -> None:
        super().__init__(game)
        self.distances = Distances(game.island)
        self.budget = budget
        self.depth = depth
        self.blows = blows + (1 if blows and game.players > 2 else 0)
        self.margin = margin
        self.patient = patient

    def rate(self, sight: Sight[BlitzState], rng: Rng, played: int) -> Work[Rating]:
        """Only a win within the turn counts as proven: the search plays later turns' follow-ups greedily."""
        state, game = sight.state, sight.state.game
        if played == NO_ACTION:
            scores = yield from self._scores(state, self.budget, NO_ACTION)
            return Rating({game.action_of(state.phase, order): score for order, score in scores.items()})
        if state.phase == PLACING:
            return Rating({played: 0.0})
        own = game.order_of(played)
        scores = yield from self._scores(state, REVIEW_BUDGET, own)
        rated = {game.action_of(state.phase, order): scores[order] for order in (next(iter(scores)), own)}
        return Rating(rated, None, _wins_now(state, own))

    def pick(self, sight: Sight[BlitzState], rating: Rating, rng: Rng) -> int:
        best = rating.best()
        return best if rating.scores[best] >= CERTAIN else pick_near_best(rating, self._margin(sight.state), rng)

    def chances(self, sight: Sight[BlitzState], rating: Rating, action: int) -> list[float]:
        state, score = sight.state, int(rating.scores[action])
        if state.phase == PLACING:
            return [1.0 / state.game.terms.sides] * state.game.players
        if state.phase == REMOVING:  # the men that are still to go would count as a lead
            score -= _removal_bias(state)
        share = min(0.99, max(0.01, winning_chance(score, CLEAR_LEAD)))
        return _all_chances(state, 1.0 if _wins_now(state, state.game.order_of(action)) else share, self.distances)

    def explain(self, sight: Sight[BlitzState], rating: Rating) -> Advice:
        state, action = sight.state, rating.best()
        name, order = state.game.action_name(action), state.game.order_of(action)
        reason = _reason(state, order, int(rating.scores[action]))
        return Advice(action, f"{name if order >= SPAN else name.capitalize()}: {reason}")

    def _lull(self, state: BlitzState) -> int:
        return 0 if self.patient else max(0, state.calm // state.game.players - PATIENCE)

    def _margin(self, state: BlitzState) -> int:
        return self.margin + min(self._lull(state), 10)

    def _scores(self, state: BlitzState, budget: int, also: int) -> Work[dict[int, float]]:
        """By order, the best first."""
        field, seat, orders = state.field, state.player, state.orders()
        if state.phase == PLACING:
            return _best_first([(cell, placing_merit(field, seat, cell)) for cell in orders])
        man = max(CHEAPEST_MAN, MAN - BOLDNESS_A_ROUND * self._lull(state))
        position = TurnPosition(field, seat, state.phase, orders, self.distances, self.blows, man)
        if state.phase != REMOVING:
            # A larger island makes each position dearer, and the first order of a turn gets most of the turn's budget.
            budget = budget * 2 // state.game.players // (1 if state.phase == MOVING else 4)
            search = AlphaBeta(position, budget, self.depth, self._margin(state), POSITIONS_A_SLICE)
            return (yield from search.rating(also)).scores
        rated: list[tuple[int, int]] = []
        for cell in orders:
            after = field.copy()
            after.lift(cell)
            needed = clears(field, seat, cell, REMOVED - state.done)
            score = position.after_blows(after, 0, self.blows) + (KEEP // needed if needed else 0)
            # An exchange shows only the worst threat, and several removals may be needed to meet them all.
            rated.append((cell, score - (THREAT * _in_danger(after, seat) if self.blows else 0)))
            yield
        return _best_first(rated)


def _best_first(rated: list[tuple[int, int]]) -> dict[int, float]:
    return {order: float(score) for order, score in sorted(rated, key=lambda pair: -pair[1])}


def easy(game: Blitz) -> General:
    return General(game, 1, 1, 0, 40)


def normal(game: Blitz) -> General:
    return General(game, BUDGET // 10, 2, 2, 10)


def strong(game: Blitz) -> General:
    return General(game, BUDGET, DEEPEST, 2, 2)


def _removal_bias(state: BlitzState) -> int:
    terms, men = state.game.terms, [0] * state.game.terms.sides
    for seat, army in enumerate(state.field.men):
        men[terms.side[seat]] += len(army)
    own = men.pop(terms.side[state.player])
    return MAN * (2 * own - men[0] - men[-1]) // 2 + MAN


def _all_chances(state: BlitzState, share: float, distances: Distances) -> list[float]:
    terms = state.game.terms
    own = terms.side[state.player]
    if terms.sides == 2:
        return [share if terms.side[seat] == own else 1.0 - share for seat in range(terms.players)]
    share /= 2.0 - share  # level with two rivals is one chance in three
    gap = worth(state.field, (own + 1) % 3, distances, MAN) - worth(state.field, (own + 2) % 3, distances, MAN)
    split = winning_chance(gap, CLEAR_LEAD)
    shares = [share, (1.0 - share) * split, (1.0 - share) * (1.0 - split)]
    return [shares[(seat - own) % 3] for seat in range(3)]


def _after(state: BlitzState, order: int) -> Field:
    after = state.field.copy()
    if order != STOP or state.phase != BUILDING:
        play_turn(after, state.player, order)
    return after


def _wins_now(state: BlitzState, order: int) -> bool:
    return state.phase != REMOVING and _after(state, order).has_won(state.player)


def _reason(state: BlitzState, order: int, score: int) -> str:
    field, seat, island = state.field, state.player, state.game.island
    where = island.names[island.territory_of[order % SPAN]]
    if state.phase == PLACING:
        return f"a man in {where} keeps your army spread out, and this point is as sheltered as any there."
    if state.phase == REMOVING:
        needed = clears(field, seat, order, REMOVED - state.done)
        if needed:
            return f"that leaves {where} to you." if needed == 1 else f"{needed} removals will leave {where} to you."
        return "taking this man does most for the first exchange of captures."
    if _wins_now(state, order):
        return "this wins within the turn."
    if order == STOP:
        if state.phase == MOVING:
            return "none of your men can move."
        return (
            "a tower here would soon be theirs."
            if state.phase == BUILDING
            else "going on would cost more than it wins."
        )
    if order < SPAN:
        captures = " It captures as it goes up." if field.victims(seat, 0, order) else ""
        return f"claim {where}, with the tower where it serves you best.{captures}"
    if score >= CERTAIN:
        return "the search finds no way for them to stop your last tower."
    return _move_reason(state, order // SPAN, order % SPAN, where)


def _move_reason(state: BlitzState, start: int, end: int, where: str) -> str:
    field, seat, terms = state.field, state.player, state.game.terms
    after, side = _after(state, start * SPAN + end), terms.side[seat]
    victims = field.victims(seat, start, end)
    if any(field.cells[cell] >= TOWER for cell in victims):
        return "capture the tower, and its territory is yours."
    if victims:
        taken = sum(len(field.men[other]) - len(after.men[other]) for other in range(terms.players))
        more = f", and {taken} in all by going on" if taken > len(victims) else ""
        claim = " That also wins a territory." if after.towers(side) > field.towers(side) else ""
        return f"capture on {' and '.join([terms.island.name(cell) for cell in victims])}{more}.{claim}"
    if after.towers(side) > field.towers(side):
        return "you end the turn alone in a territory, and can claim it."
    if _in_danger(field, seat) > _in_danger(after, seat):
        return "this leaves them less to capture."
    territory = terms.island.territory_of[end]
    if not field.counts[territory * terms.sides + side]:
        return f"get a foothold in {where}: nobody can claim it while you stand there."
    if len(after.strikes(seat, ANY_MAN)) > len(field.strikes(seat, ANY_MAN)):
        return "this threatens a capture next turn."
    return f"no capture pays now, and this man is better placed here in {where}."


def _in_danger(field: Field, seat: int) -> int:
    side = field.terms.side
    threatened = {
        cell
        for other in range(field.terms.players)
        if side[other] != side[seat]
        for strike in field.strikes(other, ANY_MAN)
        for cell in field.victims(other, strike // SPAN, strike % SPAN)
        if side[field.cells[cell]] == side[seat]
    }
    return len(threatened)


BOTS: Final = Bots(
    {"easy": easy, "normal": normal, "strong": strong},
    rater=lambda game: General(game, BUDGET, DEEPEST, 2, 0, patient=True),
)
