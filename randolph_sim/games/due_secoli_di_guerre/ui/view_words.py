"""What the board of Due Secoli di Guerre says: the log, and the lines beside the cup."""

from collections.abc import Callable

from randolph_sim.engine.game import HIDDEN
from randolph_sim.engine.words import plural
from randolph_sim.games.due_secoli_di_guerre import actions as act
from randolph_sim.games.due_secoli_di_guerre.cup import HIT, TOTALS
from randolph_sim.games.due_secoli_di_guerre.field import CAMP, GONE, MARCH, REDEPLOY
from randolph_sim.games.due_secoli_di_guerre.rules import FIRE, LOT, SHAKE, DueSecoliState
from randolph_sim.scene.view import Step

Namer = Callable[[int], str]


def place_name(state: DueSecoliState, place: int) -> str:
    return "camp" if place == CAMP else state.game.land.names[place]


def unit_name(state: DueSecoliState, unit: int) -> str:
    place = state.field.places[unit]
    return f"{state.field.flags[unit]}-flag unit {'in' if place == CAMP else 'on'} {place_name(state, place)}"


def mix_name(mix: list[int]) -> str:
    return f"{mix[0]} light, {mix[1]} medium, {mix[2]} heavy"


def lost(step: Step[DueSecoliState]) -> list[int]:
    return [
        unit for unit, place in enumerate(step.after.field.places) if place == GONE != step.before.field.places[unit]
    ]


def narrate(step: Step[DueSecoliState], name: Namer) -> str:
    before, after = step.before, step.after
    lines = [_action(step, name)]
    if before.phase <= REDEPLOY and lost(step):
        lines.append(f"{plural(len(lost(step)), 'unit')} had no way back, and surrendered.")
    for seat in range(before.game.players):
        if after.field.is_out(seat) and not before.field.is_out(seat):
            spoils = f", and {name(before.player)} takes over the army" if before.phase == MARCH else ""
            lines.append(f"{name(seat)} is out{spoils}.")
    if after.phase == SHAKE and before.phase <= REDEPLOY:
        attacker, defender = after.fighters
        lines.append(
            f"{name(after.speaker())}'s {unit_name(after, attacker)} attacks "
            f"{name(after.listener())}'s {unit_name(after, defender)}."
        )
    return " ".join(line for line in lines if line)


def _action(step: Step[DueSecoliState], name: Namer) -> str:
    before, action = step.before, step.event.action
    if action == HIDDEN or action in act.DICE:
        return _throw(step, name)
    who = name(before.player)
    if action in before.game.moves:
        unit, place = before.game.move_of(action)
        shed = before.field.flags[unit] - step.after.field.flags[unit] if unit not in lost(step) else 0
        route = f"{place_name(before, before.field.places[unit])} to {place_name(before, place)}"
        return f"{who} moves {route}" + (f", shedding {plural(shed, 'flag')}." if shed else ".")
    if action in act.ATTACK:
        return ""
    if action in act.SHELL:
        unit = act.SHELL.part(action)
        harm = "destroys" if lost(step) else "hits"
        return f"The shell {harm} {name(before.field.owners[unit])}'s {unit_name(before, unit)}."
    if action == act.CALL:
        total = TOTALS[step.event.revealed[0]]
        truth = "no bluff" if total >= before.claim else "a bluff"
        return (
            f"{who} calls, and sees {total}: {truth}! {name(step.after.loser)} loses {plural(len(lost(step)), 'unit')}."
        )
    if action in act.MUSTER:
        return f"{who} musters {mix_name(act.MIXES[act.MUSTER.part(action)])}."
    if action in act.CLAIM:
        return f"{who} claims {act.CLAIM.number(action)}."
    return {
        act.DONE: f"{who} halts." if before.phase == MARCH else f"{who} has regrouped.",
        act.ADVANCE: f"{who} sends the army forward.",
        act.RETREAT: f"{who} retreats.",
        act.FIGHT_ON: f"{who} fights on, and takes the cup.",
        act.KEEP_TURN: f"{who} keeps the turn.",
        act.CEDE_TURN: f"{who} gives the turn to {name(before.player ^ 1)}.",
    }.get(action, "")


def _throw(step: Step[DueSecoliState], name: Namer) -> str:
    before, action = step.before, step.event.action
    if before.phase == LOT:
        begins = f" {name(step.after.mover)} begins." if step.after.phase != LOT else ""
        return f"{name(before.mover)} shakes {TOTALS[action]}.{begins}"
    if before.phase == FIRE:
        return f"{name(before.mover)} fires: {TOTALS[action]}, {'a hit!' if TOTALS[action] == HIT else 'a miss.'}"
    if action == HIDDEN or TOTALS[action] != HIT:
        # The log outlasts a turn at the screen, so it never holds a secret, even for its owner.
        return f"{name(before.speaker())} shakes the cup."
    harm = "the unit is destroyed" if lost(step) else f"{name(before.listener())} loses a flag"
    return f"{name(before.speaker())} shows a 7: {harm}."


def cup_lines(state: DueSecoliState, last: Step[DueSecoliState] | None, name: Namer) -> tuple[int, list[str]]:
    """The throw that the viewer sees in the cup, negative if none, and up to three lines about it."""
    if last is None:
        return state.shown, ["The cup", "A 7 is a hit."]
    before, action = last.before, last.event.action
    if before.phase in (LOT, FIRE):
        hit = "A hit!" if TOTALS[action] == HIT else "A miss."
        verb, remark = ("fires", hit) if before.phase == FIRE else ("shakes", "Highest begins.")
        return action, [f"{name(before.mover)} {verb} {TOTALS[action]}", remark]
    if action == act.CALL:
        total = TOTALS[last.event.revealed[0]]
        truth = "No bluff!" if total >= before.claim else "A bluff!"
        return last.event.revealed[0], [
            truth,
            f"Claimed {before.claim}, had {total}.",
            f"{name(last.after.victor)} wins.",
        ]
    if action == act.RETREAT:
        return HIDDEN, [f"{name(before.player)} retreats", "The cup stays shut."]
    return last.after.shown, [f"{name(before.speaker())} shows a 7", "The unit is lost."]


def duel_lines(state: DueSecoliState, name: Namer) -> tuple[int, list[str]]:
    who = name(state.speaker())
    beat = [f"Must beat {state.standing}."] if state.standing > 1 else []
    if state.phase == SHAKE:
        return HIDDEN, [f"{who} shakes…", *beat]
    throw = state.cup()
    if state.claim > state.standing:
        shakes = state.field.flags[state.fighters[0]] - state.shakes_left
        seen = [f"The cup holds {TOTALS[throw]}."] if throw >= 0 else ["True, or a bluff?"]
        return throw, [f"{who} claims {state.claim}", f"After {plural(shakes, 'shake')}.", *seen]
    title = f"{who} has {TOTALS[throw]}" if throw >= 0 else f"{who} looks…"
    return throw, [title, f"{plural(state.shakes_left, 'shake')} left.", *beat]
