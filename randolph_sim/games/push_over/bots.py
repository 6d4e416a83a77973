"""Push Over's bots: a cautious habit, a look at this turn, and a look at the next player's reply too."""

from __future__ import annotations

from fractions import Fraction
from typing import Final

from randolph_sim.bots.base import Advice, Bot, Sight, normalised, percent
from randolph_sim.bots.expectimax import Expectimax
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.rating import Rater, Rating
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.words import plural
from randolph_sim.engine.work import Work
from randolph_sim.games.push_over.rules import NOBODY, OFF, PIPS, START, STOP, THROW, PushOver, PushOverState

STRONG_TURNS: Final = 2
NORMAL_BLUR: Final = 0.05
STATIONS_A_TURN: Final = 4.5
WAITING_STATIONS: Final = 8  # what having no carrier costs
# Fitted by maximum likelihood to the winners of 1,400 games between these bots.
RINGS_A_LAP: Final = 0.8
RINGS_OF_DOUBT: Final = 2.5
TURNS_OF_DOUBT: Final = 3.0


def _best_reach(dice: int, limit: int, needed: int, thrown: int = 0, total: int = 0) -> float:
    """The chance of covering `needed` stations in one turn, playing for nothing else."""
    if total > limit:
        return 0.0
    if thrown * total >= needed:
        return 1.0
    if thrown == dice:
        return 0.0
    chance = 0.0
    for pips in PIPS:
        chance += _best_reach(dice, limit, needed, thrown + 1, total + pips) / len(PIPS)
    return chance


_reaches: Final[dict[tuple[int, int, int], list[float]]] = {}


def _reach(game: PushOver) -> list[float]:
    """`_best_reach` for every distance."""
    key = (game.dice, game.limit, game.stations)
    if key not in _reaches:
        distances = range(game.stations + WAITING_STATIONS + 1)
        _reaches[key] = [_best_reach(game.dice, game.limit, needed) for needed in distances]
    return _reaches[key]


def _mean_onward(game: PushOver, thrown: int, total: int) -> Fraction:
    """The mean distance after one more die, playing for distance from there."""
    mean = Fraction(0)
    for pips in PIPS:
        if total + pips <= game.limit:
            onward = _mean_onward(game, thrown + 1, total + pips) if thrown + 1 < game.dice else Fraction(0)
            mean += max(Fraction((thrown + 1) * (total + pips)), onward) / len(PIPS)
    return mean


def stations_to_spot(state: PushOverState, seat: int) -> int:
    carrier = state.carrier_of(seat)
    if carrier == NOBODY:
        return state.game.stations - START + (WAITING_STATIONS if state.free_carrier() == NOBODY else 0)
    place = state.places[carrier]
    return (state.game.stations - (START if place == OFF else place)) or state.game.stations


def _busting_faces(state: PushOverState) -> int:
    return len([pips for pips in PIPS if state.total + pips > state.game.limit])


def _danger(state: PushOverState, seat: int, reach: list[float]) -> float:
    """The chance that a rival who moves sooner pushes this seat's rider off."""
    carrier, seats = state.carrier_of(seat), state.game.players
    place = OFF if carrier == NOBODY else state.places[carrier]
    ahead = [station for station in state.game.push_offs if station >= place]
    if place == OFF or not ahead:
        return 0.0
    safe = 1.0
    for wait in range((seat - state.mover) % seats):
        behind = state.game.stations - stations_to_spot(state, (state.mover + wait) % seats)
        if behind < place:
            safe *= 1.0 - reach[ahead[0] - behind]
    return 1.0 - safe


class RaceForTheSpot(Expectimax[PushOverState]):
    """Judges a position by who will get to the Spot first, and by the rings that everyone would then still need."""

    def __init__(self, game: PushOver) -> None:
        super().__init__()
        self.reach = _reach(game)

    def turn(self, state: PushOverState) -> int:
        return state.turns

    def key(self, state: PushOverState) -> object:
        turn = [state.player, state.mover, state.pot, state.thrown, state.total, int(state.entering)]
        return tuple(state.places + state.riders + state.rings + turn)

    def chances(self, state: PushOverState) -> list[float]:
        seats = state.game.players
        first, pace, gaps = [0.0] * seats, [0.0] * seats, [0.0] * seats
        unclaimed = 1.0
        for wait in range(seats):
            seat = (state.mover + wait) % seats
            gap, danger = stations_to_spot(state, seat), _danger(state, seat, self.reach)
            first[seat] = unclaimed * (1.0 - danger) * self.reach[gap]
            unclaimed -= first[seat]
            gaps[seat] = gap + danger * (state.game.stations - START - gap)
            turns = gaps[seat] / STATIONS_A_TURN + wait / seats + TURNS_OF_DOUBT
            pace[seat] = 1.0 / (turns * turns * turns)
        later = normalised(pace)
        result = [0.0] * seats
        for collector in range(seats):
            chance = first[collector] + unclaimed * later[collector]
            for seat, share in enumerate(_standings(state, gaps, collector)):
                result[seat] += chance * share
        return result


def _standings(state: PushOverState, gaps: list[float], collector: int) -> list[float]:
    """Each seat's chance once `collector` has emptied the Spot."""
    if state.rings[collector] + state.pot >= state.game.goal:
        return [float(seat == collector) for seat in range(len(gaps))]
    weights: list[float] = []
    stations = state.game.stations
    for seat in range(len(gaps)):
        lap = float(state.pot) if seat == collector else RINGS_A_LAP * (stations - gaps[seat]) / stations
        need = max(0.0, state.game.goal - state.rings[seat] - lap) + RINGS_OF_DOUBT
        weights.append(1.0 / (need * need * need * need))
    return normalised(weights)


class Cautious(Bot):
    """Throws again only when it cannot go bust."""

    def choose(self, sight: Sight[PushOverState], rng: Rng) -> int:
        return STOP if _busting_faces(sight.state) else THROW


class Planner(Rater):
    """Looks `turns` ahead, and misjudges its chance of winning by up to `blur`."""

    def __init__(self, game: Game, turns: int, blur: float) -> None:
        super().__init__(game)
        self.turns = turns
        self.blur = blur

    def rate(self, sight: Sight[PushOverState], rng: Rng, played: int) -> Work[Rating]:
        search = RaceForTheSpot(sight.state.game)
        return Rating.by_chances(sight.seat, (yield from search.outlook(sight.state, self.turns)))

    def pick(self, sight: Sight[PushOverState], rating: Rating, rng: Rng) -> int:
        unsure = 0 < _busting_faces(sight.state) < len(PIPS)
        error = self.blur * (2.0 * rng.random() - 1.0) if unsure else 0.0
        return THROW if rating.scores[THROW] + error > rating.scores[STOP] else STOP

    def explain(self, sight: Sight[PushOverState], rating: Rating) -> Advice:
        return _advice(sight.state, rating.scores)


def normal(game: Game) -> Planner:
    return Planner(game, 1, NORMAL_BLUR)


def strong(game: Game) -> Planner:
    return Planner(game, STRONG_TURNS, 0.0)


def _advice(state: PushOverState, rated: dict[int, float]) -> Advice:
    busts = _busting_faces(state) / len(PIPS)
    onward = float(_mean_onward(state.game, state.thrown, state.total))
    table = [
        ["", "Bust on this die", "Mean stations", "Win (estimate)"],
        ["Throw", percent(busts), f"{onward:.1f}", percent(rated[THROW])],
    ]
    if state.thrown == 0:
        return Advice(THROW, "Throw: the first die cannot go bust.", table)
    distance = state.thrown * state.total
    table.append(["Stop", percent(0.0), str(distance), percent(rated[STOP])])
    if rated[THROW] > rated[STOP]:
        return Advice(THROW, "Throw again: " + _why_throw(state, busts, onward), table)
    return Advice(STOP, f"Stop and move {distance}: " + _why_stop(state, busts, onward), table)


def _limit(state: PushOverState) -> str:
    return "four" if state.game.limit == 4 else str(state.game.limit)


def _why_throw(state: PushOverState, busts: float, onward: float) -> str:
    if busts == 0.0:
        return f"no face can take you over {_limit(state)}."
    if busts == 1.0:
        return "you will go bust, but starting afresh, with one more ring in the Spot, is worth more than this move."
    if onward > state.thrown * state.total:
        return "even counting the busts, you go farther on average."
    return f"it is a gamble, but stopping leaves you badly placed for the {plural(state.pot, 'ring')} in the Spot."


def _why_stop(state: PushOverState, busts: float, onward: float) -> str:
    if state.thrown * state.total >= stations_to_spot(state, state.mover):
        return f"that takes the {plural(state.pot, 'ring')} in the Spot."
    if busts == 1.0:
        return f"any face would take you over {_limit(state)}."
    if onward <= state.thrown * state.total:
        return "another die goes no farther on average, and may cost you your carrier."
    return "another die goes farther on average, but a bust would lose your place and add a ring to the Spot."


BOTS: Final = Bots({"easy": Cautious, "normal": normal, "strong": strong}, rater=strong)
