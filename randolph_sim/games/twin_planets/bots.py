"""Partners and rivals for the twin planets game, its hints, and the chances for its review."""

from __future__ import annotations

from functools import partial
from typing import Final

from randolph_sim.bots.base import Advice, Sight, percent, shares_of_victory
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.bots.reflex import Reflex
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.rng import KeyedRandom, Rng, below, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.twin_planets.rules import DRAW, EMPTY, LAY, NOBODY, TICK_MS, WAIT, TwinState
from randolph_sim.games.twin_planets.tactics import COUNTING, PLAIN, SIGNALLING, Tactics

# A turn is two movements, a draw and a lay, and each takes one reaction time. The times include choosing.
REFLEXES: Final = {"easy": Reflex(2000, 0.25), "normal": Reflex(1200, 0.08), "strong": Reflex(700, 0.01)}
STYLES: Final = {"easy": PLAIN, "normal": COUNTING, "strong": SIGNALLING}
PLAYOUTS: Final = 24
USUAL_TURN_TICKS: Final = 60  # a pair's pace, until it has shown its own
CLEARLY_WORSE: Final = 0.1


class Lay(Rating):
    """The lay that some tactics prefer."""

    def __init__(self, tactics: Tactics, rng: Rng) -> None:
        super().__init__({tactics.best(rng): 1.0})
        self.tactics = tactics


class TwinBot(Rater):
    def __init__(self, game: Game, style: int, reflex: Reflex) -> None:
        super().__init__(game)
        self.style = style
        self.reflex = reflex

    def think(self, sight: Sight[TwinState], rng: Rng) -> Work[int]:
        state, seat = sight.state, sight.seat
        # The choice made now takes effect as this tick ends.
        if state.game.live and not self.reflex.has_noticed(state.ticks + 1 - state.acted_at[seat // 2], TICK_MS):
            return WAIT
        return self.pick(sight, (yield from self.rate(sight, rng, NO_ACTION)), rng)

    def rate(self, sight: Sight[TwinState], rng: Rng, played: int) -> Work[Rating]:
        state, seat = sight.state, sight.seat
        rating = Rating({DRAW: 1.0}) if state.must_draw(seat) else Lay(Tactics(state, seat, self.style), rng)
        if played == NO_ACTION:
            return rating
        return (yield from self._weigh(sight, rating.best(), played, rng))

    def pick(self, sight: Sight[TwinState], rating: Rating, rng: Rng) -> int:
        if isinstance(rating, Lay) and self.reflex.slips(rng):
            planet, aim = LAY.pair(rating.best())
            free = rating.tactics.free
            beside = [column for place, column in enumerate(free) if abs(place - free.index(aim)) == 1]
            if beside:
                return LAY.action(planet, pick(rng, beside))
        return rating.best()

    def explain(self, sight: Sight[TwinState], rating: Rating) -> Advice:
        if isinstance(rating, Lay):
            return _advice(rating.tactics, rating.best())
        return Advice(DRAW, "A turn begins with a token from the pile.")

    def _weigh(self, sight: Sight[TwinState], best: int, played: int, rng: Rng) -> Work[Rating]:
        state, seat, seed = sight.state, sight.seat, below(rng, 1 << 30)
        chances = {played: (yield from _chances(state, seat, played, seed))}
        if played in LAY:
            tactics = Tactics(state, seat, self.style)
            # So few playouts would find a difference between any two moves.
            if tactics.worth(*LAY.pair(best)) - tactics.worth(*LAY.pair(played)) > CLEARLY_WORSE:
                chances[best] = yield from _chances(state, seat, best, seed)
        return Rating.by_chances(seat, chances)


def _advice(tactics: Tactics, action: int) -> Advice:
    planet, column = LAY.pair(action)
    facing, table = tactics.theirs[column], []
    if facing == planet:
        reason = f"Planet {planet + 1} has its twin waiting in column {column + 1}."
    elif facing == EMPTY:
        reason = f"Lead planet {planet + 1} in an empty column: your partner is as likely to answer it as any."
        leads = [held for held in sorted(set(tactics.hand)) if held not in tactics.mine + tactics.theirs]
        table = [[str(held + 1), str(tactics.unseen[held]), percent(tactics.chances[held])] for held in leads]
    else:
        reason = f"No column is empty, and no twin would score. Planet {planet + 1} is the one to spare."
    if planet in tactics.mine:
        reason += " It makes a double, but nothing else does better."
    return Advice(action, reason, [["Planet", "Unseen", "Answer (estimate)"], *table] if table else None)


def take_turn(state: TwinState, seat: int, style: int, rng: Rng) -> None:
    """A whole turn with a steady hand, apart from the clock."""
    if state.must_draw(seat):
        state.act(seat, DRAW)
    state.act(seat, Tactics(state.masked(seat), seat, style).best(rng))


def _play_out(state: TwinState, rng: Rng) -> Work[list[float]]:
    """Each pair goes on counting, at the pace that it has kept so far."""
    paces = [(state.ticks + 2 * USUAL_TURN_TICKS) // (len(cells) + 2) for cells in state.laid]
    due = [state.ticks + 1 + below(rng, pace) for pace in paces]
    while not state.is_terminal():
        seat = state.player
        if state.game.live:
            seat = min([(due[mover // 2], mover) for mover in state.movers if mover != NOBODY])[1]
            state.ticks = due[seat // 2]
            due[seat // 2] += paces[seat // 2]
        if state.ticks <= state.game.last_tick:
            take_turn(state, seat, COUNTING, rng)
        state.go_on(seat // 2 + 1)
        yield
    return shares_of_victory(state)


def _chances(state: TwinState, seat: int, action: int, seed: int) -> Work[list[float]]:
    """After `action`, or as things stand after WAIT. A seed gives the same deals whatever the action."""
    totals = [0.0] * state.game.players
    for playout in range(PLAYOUTS):
        rng = KeyedRandom(seed, playout)
        world = state.resample(seat, rng) if seat != NOBODY else state.reshuffled(rng)
        world.choices = []
        if action != WAIT:
            world.act(seat, action)
            world.go_on(seat // 2 + (0 if action == DRAW else 1))
        shares = yield from _play_out(world, rng)
        totals = [total + shares[index] for index, total in enumerate(totals)]
    return [total / PLAYOUTS for total in totals]


def forecast(state: TwinState, rng: Rng) -> Work[list[float]]:
    return (yield from _chances(state, NOBODY, WAIT, below(rng, 1 << 30)))


BOTS: Final = Bots(
    {level: partial(TwinBot, style=STYLES[level], reflex=reflex) for level, reflex in REFLEXES.items()},
    # Hints assume no convention, because the partner may not keep one.
    rater=partial(TwinBot, style=COUNTING, reflex=REFLEXES["strong"]),
    forecast=forecast,
)
