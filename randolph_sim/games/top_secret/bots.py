"""Top Secret's bots, hints and review."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots import regret
from randolph_sim.bots.base import Advice, Sight, percent, shares_of_victory
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.planning import Order, Planner, chances_by_lead
from randolph_sim.bots.rating import Rating
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.words import SEAT_NAMES
from randolph_sim.engine.work import Work, finish
from randolph_sim.games.top_secret import beliefs, duel
from randolph_sim.games.top_secret.beliefs import Odds
from randolph_sim.games.top_secret.hands import CARDS, CHOICES
from randolph_sim.games.top_secret.missions import MissionPlanner, Style
from randolph_sim.games.top_secret.rules import (
    BLAST,
    CARD,
    CASES,
    DUEL,
    LETTERS,
    MOVE,
    NONE,
    PACK,
    PLACE,
    SEND_AGENT,
    TopSecretState,
)

EASY: Final = Style(0.0, 0.0, False)
NORMAL: Final = Style(2.0, 2.0, False)
STRONG: Final = Style(3.0, 12.0, True)
EASY_SLIPS: Final = 0.25  # the share of its moves that are made at random
NEAR: Final = {"easy": 99, "normal": 3, "strong": 2}  # how far from home each level puts its cases
LEAD_TO_DOUBLE: Final = 2.5  # the lead in secrets that makes a seat twice as likely to win, at a guess
WORLDS: Final = 6  # guesses at the closed cases, for the review
CLEAR_AGENTS: Final = 0.1  # the least loss in a duel that the review blames
CLEAR_CHANCE: Final = 0.05  # likewise of a move: a turn's may come in any order, so a small lead means nothing


class Spymaster(Planner):
    def __init__(self, game: Game, style: Style, near: int, slips: float) -> None:
        super().__init__(game)
        self.style = style
        self.near = near
        self.slips = slips

    def plan(self, sight: Sight[TopSecretState], rng: Rng) -> Work[Order]:
        state, seat = sight.state, sight.seat
        if state.phase == DUEL and self.style.cunning:
            mixes = yield from _mixes(sight)
            return sight.legal_actions()[regret.draw(rng, mixes[0])], ""
        yield
        if state.phase == MOVE:
            if rng.random() < self.slips:
                return state.random_action(rng), ""
            return MissionPlanner(state, self.style, self._odds(sight)).order(rng)
        legal = sight.legal_actions()
        if state.phase == PACK:
            return pick(rng, legal), "Pack by lot, so that a case's letter tells nothing."
        if state.phase == PLACE:
            steps = state.game.world.steps[state.game.homes[seat]]
            close = [action for action in legal if steps[state.game.placings.part(action)] <= self.near]
            return pick(
                rng, close or legal
            ), "Keep your cases near your agents, the bomb too, so that it looks like the rest."
        if state.phase == DUEL:
            return CARD.of(self._by_thumb(sight, rng)), ""
        if state.phase == BLAST:
            worths = beliefs.worths(state, seat, self._odds(sight))
            losses = [(_use(state, state.game.losses.part(action), worths), action) for action in legal]
            return min(losses)[1], "This agent is doing the least."
        return SEND_AGENT, "From there an agent can reach the cases and the couriers at that end of the map."

    def weigh(self, sight: Sight[TopSecretState], planned: int, played: int, rng: Rng) -> Work[dict[int, list[float]]]:
        state, seat, seats = sight.state, sight.seat, sight.state.game.players
        if state.phase == DUEL:
            mixes = yield from _mixes(sight)
            values = dict(zip(sight.legal_actions(), _card_values(sight, mixes[1]), strict=True))
            cards = [played, planned] if values[planned] > values[played] + CLEAR_AGENTS else [played]
            return {card: _standing(state, seat, beliefs.AGENT * values[card]) for card in cards}
        if state.phase not in (MOVE, BLAST):
            return {played: [1.0 / seats] * seats}
        after = {action: [0.0] * seats for action in (played, planned)}
        for _ in range(WORLDS):
            guess = state.resample(seat, rng)
            for action, means in after.items():
                twin = guess.clone()
                twin.apply_trusted(action)
                for other, chance in enumerate(_standing(twin.masked(seat), seat, 0.0)):
                    means[other] += chance / WORLDS
            yield
        return after if after[planned][seat] > after[played][seat] + CLEAR_CHANCE else {played: after[played]}

    def explain(self, sight: Sight[TopSecretState], rating: Rating) -> Advice:
        if sight.state.phase == DUEL:
            return _duel_advice(sight, rating.best())
        advice = super().explain(sight, rating)
        if sight.state.phase == MOVE:
            advice.odds = _bomb_table(sight)
        return advice

    def _odds(self, sight: Sight[TopSecretState]) -> Odds:
        return _read(sight) if self.style.cunning else beliefs.odds(sight.state, [])

    def _by_thumb(self, sight: Sight[TopSecretState], rng: Rng) -> int:
        """The better of two cards drawn at random when a case is at stake, and the worse when none is."""
        state = sight.state
        cards = CARDS[state.hands[sight.seat]]
        if self.slips:
            return pick(rng, cards)
        two = [pick(rng, cards), pick(rng, cards)]
        return max(two) if state.cases_in(state.front) else min(two)


def _read(sight: Sight[TopSecretState]) -> Odds:
    state = sight.state
    return beliefs.odds(state, beliefs.carried_by_owners(state, sight.events))


def _use(state: TopSecretState, place: int, worths: list[float]) -> float:
    """What the agents in a place are good for, each."""
    use = 0.0 if place == state.game.homes[state.mover] else 0.1
    for case in state.cases_in(place):
        use += max(0.0, worths[case])
    return use / state.team(state.mover).count(place)


def _held(state: TopSecretState, seat: int, city: int, worths: list[float]) -> float:
    """What the cases in a city are worth to a seat that has them there, in secrets."""
    total = 0.0
    for case in state.cases_in(city):
        total += max(0.0, worths[case])
    return 3.0 * total / (3.0 + state.game.world.steps[state.game.goals[seat]][city])


def prize(sight: Sight[TopSecretState]) -> float:
    """What the present duel is about, in agents: the nearest of the model's prizes."""
    state, table = sight.state, _read(sight)
    swing = 0.25 * (state.steps + state.bonus + 1)
    for seat in (state.mover, state.defender):
        swing += _held(state, seat, state.front, beliefs.worths(state, seat, table))
    agent = beliefs.LAST_AGENT if len(state.team(sight.seat)) == 1 else beliefs.AGENT
    wanted = swing / 2 / agent
    return min(duel.PRIZES, key=lambda level: max(level / wanted, wanted / level))


def _mixes(sight: Sight[TopSecretState]) -> Work[list[list[float]]]:
    """The seat's own, and the other's."""
    state = sight.state
    strategy = yield from duel.equilibrium(state.hands[state.mover], state.hands[state.defender], prize(sight))
    mixes = [strategy[side] for side in duel.SIDES]
    return mixes if sight.seat == state.mover else mixes[::-1]


def _card_values(sight: Sight[TopSecretState], theirs: list[float]) -> list[float]:
    """Of each of the seat's cards against a mix, in agents."""
    state = sight.state
    rows = duel.payoffs(state.hands[state.mover], state.hands[state.defender], prize(sight), duel.outlook)
    values = [0.0] * len(sight.legal_actions())
    for own in range(len(values)):
        for other, share in enumerate(theirs):
            values[own] += share * (rows[own][other] if sight.seat == state.mover else -rows[other][own])
    return values


def _win_chance(sight: Sight[TopSecretState], card: int, theirs: list[float]) -> float:
    state = sight.state
    attacks, chance = sight.seat == state.mover, 0.0
    for other, share in zip(CHOICES[state.hands[state.defender if attacks else state.mover]], theirs, strict=True):
        if card > other or (attacks and card == other):
            chance += share
    return chance


def _rounded(share: float) -> str:
    """The solver leaves a trace on cards that are never played."""
    return percent(0.0 if share < 0.005 else 1.0 if share > 0.995 else share)


def _duel_advice(sight: Sight[TopSecretState], action: int) -> Advice:
    own, theirs = finish(_mixes(sight))  # known since the plan
    rows = [
        [str(card), _rounded(share), _rounded(_win_chance(sight, card, theirs))]
        for card, share in zip(CHOICES[sight.state.hands[sight.seat]], own, strict=True)
    ]
    why = (
        f"Play the {CARD.number(action)} this time. To stay unreadable, pick each card as often as the table says. "
        "Its chances are against a rival who mixes as well."
    )
    return Advice(action, why, [["Card", "How often", "Wins the duel"], *rows])


def _bomb_table(sight: Sight[TopSecretState]) -> list[list[str]]:
    state, table = sight.state, _read(sight)
    risks = ["" if city == NONE else percent(beliefs.bomb_chance(table, case)) for case, city in enumerate(state.cases)]
    rows = [
        [SEAT_NAMES[owner], *risks[owner * CASES : (owner + 1) * CASES]]
        for owner in range(state.game.players)
        if owner != sight.seat
    ]
    return [["Bomb in", *list(LETTERS)], *rows]


def _standing(state: TopSecretState, seat: int, bonus: float) -> list[float]:
    """A rough estimate from secrets, agents and the cases in hand, with `bonus` secrets more for `seat`."""
    if state.is_terminal():
        return shares_of_victory(state)
    table, scores = beliefs.odds(state, []), []
    for other in range(state.game.players):
        team, worths = state.team(other), beliefs.worths(state, other, table)
        score = state.score(other) + beliefs.AGENT * len(team) + (bonus if other == seat else 0.0)
        for city in sorted(set(team)):
            score += 0.6 * _held(state, other, city, worths)
        scores.append(score)
    return chances_by_lead(scores, [bool(state.team(other)) for other in range(len(scores))], LEAD_TO_DOUBLE)


def easy(game: Game) -> Spymaster:
    return Spymaster(game, EASY, NEAR["easy"], EASY_SLIPS)


def normal(game: Game) -> Spymaster:
    return Spymaster(game, NORMAL, NEAR["normal"], 0.0)


def strong(game: Game) -> Spymaster:
    return Spymaster(game, STRONG, NEAR["strong"], 0.0)


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong}, rater=strong)
