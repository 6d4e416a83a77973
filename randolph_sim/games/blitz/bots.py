"""Blitz's bots, hints and review."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.alphabeta import CERTAIN, AlphaBeta, winning_chance
from randolph_sim.bots.base import Advice, Bot, Sight, Verdict
from randolph_sim.bots.parts import Bots
from randolph_sim.engine.rng import Rng, pick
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


class General(Bot):
    """It picks by lot among the orders within `margin` of the best."""

    def __init__(self, game: Blitz, budget: int, depth: int, blows: int, margin: int) -> None:
        super().__init__(game)
        self.distances = Distances(game.island)
        self.budget = budget * 2 // game.players  # a larger island makes each position dearer
        self.depth = depth
        self.blows = blows + (1 if blows and game.players > 2 else 0)
        self.margin = margin

    def think(self, sight: Sight[BlitzState], rng: Rng) -> Work[int]:
        state = sight.state
        # In a long lull it counts its own men cheaper and varies more, so that careful players do not shuffle for ever.
        lull = max(0, state.calm // state.game.players - PATIENCE)
        margin = self.margin + min(lull, 10)
        rated = yield from self.rate(state, max(CHEAPEST_MAN, MAN - BOLDNESS_A_ROUND * lull), margin, -1)
        order, best = rated[0]
        if abs(best) < CERTAIN:
            order = pick(rng, [choice for choice, score in rated if score >= best - margin])
        return state.game.action_of(state.phase, order)

    def rate(self, state: BlitzState, man: int, margin: int, also: int) -> Work[list[tuple[int, int]]]:
        """Each order with its score, the best first."""
        field, seat, orders = state.field, state.player, state.orders()
        if state.phase == PLACING:
            return _best_first([(cell, placing_merit(field, seat, cell)) for cell in orders])
        position = TurnPosition(field, seat, state.phase, orders, self.distances, self.blows, man)
        if state.phase != REMOVING:
            # The first order of a turn gets most of the turn's budget.
            budget = self.budget if state.phase == MOVING else self.budget // 4
            return (yield from AlphaBeta(position, budget, self.depth, margin, POSITIONS_A_SLICE).rate(also))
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


def _best_first(rated: list[tuple[int, int]]) -> list[tuple[int, int]]:
    return sorted(rated, key=lambda pair: -pair[1])


def easy(game: Blitz) -> General:
    return General(game, 1, 1, 0, 40)


def normal(game: Blitz) -> General:
    return General(game, BUDGET // 10, 2, 2, 10)


def strong(game: Blitz) -> General:
    return General(game, BUDGET, DEEPEST, 2, 2)


def advise(sight: Sight[BlitzState], rng: Rng) -> Work[Advice]:
    state = sight.state
    order, score = (yield from strong(state.game).rate(state, MAN, 0, -1))[0]
    action = state.game.action_of(state.phase, order)
    name = state.game.action_name(action)
    return Advice(action, f"{name if order >= SPAN else name.capitalize()}: {_reason(state, order, score)}")


def judge(sight: Sight[BlitzState], played: int, rng: Rng) -> Work[Verdict]:
    """Only a win within the turn counts as proven: the search plays later turns' follow-ups greedily."""
    state, seat = sight.state, sight.seat
    general, order = General(state.game, REVIEW_BUDGET, DEEPEST, 2, 0), state.game.order_of(played)
    if state.phase == PLACING:
        even = [1.0 / state.game.terms.sides] * state.game.players
        return Verdict(played, even, even)
    rated = yield from general.rate(state, MAN, 0, order)
    chances: dict[int, list[float]] = {}
    for choice, score in [rated[0], (order, dict(rated)[order])]:
        if state.phase == REMOVING:  # the men that are still to go would count as a lead
            score -= _removal_bias(state)
        share = 1.0 if _wins_now(state, choice) else min(0.99, max(0.01, winning_chance(score, CLEAR_LEAD)))
        chances[state.game.action_of(state.phase, choice)] = _all_chances(state, share, general.distances)
    return Verdict.among(seat, chances, played, chances[played][seat] == 1.0)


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


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong}, advise=advise, judge=judge)
