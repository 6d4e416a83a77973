"""Iago's bots, hints and review. The levels differ in vocabulary, and in how many words they put together."""

from __future__ import annotations

from functools import partial
from typing import Final, cast

from randolph_sim.bots.base import Advice, Bot, Sight, two_chances
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.planning import Plan
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.games.iago import wording
from randolph_sim.games.iago.crossword import BOARD, Word
from randolph_sim.games.iago.finder import Draft
from randolph_sim.games.iago.lexicon import EVERYDAY, RARE
from randolph_sim.games.iago.planner import EASY, NORMAL, RANDOM, STRONG, Planner, Style, plan_for
from randolph_sim.games.iago.rules import (
    ACCEPT,
    CLEAR,
    END_TURN,
    GIVE_UP,
    MINUTE,
    IagoState,
    lay,
    objection,
)

DOUBT: Final = 0.3  # the chance of objecting to a word that is unknown but looks possible
MINUTES_KEPT: Final = 2
# A rough scale for the review: a turn of this worth leaves the game even, and this much more makes it 3 to 1.
EVEN_WORTH: Final = 4.0
WORTH_SCALE: Final = 16.0


def _next_step(state: IagoState, draft: Draft | None) -> int:
    """The action that brings the tiles on the board nearer to a plan."""
    if draft is None:
        return GIVE_UP
    if any(state.draft[cell] != draft.letters[cell] for cell in state.laid):
        return CLEAR
    for cell in draft.laid:
        if cell not in state.laid:
            return lay(cell, draft.letters[cell])
    return END_TURN


def _unknown(state: IagoState, vocabulary: int) -> list[Word]:
    return [word for word in state.play().words if not state.game.lexicon.knows(word.text, vocabulary)]


class WordBot(Bot):
    """Even `random` lays words: tiles thrown down at random would lose on the first turn."""

    def __init__(self, game: Game, style: Style) -> None:
        super().__init__(game)
        self.style = style

    def think(self, sight: Sight[IagoState], rng: Rng) -> Work[int]:
        state = sight.state
        if state.judging():
            return self._verdict(state, rng)
        plan = yield from plan_for(state, self.style)
        if plan.draft is None and state.game.challenges and not state.caught and self.style is not RANDOM:
            plan = yield from plan_for(state, self.style, True)
        # A hard turn costs a bot a minute, as it would a person, so that minutes flow both ways.
        can_spare = state.game.hourglass > 0 and state.minutes[state.mover] > MINUTES_KEPT
        if plan.hard and can_spare and not state.minutes_spent and not state.laid:
            return MINUTE
        return _next_step(state, plan.draft)

    def _verdict(self, state: IagoState, rng: Rng) -> int:
        """A bot looks nothing up: it has only its own vocabulary to go by."""
        vocabulary = self.style.vocabulary
        for word in _unknown(state, vocabulary):
            if vocabulary == RARE:
                return objection(word)
            suspect = state.game.lexicon.oddness(word.text, vocabulary) > 0 or rng.random() < DOUBT
            if suspect and state.minutes[state.player] > 1:
                return objection(word)
        return ACCEPT


def _own_draft(state: IagoState) -> Draft | None:
    """The tiles that the player has laid, if they could end the turn and stand any objection."""
    play = state.board.assess(state.draft, state.laid, state.mover, state.game.lexicon)
    if not play.ends_the_turn():
        return None
    draft = Draft(state.draft, state.laid, [], play)
    draft.worth = Planner(state, STRONG).worth(draft)
    return draft


def best_draft(state: IagoState) -> Work[Draft | None]:
    """The strong bot's turn, or the player's own if that is as good."""
    planned = (yield from plan_for(state, STRONG)).draft
    own = _own_draft(state)
    return own if own is not None and (planned is None or own.worth >= planned.worth) else planned


def _suspicion(state: IagoState) -> Plan:
    caveat = "A hint goes by spelling alone and looks nothing up. Whoever is wrong loses a minute."
    for word in state.play().words:
        if state.game.lexicon.oddness(word.text, EVERYDAY) > 0:
            return Plan(objection(word), f"{word.text} has a run of letters that no everyday word has. {caveat}")
    return Plan(ACCEPT, f"Nothing here is oddly spelt. {caveat}")


def _advise_on_laying(state: IagoState, draft: Draft | None) -> Advice:
    action = _next_step(state, draft)
    if draft is None:
        bluff = " Only a bluff is left." if state.game.challenges else ""
        return Advice(action, f"The strong bot finds no way to get ahead with these tiles.{bluff}")
    outcome = f"{wording.play_in_words(draft.play)}, to go {wording.standing(draft.play.lead)}"
    if action == END_TURN:
        return Advice(action, f"End your turn. It {outcome}.")
    tiles = ", ".join([f"{draft.letters[cell]} {BOARD.name(cell)}" for cell in draft.laid if cell not in state.laid])
    if action == CLEAR:
        return Advice(action, f"Take your tiles back. The strong bot {outcome}.")
    return Advice(action, f"The strong bot {outcome}. Tile by tile: {tiles}.")


def _chance(draft: Draft | None) -> float:
    """Of the mover's winning, roughly."""
    if draft is None:
        return 0.02
    edge = draft.worth - EVEN_WORTH
    return 0.5 + 0.5 * edge / (abs(edge) + WORTH_SCALE)


def _as_it_stands(state: IagoState) -> float:
    """The mover's chance if nobody objects, from the board alone."""
    draft = Draft(state.draft, state.laid, [], state.play())
    draft.worth = Planner(state, STRONG).worth(draft)
    return _chance(draft)


def _rate_objections(state: IagoState, seat: int, played: int) -> Rating:
    """By the word list. A wrong objection costs a minute, which matters more the fewer are left."""
    false = [objection(word) for word in _unknown(state, RARE)]
    standing, minutes = 1.0 - _as_it_stands(state), state.minutes[seat]
    scores = dict.fromkeys(false, 0.5 + standing / 2)
    scores[ACCEPT] = standing
    if played not in scores:
        scores[played] = standing * (1.0 - 1.0 / max(1, minutes * minutes))
    return Rating(scores)


class Turn(Rating):
    """The next step towards `draft`, and perhaps the one played, by the mover's chance of winning."""

    def __init__(self, scores: dict[int, float], draft: Draft | None) -> None:
        super().__init__(scores)
        self.draft = draft


class WordRater(Rater):
    """Where words may be challenged, a hint never tells whether one on the board is in the list. The review does."""

    def rate(self, sight: Sight[IagoState], rng: Rng, played: int) -> Work[Rating]:
        state, hinting = sight.state, played == NO_ACTION
        if state.judging():
            return _suspicion(state) if hinting else _rate_objections(state, sight.seat, played)
        if hinting and state.game.challenges:
            draft = (yield from plan_for(state, STRONG)).draft
        else:
            draft = yield from best_draft(state)
        scores = {_next_step(state, draft): 0.0 if draft is None else _chance(draft)}
        if played == END_TURN:
            scores[played] = _chance(_own_draft(state))
        elif played == GIVE_UP or (played == MINUTE and state.minutes[sight.seat] == 1):
            scores[played] = 0.0
        elif not hinting:  # tiles can be taken back, so only the end of a turn can be a mistake
            scores[played] = _chance(draft)
        return Turn(scores, draft)

    def explain(self, sight: Sight[IagoState], rating: Rating) -> Advice:
        if isinstance(rating, Turn):
            return _advise_on_laying(sight.state, rating.draft)
        return Advice(rating.best(), cast(Plan, rating).reason)

    def chances(self, sight: Sight[IagoState], rating: Rating, action: int) -> list[float]:
        return two_chances(sight.seat, rating.scores[action])


BOTS: Final = Bots(
    {style.name: partial(WordBot, style=style) for style in (RANDOM, EASY, NORMAL, STRONG)}, rater=WordRater
)
