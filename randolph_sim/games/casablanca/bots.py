"""Bots that remember tokens, weigh what they are told, bluff, and learn who else does."""

from __future__ import annotations

from math import sqrt
from typing import Final

from randolph_sim.bots.base import Advice, Sight, normalised, percent
from randolph_sim.bots.memory import Memory
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.rng import Rng, below, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.casablanca import pieces as p
from randolph_sim.games.casablanca.belief import Belief
from randolph_sim.games.casablanca.pieces import NUMBERS, STEP, SYMBOL_NAMES
from randolph_sim.games.casablanca.rules import BETTING, DECLARING, DOUBTING, STARTING, CasablancaState
from randolph_sim.games.casablanca.valuation import Valuation

OPEN_MINDED: Final = 2.0  # how many cases a first guess about a player counts as
STUBBORN: Final = 1000.0
EASY_REMEMBERS: Final = 2  # turns
NORMAL_FORGETS: Final = 0.1  # of what it remembers, each turn
OWN_JUDGEMENT: Final = -1.0
RARE: Final = 0.08  # how often it makes a play that does not pay, so that it cannot be read
BOLDNESS: Final = 1.5  # how fast the rate of bluffing grows with what a bluff is worth
RAISE_STEPS: Final = 2
PURSE_SCALE: Final = 900.0


class Appraisal(Rating):
    """In dollars gained on the other players."""

    def __init__(self, valuation: Valuation, actions: list[int]) -> None:
        super().__init__({action: valuation.value(action) for action in actions})
        self.valuation = valuation

    def best_of(self, actions: list[int]) -> list[int]:
        top = max([self.scores[action] for action in actions])
        return [action for action in actions if self.scores[action] == top]


class Player(Rater):
    """With a `bluff_rate`, it claims the card with that share of its wrong numbers, whatever comes of it.

    One that `plans` also lies about moves that win nothing, to be well placed next turn.
    """

    def __init__(
        self,
        game: Game,
        memory: Memory,
        first_guesses: float = OPEN_MINDED,
        bluff_rate: float = OWN_JUDGEMENT,
        plans: bool = False,
    ) -> None:
        super().__init__(game)
        self.memory = memory
        self.first_guesses = first_guesses
        self.bluff_rate = bluff_rate
        self.plans = plans

    def rate(self, sight: Sight[CasablancaState], rng: Rng, played: int) -> Work[Rating]:
        yield
        state = sight.state
        if state.phase == STARTING:
            return Rating(dict.fromkeys(state.empty_domes() if played == NO_ACTION else [played], 0.0))
        valuation = Valuation(state, sight.seat, Belief(sight, self.memory, self.first_guesses), self.plans)
        if state.phase != DECLARING:
            return Appraisal(valuation, sight.legal_actions())
        # To a perfect memory, one dome is as good as another.
        dome = state.empty_domes()[0] if played == NO_ACTION else p.DECLARE.pair(played)[1]
        return Appraisal(valuation, [p.DECLARE.action(number, dome) for number in range(NUMBERS)])

    def explain(self, sight: Sight[CasablancaState], rating: Rating) -> Advice:
        action = rating.best()
        if not isinstance(rating, Appraisal):
            return Advice(action, "Any dome will do: no card has been turned up yet.")
        if sight.state.phase in (DOUBTING, BETTING):
            return Advice(action, _bet_reason(rating.valuation, action))
        return Advice(action, _turn_reason(rating.valuation, action))

    def chances(self, sight: Sight[CasablancaState], rating: Rating, action: int) -> list[float]:
        """A rough guess from the purses."""
        state, strengths = sight.state, []
        for seat, money in enumerate(state.money):
            gain = rating.scores[action] if seat == sight.seat else 0.0
            lead = (money - sum(state.money) / len(state.money) + gain) / PURSE_SCALE
            strengths.append(0.0 if state.retired[seat] else lead + sqrt(1.0 + lead * lead))
        return normalised(strengths)

    def pick(self, sight: Sight[CasablancaState], rating: Rating, rng: Rng) -> int:
        state, actions = sight.state, list(rating.scores)
        if not isinstance(rating, Appraisal):
            return pick(rng, actions)
        if state.phase == DECLARING:
            return p.DECLARE.action(self._number(rating, actions, rng), pick(rng, state.empty_domes()))
        if state.phase == BETTING and sight.seat == state.mover:
            return self._defend(rating, actions, rng)
        action = pick(rng, rating.best_of(actions))
        cheap = state.stakes[state.mover] * 3 <= state.money[sight.seat]
        if action == p.WITHDRAW and cheap and rng.random() < rating.valuation.lie:
            return p.CALL  # or else a raise would always get a liar off
        return action

    def _number(self, rating: Appraisal, actions: list[int], rng: Rng) -> int:
        """`actions` has one declaration of each number."""
        valuation, state = rating.valuation, rating.valuation.state
        truth, needed = state.numbers[state.token], state.needed(valuation.seat)
        gain = valuation.gain(state.face_up)
        if truth == needed and gain > 0:
            return truth
        quiet = pick(rng, rating.best_of([action for action in actions if action != actions[needed]]))
        rate = self.bluff_rate
        if gain < 0:  # the card would end the game, and lose it
            rate = 0.0
        elif rate == OWN_JUDGEMENT:
            rate = RARE + BOLDNESS * max(0.0, rating.scores[actions[needed]] - rating.scores[quiet]) / gain
        return needed if rng.random() < rate else p.DECLARE.part(quiet)

    def _defend(self, rating: Appraisal, actions: list[int], rng: Rng) -> int:
        """It raises by the same amounts with a lie as with the truth, unless the doubter will call anything."""
        valuation, state = rating.valuation, rating.valuation.state
        raises = [action for action in actions if p.is_stake(action)]
        if not raises:
            return rating.best_of(actions)[0]
        usual = raises[min(len(raises) - 1, below(rng, RAISE_STEPS + 1))]
        if valuation.lie == 0.0:
            reckless = valuation.belief.habits[state.doubter].calls.value() > 0.55 or state.stakes[state.mover] > 0
            return rating.best_of([p.CALL, *raises] if reckless else [p.CALL, usual])[0]
        blind = not state.seen_by[state.token] >> state.doubter & 1
        if blind and state.stakes[state.mover] == 0 and state.stakes[state.doubter] == STEP and rng.random() < RARE:
            return usual
        return rating.best_of([p.WITHDRAW, usual])[0]


def easy(game: Game) -> Player:
    return Player(game, Memory(span=EASY_REMEMBERS), STUBBORN, 0.5)


def normal(game: Game) -> Player:
    return Player(game, Memory(NORMAL_FORGETS))


def strong(game: Game) -> Player:
    return Player(game, Memory(), plans=True)


def _turn_reason(valuation: Valuation, action: int) -> str:
    state = valuation.state
    needed, symbol = state.needed(valuation.seat), SYMBOL_NAMES[state.face_up] if state.face_up >= 0 else ""
    if action in p.LOOK:
        chance = valuation.belief.odds(state.places.index(p.LOOK.part(action)))[needed]
        why = "" if chance > 0.5 else " You will at least learn its number."
        return (
            f"From what you have seen and heard, the chance that this token is the {needed} is {percent(chance)}.{why}"
        )
    if action in p.DECLARE:
        number = p.DECLARE.part(action)
        if valuation.gain(state.face_up) < 0:
            return f"Say {number}: a fourth {symbol} would end the game while someone else is richer."
        if number == needed == state.numbers[state.token]:
            return f"Say {number}. It is true, and takes you to the {symbol}; hope to be doubted."
        if number not in (needed, state.numbers[state.token]):
            then = (needed - number) % NUMBERS
            return f"Lie: say {number}. It wins nothing, so few will doubt it, and you can find the {then} next turn."
        plan = f"Bluff: say {number}." if number == needed else f"Tell the truth: say {number}."
        return f"{plan} The chance that a bluff goes unchallenged is about {percent(valuation.believed())}."
    if action in (p.TAKE, p.STEAL):
        if valuation.gain(state.face_up) < 0 and action == p.STEAL:
            return f"Steal: a fourth {symbol} would end the game while someone else is richer."
        return f"Take the {symbol}." if action == p.TAKE else f"Draw blind: on average it beats the {symbol}."
    if action == p.SHUFFLE:
        return "Shuffle: the others stand to gain more than you from knowing the tokens."
    name = SYMBOL_NAMES[p.card_given_up(action)]
    return f"Sell a {name}: without money you cannot doubt." if action in p.SELL else f"You can best spare a {name}."


def _bet_reason(valuation: Valuation, action: int) -> str:
    state = valuation.state
    if p.is_stake(action):
        stake = state.stake_of(action, valuation.seat)
        plan = f"{'Doubt it for' if state.phase == DOUBTING else 'Raise to'} ${stake:,}." if stake else "Doubt it."
    else:
        plan = {p.PASS: "Let it pass.", p.WITHDRAW: "Back down.", p.CALL: "Call, and have the token shown."}[action]
    if valuation.seat != state.mover:
        return f"{plan} From what you have seen and heard, the chance of a lie is {percent(valuation.lie)}."
    if valuation.lie == 0.0:
        return f"{plan} You told the truth, so you cannot lose this bet."
    return (
        f"{plan} You lied, {'but the doubter may well give way' if p.is_stake(action) else 'and would lose the bet'}."
    )


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong}, rater=strong)
