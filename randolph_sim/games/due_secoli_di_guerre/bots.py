"""Due Secoli di Guerre's bots, hints and review."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots.base import Advice, Sight, percent, shares_of_victory
from randolph_sim.bots.parts import Bots
from randolph_sim.bots.planning import Order, Planner, chances_by_lead
from randolph_sim.bots.rating import Rating
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import Rng, pick
from randolph_sim.engine.work import Work
from randolph_sim.games.due_secoli_di_guerre import actions as act
from randolph_sim.games.due_secoli_di_guerre import bluff, cup
from randolph_sim.games.due_secoli_di_guerre.field import CAMP, REDEPLOY
from randolph_sim.games.due_secoli_di_guerre.movement import MovePlanner, Style
from randolph_sim.games.due_secoli_di_guerre.rules import AIM, ANSWER, CEDE, CLAIM, MUSTER, DueSecoliState

EASY: Final = Style(3, 0.6, False, False)
NORMAL: Final = Style(5, 1.0, True, False)
STRONG: Final = Style(0, 1.0, True, True)
LEAD_TO_DOUBLE: Final = 12.0  # the lead in flags that makes a side twice as likely to win, at a guess
CLEAR_FLAGS: Final = 0.1  # the least loss in a duel that the review blames
CLEAR_CHANCE: Final = 0.1  # likewise of a move: a turn's may come in any order, so a small lead means nothing


class Commander(Planner):
    """With a `daring` of 0 it plays the cup by the equilibrium."""

    def __init__(self, game: Game, style: Style, daring: float) -> None:
        super().__init__(game)
        self.style = style
        self.daring = daring

    def plan(self, sight: Sight[DueSecoliState], rng: Rng) -> Work[Order]:
        yield
        state = sight.state
        if state.phase <= REDEPLOY:
            return MovePlanner(state, self.style).order(rng)
        if state.phase == MUSTER:
            return (
                act.MUSTER.action(self.style.mix),
                "Units of two flags fight well and keep together, and can still sprint.",
            )
        if state.phase == AIM:
            return _target(state) if self.style.guards else (pick(rng, sight.legal_actions()), "")
        if state.phase == CEDE:
            if _distance_to_go(state, sight.seat ^ 1) < _distance_to_go(state, sight.seat):
                return act.CEDE_TURN, "Your ally is nearer to an enemy frontier than you are."
            return act.KEEP_TURN, "You are at least as near to an enemy frontier as your ally."
        if self.daring:
            return bluff.by_thumb(state, sight.events, rng, self.daring), ""
        return bluff.by_equilibrium(state, sight.events, rng), ""

    def weigh(self, sight: Sight[DueSecoliState], planned: int, played: int, rng: Rng) -> Work[dict[int, list[float]]]:
        yield
        state, seat = sight.state, sight.seat
        if state.phase == MUSTER:
            return {played: [0.5 if state.game.in_teams else 1.0 / state.game.players] * state.game.players}
        if state.phase in (CLAIM, ANSWER):
            values = _duel_values(sight)
            choices = [played, planned] if values[planned] > values[played] + CLEAR_FLAGS else [played]
            return {action: _standing(state, seat, values[action]) for action in choices}
        after: dict[int, list[float]] = {}
        for action in (played, planned):
            twin = state.clone()
            twin.apply_trusted(action)
            after[action] = _standing(twin, seat, 0.0)
        return after if after[planned][seat] > after[played][seat] + CLEAR_CHANCE else {played: after[played]}

    def explain(self, sight: Sight[DueSecoliState], rating: Rating) -> Advice:
        if sight.state.phase in (CLAIM, ANSWER):
            return _duel_advice(sight, rating.best())
        return super().explain(sight, rating)


def _target(state: DueSecoliState) -> Order:
    field = state.field
    home = field.terms.land.to_frontier[field.terms.homes[state.player]]
    # A hit on a heavier unit only makes it faster.
    costs = [
        ((30 if field.places[unit] == CAMP else home[field.places[unit]]) + (0 if field.flags[unit] == 1 else 12), unit)
        for unit in field.distinct(field.enemies(state.player))
    ]
    unit = min(costs)[1]
    why = "One hit destroys this unit." if field.flags[unit] == 1 else "Weaken the unit that is nearest your frontier."
    return act.SHELL.action(unit), why


def _distance_to_go(state: DueSecoliState, seat: int) -> int:
    field = state.field
    goal = field.to_goal(seat)
    from_camp = min(goal[cell] for cell in field.terms.land.frontiers[field.terms.homes[seat]]) + 1
    return min([from_camp] + [goal[field.places[unit]] for unit in field.units(seat) if field.places[unit] >= 0])


def _standing(state: DueSecoliState, seat: int, bonus: float) -> list[float]:
    """A rough estimate from flags and ground, with `bonus` flags more for `seat`."""
    if state.is_terminal():
        return shares_of_victory(state)
    field, teams, seats = state.field, state.field.terms.teams, range(state.game.players)
    scores = [0.0] * (max(teams) + 1)
    for other in seats:
        if not field.is_out(other):
            scores[teams[other]] += 40.0 / (1 + _distance_to_go(state, other)) + (bonus if other == seat else 0.0)
            for unit in field.units(other):
                scores[teams[other]] += cup.worth(field.flags[unit])
    shares = chances_by_lead(scores, [not field.is_out(team) for team in range(len(scores))], LEAD_TO_DOUBLE)
    return [shares[teams[other]] for other in seats]


def _duel_values(sight: Sight[DueSecoliState]) -> dict[int, float]:
    state = sight.state
    if state.phase == CLAIM:
        return bluff.claim_values(state)
    return bluff.answer_values(state, _doubt(sight))


def _doubt(sight: Sight[DueSecoliState]) -> float:
    """The chance of a bluff that the strong bot acts on."""
    state = sight.state
    return bluff.suspicion(state, sight.events if bluff.departure(state, sight.events) else [], True)


def _duel_advice(sight: Sight[DueSecoliState], action: int) -> Advice:
    state = sight.state
    values, departure = _duel_values(sight), ""
    if state.phase == ANSWER:
        departure = bluff.departure(state, sight.events)
        why = f"The chance that this is a bluff is {percent(_doubt(sight))}."
    elif action == act.SHAKE_AGAIN:
        why = "Another shake may do better, and a 7 shoots a flag away."
    else:
        why = "It is a bluff." if act.CLAIM.number(action) > cup.TOTALS[state.cup()] else "Your dice bear it out."
    rows = [
        [state.game.action_name(choice).capitalize(), percent(share), f"{values[choice]:+.1f}"]
        for choice, share in zip(state.legal_actions(), bluff.equilibrium(state), strict=True)
        if share >= 0.01 or state.phase == ANSWER or choice == action
    ]
    words = [
        f"{state.game.action_name(action).capitalize()}.",
        why,
        departure or ("The choice is drawn by lot." if len(rows) > 1 else ""),
    ]
    return Advice(action, " ".join(words).strip(), [["Choice", "Equilibrium", "Flags gained"], *rows])


def easy(game: Game) -> Commander:
    return Commander(game, EASY, 0.1)


def normal(game: Game) -> Commander:
    return Commander(game, NORMAL, 0.35)


def strong(game: Game) -> Commander:
    return Commander(game, STRONG, 0.0)


BOTS: Final = Bots({"easy": easy, "normal": normal, "strong": strong}, rater=strong)
