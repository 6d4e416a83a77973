"""Code 777's bots, hints and review. They differ in how many clues they heed, and in how sure they want to be."""

from __future__ import annotations

from functools import cache
from typing import Final, cast

from randolph_sim.bots.base import Advice, Sight, percent
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.work import Work
from randolph_sim.games.code_777.deduction import EVERY_CLUE, likely_codes, possible_racks
from randolph_sim.games.code_777.rules import CARDS, CARDS_FIRST, DECLARE, READ, WAIT, Code777State
from randolph_sim.games.code_777.tiles import code_name

EASY_CLUES: Final = 3
EASY_NERVE: Final = 0.7
NORMAL_CLUES: Final = 6
NORMAL_NERVE: Final = 0.9
PATIENT_NERVE: Final = 0.6
GAMBLING_PAYS_UP_TO: Final = 2  # cards that new tiles must wait for
CODES_IN_A_HINT: Final = 5
# What another card adds to a rack's worth, in points, for each unit of chance below a bot's nerve.
WORTH_OF_WAITING: Final = 0.25


@cache
def race(needs: tuple[int, ...]) -> list[float]:
    """Each seat's chance of being first to the points that it needs, if every point is anyone's."""
    if 0 in needs:
        return [float(need == 0) for need in needs]
    chances = [0.0] * len(needs)
    for scorer in range(len(needs)):
        after = race(_after_point(needs, scorer))
        chances = [chance + after[seat] / len(needs) for seat, chance in enumerate(chances)]
    return chances


def _after_point(needs: tuple[int, ...], scorer: int) -> tuple[int, ...]:
    return tuple([need - int(seat == scorer) for seat, need in enumerate(needs)])


class Deduction(Rating):
    def __init__(self, scores: dict[int, float], codes: list[tuple[int, float]]) -> None:
        super().__init__(scores)
        self.codes = codes  # each with its chance, the likeliest first


class Codebreaker(Rater):
    """Declares its likeliest code once that has the chance `nerve`, or when the whole pack has failed to settle it."""

    def __init__(self, game: Game, heeded: int, nerve: float) -> None:
        super().__init__(game)
        self.heeded = heeded
        self.nerve = nerve

    def rate(self, sight: Sight[Code777State], rng: Rng, played: int) -> Work[Rating]:
        """In points. A declaration is worth its exact chance, and what waiting is worth is estimated."""
        yield
        state, seat = sight.state, sight.seat
        codes = likely_codes(possible_racks(state.history, state.stands[seat], self.heeded))
        code, chance = codes[0]
        scores: dict[int, float] = {}
        # Where the reading can be put off, a reader who names new tiles gives each of the others a guess as well.
        reads_first = state.game.put_off_reading and seat == state.mover and not state.cards_since_deal(seat)
        if state.may_declare(seat) and not reads_first:
            scores[DECLARE.action(code)] = chance
        hoped = min(chance, self.nerve) if state.cards_since_deal(seat) >= CARDS else self.nerve
        scores[READ if seat == state.mover else WAIT] = chance + (hoped - chance) * WORTH_OF_WAITING
        if played in DECLARE:
            scores[played] = dict(codes).get(DECLARE.part(played), 0.0)
        return Deduction(scores, codes)

    def explain(self, sight: Sight[Code777State], rating: Rating) -> Advice:
        action, codes = rating.best(), cast(Deduction, rating).codes
        name, chance = code_name(codes[0][0]), percent(codes[0][1])
        if action in DECLARE and len(codes) == 1:
            return Advice(action, f"Declare {name}: no other code fits what you have seen and heard.")
        if action in DECLARE:
            reason = f"Declare {name}. Its chance is {chance}, and a miss costs less than waiting to be sure."
        elif sight.state.may_declare(sight.seat):
            step = "read a card" if action == READ else "wait"
            reason = (
                f"To work it out, {step}: {len(codes)} codes still fit. "
                f"Or gamble on {name}, at {chance}: a miss costs only your clues."
            )
        else:
            reason = "Read a card: your tiles are too new to be declared."
        rows = [[code_name(code), percent(share)] for code, share in codes[:CODES_IN_A_HINT]]
        return Advice(action, reason, [["Code", "Chance"], *rows])

    def chances(self, sight: Sight[Code777State], rating: Rating, action: int) -> list[float]:
        state, share = sight.state, rating.scores[action]
        needs = tuple([state.game.goal - points for points in state.points])
        without, scored = race(needs), race(_after_point(needs, sight.seat))
        return [share * scored[seat] + (1.0 - share) * without[seat] for seat in range(len(needs))]


def easy(game: Game) -> Codebreaker:
    return Codebreaker(game, EASY_CLUES, EASY_NERVE)


def normal(game: Game) -> Codebreaker:
    return Codebreaker(game, NORMAL_CLUES, NORMAL_NERVE)


def patient(game: Game) -> Codebreaker:
    return Codebreaker(game, EVERY_CLUE, PATIENT_NERVE)


def strong(game: Game) -> Codebreaker:
    """A wrong code costs only the clues about it, so it guesses at every chance, unless the house rule spoils that."""
    return Codebreaker(game, EVERY_CLUE, 0.0) if CARDS_FIRST.of(game) <= GAMBLING_PAYS_UP_TO else patient(game)


# The hints and the review are for someone who wants to work their code out.
BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong, "patient": patient}, rater=patient)
