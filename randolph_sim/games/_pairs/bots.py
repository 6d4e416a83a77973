"""Bots, hints and the review, for both games."""

from __future__ import annotations

from functools import partial
from typing import Final

from randolph_sim.bots.base import Advice, Bot, Sight, Verdict, percent, shares_of_victory
from randolph_sim.bots.memory import Memory
from randolph_sim.bots.parts import Bots
from randolph_sim.engine.game import CHANCE, TERMINAL, Event, Game
from randolph_sim.engine.rng import Rng, below, pick
from randolph_sim.engine.work import Work
from randolph_sim.games._pairs.deck import CARD, CARDS, NAME, NOTHING, PLAY, STOP, TURN, WAIT, shared_subject
from randolph_sim.games._pairs.details import DetailsState
from randolph_sim.games._pairs.reflexes import PILE, TICK_MS, ReflexState
from randolph_sim.games._pairs.tactics import Prospect

PLAYOUTS: Final = 60
SHOUT_CHANCE: Final = 0.4  # in each tick, once the reaction time is over
NAMING_PAUSE: Final = 5  # ticks, so that a child sees who has shouted
STOP_CHANCE: Final = 0.3  # for the forecast: a card matches 2 times in 5, and 3 matches in 4 are caught


class Level:
    def __init__(self, care: float, reaction_ms: int, forgetting: float, slips: float) -> None:
        self.care = care  # how often it thinks about its card at all
        self.reaction_ms = reaction_ms
        self.forgetting = forgetting  # the chance that a covered card is forgotten
        self.slips = slips  # the chance of a STOP for no reason, on each card


LEVELS: Final = {
    "easy": Level(0.33, 2000, 0.5, 0.08),
    "normal": Level(0.67, 1400, 0.25, 0.03),
    "strong": Level(1.0, 600, 0.03, 0.0),
}


def _is_card(event: Event) -> bool:
    return event.player == CHANCE


class PairsBot(Bot):
    def __init__(self, game: Game, level: Level) -> None:
        super().__init__(game)
        self.level = level
        self.memory = Memory(level.forgetting, span=2)

    def choose(self, sight: Sight[DetailsState | ReflexState], rng: Rng) -> int:
        state, actions = sight.state, sight.legal_actions()
        if len(actions) == 1:
            return actions[0]
        if isinstance(state, ReflexState):
            return self._react(sight, state, actions, rng)
        if rng.random() >= self.level.care:
            return pick(rng, actions)
        worths = [Prospect(state, PLAY.part(action)).worth() for action in actions]
        best = max(worths)
        return pick(rng, [action for index, action in enumerate(actions) if worths[index] == best])

    def _react(self, sight: Sight, state: ReflexState, actions: list[int], rng: Rng) -> int:
        if TURN in actions:
            return TURN
        if state.caller != NOTHING:
            if state.ticks < NAMING_PAUSE:
                return WAIT
            subject = self._noticed(sight) if len(state.pile) > 1 else NOTHING
            return NAME.action(subject) if subject != NOTHING else pick(rng, actions[1:])
        late = state.ticks + 1 - self.level.reaction_ms // TICK_MS
        if late == 0 and rng.random() < self.level.slips:
            return STOP
        # Recall is the slow part, so it is tried only when there is something to notice.
        ready = late >= 0 and state.common() != NOTHING and rng.random() < SHOUT_CHANCE
        return STOP if ready and self._noticed(sight) != NOTHING else WAIT

    def _noticed(self, sight: Sight) -> int:
        seen = self.memory.recall(sight, _is_card)
        return shared_subject(CARD.part(seen[0].action), CARD.part(seen[1].action)) if len(seen) == 2 else NOTHING


def advise(sight: Sight[DetailsState | ReflexState], rng: Rng) -> Work[Advice]:
    yield
    state, actions = sight.state, sight.legal_actions()
    if isinstance(state, ReflexState):
        return _reflex_advice(state, actions)
    if actions[0] not in PLAY:
        return Advice(actions[0], f"No card of yours shares a picture with {state.game.card_name(state.played[-1])}.")
    prospects = {action: Prospect(state, PLAY.part(action)) for action in actions}
    best, odds = actions[0], [["Card", "Next player must draw", "Replies you can follow"]]
    for action, prospect in prospects.items():
        odds.append([state.game.card_name(PLAY.part(action)), percent(prospect.stuck), percent(prospect.answer)])
        if prospect.worth() > prospects[best].worth():
            best = action
    subject = state.game.subjects[shared_subject(PLAY.part(best), state.played[-1])]
    why = "It is your only card that fits." if len(actions) == 1 else "Be hard to follow, and be ready for the reply."
    return Advice(best, f"Play {state.game.card_name(PLAY.part(best))}: the {subject} matches. {why}", odds)


def _reflex_advice(state: ReflexState, actions: list[int]) -> Advice:
    subject = state.common()
    if TURN in actions:
        return Advice(TURN, "The others have had their time. Go on.")
    if subject == NOTHING or len(actions) == 1:
        return Advice(WAIT, "There is nothing for you to call.")
    action = STOP if STOP in actions else NAME.action(subject)
    return Advice(action, f"Both cards show the {state.game.subjects[subject]}.")


def judge(sight: Sight[DetailsState | ReflexState], played: int, rng: Rng) -> Work[Verdict]:
    advice = yield from advise(sight, rng)
    chances: dict[int, list[float]] = {}
    if isinstance(sight.state, ReflexState):
        chances[played] = yield from forecast(sight.state, rng)
        return Verdict.among(sight.seat, chances, played)
    actions = sorted({played, advice.action})
    for action in actions:
        chances[action] = [0.0] * sight.state.game.players
    for _ in range(PLAYOUTS):
        guess = sight.resample(rng)
        for action in actions:
            state = guess.clone()
            state.apply_trusted(action)
            while state.player != TERMINAL:
                state.apply_trusted(state.random_action(rng))
            for seat, share in enumerate(shares_of_victory(state)):
                chances[action][seat] += share / PLAYOUTS
            yield
    return Verdict.among(sight.seat, chances, played)


def forecast(state: ReflexState, rng: Rng) -> Work[list[float]]:
    """Each seat's chance in the game of reflexes, if from here on all are equally alert."""
    chances = [0.0] * state.game.players
    for _ in range(PLAYOUTS):
        scores = _scores_at_the_end(state, rng)
        most = max(scores)
        for seat, score in enumerate(scores):
            if score == most:
                chances[seat] += 1.0 / (scores.count(most) * PLAYOUTS)
        yield
    return chances


def _scores_at_the_end(state: ReflexState, rng: Rng) -> list[int]:
    scores, players = state.scores.copy(), state.game.players
    left = state.stock + (len(state.pile) if state.taker == NOTHING else 0)
    for captain in range(state.captain, players):
        pile = 0
        for card in range(left):
            pile += 1
            if pile > 1 and rng.random() < STOP_CHANCE:
                scores[(captain + 1 + below(rng, players - 1)) % players] += pile
                pile = 0
            elif pile == PILE or card == left - 1:
                scores[captain] += pile
                pile = 0
        left = CARDS
    return scores


BOTS: Final = Bots(
    {name: partial(PairsBot, level=level) for name, level in LEVELS.items()},
    advise=advise,
    judge=judge,
    forecast=forecast,
)
