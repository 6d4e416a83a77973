"""Code 777's bots, hints and review. They differ in how many clues they heed, and in how sure they want to be."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import Advice, Bot, Sight, Verdict, percent
from randolph_sim.bots.parts import Bots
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
# For the review: what another card adds to a rack's worth, in points, for each unit of chance below PATIENT_NERVE.
WORTH_OF_WAITING: Final = 0.25


def _codes(state: Code777State, seat: int, heeded: int = EVERY_CLUE) -> list[tuple[int, float]]:
    return likely_codes(possible_racks(state.history, state.stands[seat], heeded))


def _silence(state: Code777State, seat: int) -> int:
    return READ if seat == state.mover else WAIT


class Codebreaker(Bot):
    """Declares its likeliest code once that has the chance `nerve`, or when the whole pack has failed to settle it."""

    def __init__(self, game: Game, heeded: int, nerve: float) -> None:
        super().__init__(game)
        self.heeded = heeded
        self.nerve = nerve

    def choose(self, sight: Sight[Code777State], rng: Rng) -> int:
        state, seat = sight.state, sight.seat
        # Where the reading can be put off, a reader who names new tiles gives each of the others a guess as well.
        reads_first = state.game.put_off_reading and seat == state.mover and not state.cards_since_deal(seat)
        if state.may_declare(seat) and not reads_first:
            code, chance = _codes(state, seat, self.heeded)[0]
            if chance >= self.nerve or state.cards_since_deal(seat) >= CARDS:
                return DECLARE.action(code)
        return _silence(state, seat)


def easy(game: Game) -> Bot:
    return Codebreaker(game, EASY_CLUES, EASY_NERVE)


def normal(game: Game) -> Bot:
    return Codebreaker(game, NORMAL_CLUES, NORMAL_NERVE)


def patient(game: Game) -> Bot:
    return Codebreaker(game, EVERY_CLUE, PATIENT_NERVE)


def strong(game: Game) -> Bot:
    """A wrong code costs only the clues about it, so it guesses at every chance, unless the house rule spoils that."""
    return Codebreaker(game, EVERY_CLUE, 0.0) if CARDS_FIRST.of(game) <= GAMBLING_PAYS_UP_TO else patient(game)


def advise(sight: Sight[Code777State], rng: Rng) -> Work[Advice]:
    """For someone who wants to work their code out, as the review is."""
    yield
    state, seat = sight.state, sight.seat
    action, codes = patient(state.game).choose(sight, rng), _codes(state, seat)
    name, chance = code_name(codes[0][0]), percent(codes[0][1])
    if action in DECLARE and len(codes) == 1:
        return Advice(action, f"Declare {name}: no other code fits what you have seen and heard.")
    if action in DECLARE:
        reason = f"Declare {name}. Its chance is {chance}, and a miss costs less than waiting to be sure."
    elif state.may_declare(seat):
        step = "read a card" if action == READ else "wait"
        reason = (
            f"To work it out, {step}: {len(codes)} codes still fit. "
            f"Or gamble on {name}, at {chance}: a miss costs only your clues."
        )
    else:
        reason = "Read a card: your tiles are too new to be declared."
    rows = [[code_name(code), percent(share)] for code, share in codes[:CODES_IN_A_HINT]]
    return Advice(action, reason, [["Code", "Chance"], *rows])


def race(needs: list[int], known: dict[str, list[float]]) -> list[float]:
    """Each seat's chance of being first to the points that it needs, if every point is anyone's."""
    if 0 in needs:
        return [float(need == 0) for need in needs]
    key = str(needs)
    if key not in known:
        chances = [0.0] * len(needs)
        for scorer in range(len(needs)):
            after = race([need - int(seat == scorer) for seat, need in enumerate(needs)], known)
            chances = [chance + after[seat] / len(needs) for seat, chance in enumerate(chances)]
        known[key] = chances
    return known[key]


RACES: Final[dict[str, list[float]]] = {}


def judge(sight: Sight[Code777State], played: int, rng: Rng) -> Work[Verdict]:
    """A declaration is worth its exact chance of a point; what a point and waiting are worth is estimated."""
    yield
    state, seat = sight.state, sight.seat
    codes = _codes(state, seat)
    best, chance = codes[0]
    worth = {_silence(state, seat): chance + (PATIENT_NERVE - chance) * WORTH_OF_WAITING}
    if state.may_declare(seat):
        worth[DECLARE.action(best)] = chance
    if played in DECLARE:
        worth[played] = dict(codes).get(DECLARE.part(played), 0.0)
    needs = [state.game.goal - points for points in state.points]
    without = race(needs, RACES)
    scored = race([need - int(other == seat) for other, need in enumerate(needs)], RACES)
    chances = {
        action: [share * scored[other] + (1.0 - share) * without[other] for other in range(len(needs))]
        for action, share in worth.items()
    }
    return Verdict.among(seat, chances, played)


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong, "patient": patient}, advise=advise, judge=judge)
