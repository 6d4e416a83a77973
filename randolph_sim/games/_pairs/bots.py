"""Bots, hints and the review, for both games."""

from __future__ import annotations

from functools import partial
from typing import Final

from randolph_sim.bots.base import Advice, Bot, Sight, percent, shares_of_victory
from randolph_sim.bots.memory import Memory
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.planning import LivePlanner, Order
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import CHANCE, NO_ACTION, TERMINAL, Event, Game
from randolph_sim.engine.rng import Rng, below, pick
from randolph_sim.engine.work import Work
from randolph_sim.games._pairs.deck import CARD, CARDS, NAME, NOTHING, PLAY, REFLEXES, STOP, TURN, WAIT, shared_subject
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


class Follower(Rater):
    """Plays the game of details."""

    def __init__(self, game: Game, level: Level) -> None:
        super().__init__(game)
        self.care = level.care

    def think(self, sight: Sight[DetailsState], rng: Rng) -> Work[int]:
        actions = sight.legal_actions()
        if len(actions) == 1:
            return actions[0]
        if rng.random() >= self.care:
            return pick(rng, actions)
        return self.pick(sight, (yield from self.rate(sight, rng, NO_ACTION)), rng)

    def rate(self, sight: Sight[DetailsState], rng: Rng, played: int) -> Work[Rating]:
        state, actions = sight.state, sight.legal_actions()
        rating = Rating(
            {action: Prospect(state, PLAY.part(action)).worth() if action in PLAY else 0.0 for action in actions}
        )
        if played == NO_ACTION:
            return rating
        return (yield from self._weigh(sight, rating.best(), played, rng))

    def pick(self, sight: Sight[DetailsState], rating: Rating, rng: Rng) -> int:
        most = rating.scores[rating.best()]
        return pick(rng, [action for action, worth in rating.scores.items() if worth == most])

    def explain(self, sight: Sight[DetailsState], rating: Rating) -> Advice:
        state, game, best = sight.state, sight.state.game, rating.best()
        if best not in PLAY:
            return Advice(best, f"No card of yours shares a picture with {game.card_name(state.played[-1])}.")
        odds = [["Card", "Next player must draw", "Replies you can follow"]]
        for action in rating.scores:
            prospect = Prospect(state, PLAY.part(action))
            odds.append([game.card_name(PLAY.part(action)), percent(prospect.stuck), percent(prospect.answer)])
        subject = game.subjects[shared_subject(PLAY.part(best), state.played[-1])]
        alone = len(rating.scores) == 1
        why = "It is your only card that fits." if alone else "Be hard to follow, and be ready for the reply."
        return Advice(best, f"Play {game.card_name(PLAY.part(best))}: the {subject} matches. {why}", odds)

    def _weigh(self, sight: Sight[DetailsState], best: int, played: int, rng: Rng) -> Work[Rating]:
        chances = {action: [0.0] * self.game.players for action in sorted([played, best])}
        for _ in range(PLAYOUTS):
            guess = sight.resample(rng)
            for action in chances:
                state = guess.clone()
                state.apply_trusted(action)
                while state.player != TERMINAL:
                    state.apply_trusted(state.random_action(rng))
                for seat, share in enumerate(shares_of_victory(state)):
                    chances[action][seat] += share / PLAYOUTS
                yield
        return Rating.by_chances(sight.seat, chances)


class Shouter(Bot):
    """Plays the game of reflexes."""

    def __init__(self, game: Game, level: Level) -> None:
        super().__init__(game)
        self.level = level
        self.memory = Memory(level.forgetting, span=2)

    def choose(self, sight: Sight[ReflexState], rng: Rng) -> int:
        state, actions = sight.state, sight.legal_actions()
        if len(actions) == 1:
            return actions[0]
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


class ShoutingCoach(LivePlanner):
    def plan(self, sight: Sight[ReflexState], rng: Rng) -> Work[Order]:
        yield
        actions, subject = sight.legal_actions(), sight.state.common()
        if TURN in actions:
            return TURN, "The others have had their time. Go on."
        if subject == NOTHING or len(actions) == 1:
            return WAIT, "There is nothing for you to call."
        action = STOP if STOP in actions else NAME.action(subject)
        return action, f"Both cards show the {sight.state.game.subjects[subject]}."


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


def _bot(game: Game, level: Level) -> Bot:
    return Shouter(game, level) if game.variant == REFLEXES else Follower(game, level)


def _rater(game: Game) -> Rater:
    return ShoutingCoach(game, forecast) if game.variant == REFLEXES else Follower(game, LEVELS["strong"])


BOTS: Final = Bots(
    {name: partial(_bot, level=level) for name, level in LEVELS.items()}, rater=_rater, forecast=forecast
)
