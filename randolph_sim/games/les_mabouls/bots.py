"""Bots that forget, the hint and the review."""

from __future__ import annotations

from typing import Final, cast

from randolph_sim.bots.base import Advice, Sight, shares_of_victory
from randolph_sim.bots.memory import Memory
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.les_mabouls.house import NAMES
from randolph_sim.games.les_mabouls.planning import best_walk, moves_to_win, nuisance, wanted
from randolph_sim.games.les_mabouls.recall import recalled
from randolph_sim.games.les_mabouls.rules import (
    CALL,
    CALLING,
    COLOURS,
    FILLING,
    GO,
    MOVING,
    PUT,
    ROOM_HOLDS,
    SPREADING,
    LesMaboulsState,
)

# The review's chances fall with this power of the moves that a seat needs, plus the slack.
STEEPNESS: Final = 5
SLACK: Final = 4.0


class Mind:
    def __init__(self, memory: Memory, depth: int, width: int, spiteful: bool) -> None:
        self.memory = memory
        self.depth = depth
        self.width = width
        self.spiteful = spiteful  # whether it stands in the leader's way, and thinks about where to put a marble


MINDS: Final = {
    "easy": Mind(Memory(rate=0.25), 1, 1, False),
    "normal": Mind(Memory(rate=0.1), 3, 6, True),
    "strong": Mind(Memory(), 6, 24, True),
}


class Recalled(Rating):
    """With the position as the bot remembers it."""

    def __init__(self, scores: dict[int, float], known: LesMaboulsState) -> None:
        super().__init__(scores)
        self.known = known


class Collector(Rater):
    def __init__(self, game: Game, mind: Mind) -> None:
        super().__init__(game)
        self.mind = mind

    def rate(self, sight: Sight[LesMaboulsState], rng: Rng, played: int) -> Work[Rating]:
        """1 for its own choice, and 0 for any other that was played."""
        state = sight.state
        if state.phase not in (FILLING, MOVING, CALLING):
            best = _best_put(state, rng) if self.mind.spiteful else state.random_action(rng)
            known = state if played == NO_ACTION else self._recall(sight, rng)
        else:
            known = self._recall(sight, rng)
            if state.phase == CALLING:
                best = CALL.action(known.bellies[sight.seat][0])
            else:
                best = (yield from best_walk(known, self.mind.depth, self.mind.width, self.mind.spiteful, rng))[0]
        return Recalled({best: 1.0} if played in (NO_ACTION, best) else {best: 1.0, played: 0.0}, known)

    def chances(self, sight: Sight[LesMaboulsState], rating: Rating, action: int) -> list[float]:
        after = cast(Recalled, rating).known.after(action)
        if action in GO and after.phase == CALLING:  # a move is judged as if its call were right
            after.apply_trusted(CALL.action(after.bellies[sight.seat][0]))
        return _chances(after)

    def explain(self, sight: Sight[LesMaboulsState], rating: Rating) -> Advice:
        return Advice(rating.best(), _reason(cast(Recalled, rating).known, rating.best()))

    def _recall(self, sight: Sight[LesMaboulsState], rng: Rng) -> LesMaboulsState:
        state = recalled(sight, self.mind.memory)
        state.guess_hidden(rng)
        return state


def _best_put(state: LesMaboulsState, rng: Rng) -> int:
    actions = state.legal_actions()
    if state.phase == SPREADING:  # a rival's marble does more harm than a neutral one
        actions = [action for action in actions if PUT.part(action) < state.game.players] or actions
    gains = [nuisance(state, state.player, PUT.part(action), PUT.pair(action)[1]) for action in actions]
    most = max(gains)
    return pick(rng, [action for index, action in enumerate(actions) if gains[index] == most])


def easy(game: Game) -> Collector:
    return Collector(game, MINDS["easy"])


def normal(game: Game) -> Collector:
    return Collector(game, MINDS["normal"])


def strong(game: Game) -> Collector:
    return Collector(game, MINDS["strong"])


def _reason(state: LesMaboulsState, action: int) -> str:
    seat, players = state.player, state.game.players
    if action in CALL:
        return f"Call {COLOURS[CALL.part(action)]}: of the three inside, it went in first."
    if action in PUT:
        colour, room = PUT.pair(action)
        why = "where its owner must go out of the way for it" if colour < players else "to keep the short cuts for you"
        return f"Put the {COLOURS[colour]} marble in the {NAMES[room]}, {why}."
    colour = state.holes[GO.part(action)]
    if not wanted(state, seat):
        why = "you have swallowed enough of your own, and need only push them out"
    elif colour == seat:
        why = "it is yours, and will be out in three more moves"
    elif colour < players:
        why = "its owner must do without it, and you will choose where it goes back"
    else:
        why = "it is a step towards your own"
    return f"Take the {COLOURS[colour]} marble in the {NAMES[GO.part(action) // ROOM_HOLDS]}: {why}."


def _chances(state: LesMaboulsState) -> list[float]:
    """The game as a race, in which a seat is behind by the calls that it must wait for."""
    if state.is_terminal():
        return shares_of_victory(state)
    players, calls = state.game.players, min(state.game.calls, 6)
    weights, total = [], 0.0
    for seat in range(players):
        wait = calls * ((seat - state.mover) % players) / players
        if seat == state.mover:
            wait = calls if state.miscalled else state.calls * calls / state.game.calls
        weight = 1.0
        for _ in range(STEEPNESS):
            weight /= moves_to_win(state, seat) + wait + SLACK
        weights.append(weight)
        total += weight
    return [weight / total for weight in weights]


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong}, rater=strong)
