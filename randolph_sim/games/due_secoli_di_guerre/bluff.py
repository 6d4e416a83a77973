"""Playing the cup duel from one seat's knowledge: by the equilibrium, or by rule of thumb."""

from __future__ import annotations

from typing import Final

from randolph_sim.bots import regret
from randolph_sim.engine.game import Event
from randolph_sim.engine.rng import Rng, below
from randolph_sim.games.due_secoli_di_guerre import actions as act
from randolph_sim.games.due_secoli_di_guerre import cup
from randolph_sim.games.due_secoli_di_guerre.cup import HIGHEST, HIT, INITIATIVE, TOTALS, WAYS, Stage
from randolph_sim.games.due_secoli_di_guerre.rules import CLAIM, NOTHING, DueSecoliState

GOOD_THROW: Final = 8
TRUST: Final = 3.0  # a first opinion of a player weighs as much as this many cups shown
STRIKING: Final = 0.25  # a shift of opinion that is worth leaving the equilibrium for
LAST_DITCH: Final = "A retreat would open your frontier."


def stage_of(state: DueSecoliState) -> Stage:
    """As it was before the last shake, which may have shot a flag away."""
    flags = state.field.flags
    against = flags[state.fighters[1]] + (1 if seven_is_shown(state) else 0)
    return flags[state.fighters[0]], against, state.shakes_left, state.standing


def seven_is_shown(state: DueSecoliState) -> bool:
    return state.held[state.speaker()] == NOTHING


def stake(state: DueSecoliState, seat: int, enemy: int) -> float:
    total = 0.0
    for unit in state.field.involved(seat, enemy):
        total += cup.worth(state.field.flags[unit])
    return total


def record(events: list[Event], seat: int) -> tuple[int, int]:
    """How many of a seat's cups have been called, and how many of those were bluffs."""
    calls = [event.revealed for event in events if event.action == act.CALL and event.revealed[2] == seat]
    return len(calls), len([call for call in calls if TOTALS[call[0]] < call[1]])


def suspicion(state: DueSecoliState, events: list[Event], solved: bool) -> float:
    """The chance that the claim on the table is false, given how its speaker has behaved so far."""
    if seven_is_shown(state):
        return 1.0 if state.claim > HIT else 0.0
    first = cup.bluff_chance(stage_of(state), state.claim) if solved else _by_the_odds(state)
    if state.claim <= GOOD_THROW - 3:
        return first  # the record is of high claims, and says little about one that most throws bear out
    called, bluffs = record(events, state.speaker())
    return (TRUST * first + bluffs) / (TRUST + called)


def _by_the_odds(state: DueSecoliState) -> float:
    """Supposes that a player mostly tells the truth, and lies by as little as will do."""
    forced = sum(ways for total, ways in WAYS.items() if total <= state.standing and total != HIT)
    lies = 0.7 + (0.5 * forced if state.claim <= state.standing + 2 else 0.0)
    return lies / (lies + WAYS[state.claim])


def answer_values(state: DueSecoliState, false: float) -> dict[int, float]:
    """In flags, to the listener, if the claim is false with that chance."""
    speaker, listener, flags = state.speaker(), state.listener(), state.field.flags
    theirs, ours = stake(state, speaker, listener), stake(state, listener, speaker)
    values = {act.RETREAT: -INITIATIVE, act.CALL: false * (theirs + INITIATIVE) - (1 - false) * (ours + INITIATIVE)}
    if state.claim < HIGHEST:
        values[act.FIGHT_ON] = cup.edge(cup.opening(flags[state.fighters[1]], flags[state.fighters[0]], state.claim))
    return values


def claim_values(state: DueSecoliState) -> dict[int, float]:
    """In flags, to the speaker, against a listener who plays the equilibrium."""
    stage, total, values = stage_of(state), TOTALS[state.cup()], {}
    flags, against = stage[0], state.field.flags[state.fighters[1]]
    for claim in range(state.standing + 1, HIGHEST + 1):
        replies = cup.shares(stage, cup.listener_key(claim, total == HIT))
        called = cup.worth(against) + INITIATIVE if total >= claim else -cup.worth(flags) - INITIATIVE
        fought = replies[2] * cup.edge(cup.opening(against, flags, claim)) if claim < HIGHEST else 0.0
        values[act.CLAIM.of(claim)] = replies[0] * INITIATIVE + replies[1] * called - fought
    if state.shakes_left:
        values[act.SHAKE_AGAIN] = cup.edge((flags, against, state.shakes_left - 1, state.standing))
    return values


def equilibrium(state: DueSecoliState) -> list[float]:
    """The chance of each legal action."""
    if state.phase == CLAIM:
        return cup.shares(stage_of(state), cup.speaker_key(TOTALS[state.cup()]))
    return cup.shares(stage_of(state), cup.listener_key(state.claim, seven_is_shown(state)))


def departure(state: DueSecoliState, events: list[Event]) -> str:
    """Why the listener should leave the equilibrium, if there is a reason."""
    speaker, listener, field = state.speaker(), state.listener(), state.field
    if field.terms.land.to_frontier[field.terms.homes[listener]][field.places[state.fighters[0]]] <= 1:
        return LAST_DITCH
    if len(field.involved(speaker, listener)) + len(field.involved(listener, speaker)) > 2:
        return "More than two units are at stake."
    if not seven_is_shown(state):
        shift = suspicion(state, events, True) - cup.bluff_chance(stage_of(state), state.claim)
        if abs(shift) > STRIKING:
            return "This player has been caught bluffing before." if shift > 0 else "This player has been truthful."
    return ""


def by_equilibrium(state: DueSecoliState, events: list[Event], rng: Rng) -> int:
    why = "" if state.phase == CLAIM else departure(state, events)
    if not why:
        return state.legal_actions()[regret.draw(rng, equilibrium(state))]
    values = answer_values(state, suspicion(state, events, True))
    if why == LAST_DITCH:
        del values[act.RETREAT]
    return max(values, key=lambda action: values[action])


def by_thumb(state: DueSecoliState, events: list[Event], rng: Rng, daring: float) -> int:
    """`daring` is how often it bluffs without need, and how readily it calls."""
    if state.phase == CLAIM:
        total = TOTALS[state.cup()]
        if state.shakes_left and total < max(GOOD_THROW, state.standing + 1):
            return act.SHAKE_AGAIN
        claim = total if total > state.standing else state.standing + 1 + below(rng, 2)
        if claim < GOOD_THROW and rng.random() < daring:
            claim = GOOD_THROW + below(rng, 2)
        return act.CLAIM.of(min(claim, HIGHEST))
    false = suspicion(state, events, False)
    if false > 1.0 - daring * rng.random() - 0.25:
        return act.CALL
    if state.claim < GOOD_THROW - 1 + state.field.flags[state.fighters[1]]:
        return act.FIGHT_ON
    return act.CALL if rng.random() < false * daring * 2 else act.RETREAT
