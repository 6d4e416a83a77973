"""Bots that read and remember as imperfectly as children do, hints, and the review."""

from __future__ import annotations

from functools import partial
from typing import Final

from randolph_sim.bots.base import Advice, Bot, Sight, percent
from randolph_sim.bots.memory import Memory
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.rng import Rng, below, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.leggere.rules import (
    CHECKING,
    NONE,
    POINT,
    POINTING,
    RIGHT,
    SAYING,
    SLIDE,
    TAKE,
    TAKING,
    UNSEEN,
    WRONG,
    LeggereState,
)
from randolph_sim.games.leggere.words import WORDS

# The chance of reading a word unaided, and of forgetting a card with each later one that is read.
SKILLS: Final = {"easy": (0.3, 0.4), "normal": (0.6, 0.15), "strong": (0.95, 0.02)}
SHARINGS: Final = 200


class Pupil(Bot):
    """It also knows a word for as long as it remembers having seen that word beside its picture."""

    def __init__(self, game: Game, reading: float, forgetting: float) -> None:
        super().__init__(game)
        self.reading = reading
        self.memory = Memory(forgetting)

    def choose(self, sight: Sight[LeggereState], rng: Rng) -> int:
        state, actions = sight.state, sight.legal_actions()
        if len(actions) == 1:
            return actions[0]
        if state.phase == TAKING:
            return pick(rng, best_takes(state, self._remembered(sight)))
        knows = rng.random() < self.reading or state.word in self._remembered(sight)
        if state.phase == CHECKING:
            return RIGHT if knows else WRONG
        return POINT.action(state.word) if knows else pick(rng, actions)

    def _remembered(self, sight: Sight[LeggereState]) -> list[int]:
        """The table as this bot has it in mind."""
        state = sight.state
        table = [min(word, UNSEEN) for word in state.table]
        for event in self.memory.recall(sight):
            place = event.revealed[0]
            if table[place] == UNSEEN:
                table[place] = event.revealed[1]
        return table


def best_takes(state: LeggereState, table: list[int]) -> list[int]:
    """For one who has `table` in mind: a card that is sure to be won, or else one that teaches something."""
    places = [TAKE.part(action) for action in state.legal_actions()]
    if not state.game.in_pairs:
        sure = [place for place in places if table[place] >= 0]
    elif state.first == NONE:
        sure = [place for place in places if table[place] >= 0 and table.count(table[place]) == 2]
    else:
        sure = [place for place in places if table[place] == state.word]
    return [TAKE.action(place) for place in sure or [place for place in places if table[place] == UNSEEN] or places]


def _pairing(state: LeggereState, place: int) -> float:
    """The chance of a pair for a perfect memory, if the turn begins with this card."""
    series = place // WORDS
    others = state.table[(1 - series) * WORDS : (2 - series) * WORDS]
    words = state.unseen_words(series) if state.table[place] == UNSEEN else [state.table[place]]
    known = len([word for word in words if word in others])
    return (known + (len(words) - known) / max(1, others.count(UNSEEN))) / len(words)


def gain(state: LeggereState, action: int) -> float:
    """The chance of winning a card or a pair this turn, with no further mistake."""
    misread = state.phase in (POINTING, CHECKING) and action not in (RIGHT, POINT.action(state.word))
    if not state.game.in_pairs:
        return 0.0 if misread else 1.0
    if state.first == NONE:
        if misread and state.game.must_read:
            return 0.0
        return _pairing(state, TAKE.part(action) if state.phase == TAKING else state.place)
    if state.phase != TAKING:
        return 0.0
    word, unseen = state.table[TAKE.part(action)], state.unseen_words(TAKE.part(action) // WORDS)
    if word == UNSEEN:
        return 1.0 / len(unseen) if state.word in unseen else 0.0
    return 1.0 if word == state.word else 0.0


class Teacher(Rater):
    """Reads every word, and forgets no card."""

    def rate(self, sight: Sight[LeggereState], rng: Rng, played: int) -> Work[Rating]:
        state = sight.state
        reading = POINT.action(state.word) if state.phase == POINTING else SLIDE if state.phase == SAYING else RIGHT
        actions = best_takes(state, state.table) if state.phase == TAKING else [reading]
        rating = Rating({action: gain(state, action) for action in actions})
        if played == NO_ACTION:
            return rating
        return (yield from self._weigh(sight, rating.best(), played, rng))

    def explain(self, sight: Sight[LeggereState], rating: Rating) -> Advice:
        state, best = sight.state, rating.best()
        if state.phase != TAKING:
            word = state.game.words[state.word]
            return Advice(best, f"Sound it out: {' · '.join(word)}. The word is “{word}”.")
        if not state.game.in_pairs:
            seen = state.table[TAKE.part(best)] >= 0
            return Advice(best, "You have seen this card's picture already." if seen else "Any card will do.")
        if rating.scores[best] == 1.0:
            return Advice(best, "By the cards that have been turned so far, this one is sure to make a pair.")
        chance = percent(rating.scores[best])
        return Advice(best, f"A new card teaches you most. With it, the chance of a pair this turn is {chance}.")

    def _weigh(self, sight: Sight[LeggereState], best: int, played: int, rng: Rng) -> Work[Rating]:
        """By what the move wins this turn, as if every later card were as likely to go to one player as to another."""
        state, players = sight.state, self.game.players
        gains = {action: gain(state, action) for action in (played, best)}
        chances = {action: [0.0] * players for action in gains}
        for _ in range(SHARINGS):
            scores = state.scores.copy()
            for _ in range(state.left() - 1):
                scores[below(rng, players)] += 1
            taker, lot = below(rng, players), rng.random()
            for action, chance in gains.items():
                final = scores.copy()
                final[sight.seat if lot < chance else taker] += 1
                most = max(final)
                for seat, score in enumerate(final):
                    if score == most:
                        chances[action][seat] += 1.0 / (final.count(most) * SHARINGS)
            yield
        return Rating.by_chances(sight.seat, chances)


BOTS: Final = Bots(
    {name: partial(Pupil, reading=skill[0], forgetting=skill[1]) for name, skill in SKILLS.items()}, rater=Teacher
)
