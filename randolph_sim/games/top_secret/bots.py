"""Top Secret's bots, hints and review."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots import regret
from randolph_sim.bots.base import Advice, Bot, Sight, Verdict, percent, shares_of_victory
from randolph_sim.bots.parts import Bots
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.top_secret import beliefs, duel
from randolph_sim.games.top_secret.beliefs import Odds
from randolph_sim.games.top_secret.hands import CARDS, CHOICES
from randolph_sim.games.top_secret.missions import MissionPlanner, Order, Style
from randolph_sim.games.top_secret.rules import (
    BLAST,
    CARD,
    CASES,
    COLOURS,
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


class Spymaster(Bot):
    def __init__(self, game: Game, style: Style, near: int, slips: float) -> None:
        super().__init__(game)
        self.style = style
        self.near = near
        self.slips = slips

    def think(self, sight: Sight[TopSecretState], rng: Rng) -> Work[int]:
        state = sight.state
        if state.phase == DUEL and self.style.cunning:
            mixes = yield from _mixes(sight)
            return sight.legal_actions()[regret.draw(rng, mixes[0])]
        yield
        return self.order(sight, rng)[0]

    def order(self, sight: Sight[TopSecretState], rng: Rng) -> Order:
        state, seat = sight.state, sight.seat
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


def advise(sight: Sight[TopSecretState], rng: Rng) -> Work[Advice]:
    yield
    state = sight.state
    if state.phase == DUEL:
        own, theirs = yield from _mixes(sight)
        cards, chosen = CHOICES[state.hands[sight.seat]], regret.draw(rng, own)
        rows = [
            [str(card), _rounded(share), _rounded(_win_chance(sight, card, theirs))]
            for card, share in zip(cards, own, strict=True)
        ]
        why = (
            f"Play the {cards[chosen]} this time. To stay unreadable, pick each card as often as the table says. "
            "Its chances are against a rival who mixes as well."
        )
        return Advice(CARD.of(cards[chosen]), why, [["Card", "How often", "Wins the duel"], *rows])
    action, why = strong(state.game).order(sight, rng)
    if state.phase != MOVE:
        return Advice(action, why)
    table = _read(sight)
    risks = ["" if city == NONE else percent(beliefs.bomb_chance(table, case)) for case, city in enumerate(state.cases)]
    rows = [
        [COLOURS[owner].capitalize(), *risks[owner * CASES : (owner + 1) * CASES]]
        for owner in range(state.game.players)
        if owner != sight.seat
    ]
    return Advice(action, why, [["Bomb in", *list(LETTERS)], *rows])


def chances(state: TopSecretState, seat: int, bonus: float) -> list[float]:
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
    weights, total = [], 0.0
    for other, score in enumerate(scores):
        behind = 1.0 + 0.42 * (max(scores) - score) / LEAD_TO_DOUBLE
        weights.append(1.0 / (behind * behind) if state.team(other) else 0.0)
        total += weights[-1]
    return [weight / total for weight in weights]


def judge(sight: Sight[TopSecretState], played: int, rng: Rng) -> Work[Verdict]:
    yield
    state, seat, seats = sight.state, sight.seat, sight.state.game.players
    if state.phase == DUEL:
        _, theirs = yield from _mixes(sight)
        values = dict(zip(sight.legal_actions(), _card_values(sight, theirs), strict=True))
        best = max(values, key=lambda action: values[action])
        cards = [played, best] if values[best] > values[played] + 0.1 else [played]
        return Verdict.among(seat, {card: chances(state, seat, beliefs.AGENT * values[card]) for card in cards}, played)
    if state.phase not in (MOVE, BLAST):
        return Verdict(played, [1.0 / seats] * seats, [1.0 / seats] * seats)
    rival = strong(state.game).order(sight, rng)[0]
    after = {action: [0.0] * seats for action in (played, rival)}
    for _ in range(WORLDS):
        guess = state.resample(seat, rng)
        for action, means in after.items():
            twin = guess.clone()
            twin.apply_trusted(action)
            for other, chance in enumerate(chances(twin.masked(seat), seat, 0.0)):
                means[other] += chance / WORLDS
        yield
    # A turn's moves may come in any order, so a small lead for one of them means nothing.
    return Verdict.among(
        seat, after if after[rival][seat] > after[played][seat] + 0.05 else {played: after[played]}, played
    )


def easy(game: Game) -> Spymaster:
    return Spymaster(game, EASY, NEAR["easy"], EASY_SLIPS)


def normal(game: Game) -> Spymaster:
    return Spymaster(game, NORMAL, NEAR["normal"], 0.0)


def strong(game: Game) -> Spymaster:
    return Spymaster(game, STRONG, NEAR["strong"], 0.0)


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong}, advise=advise, judge=judge)
