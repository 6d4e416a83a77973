"""Why a touch on Top Secret's map plays no move."""

from randolph_sim.engine.words import plural
from randolph_sim.games.top_secret.rules import (
    AGENTS,
    BLAST,
    CASES,
    DUEL,
    MOST_IN_A_CITY,
    MOVE,
    NONE,
    PACK,
    PLACE,
    TopSecretState,
)
from randolph_sim.games.top_secret.world import CORNERS
from randolph_sim.scene.touch import Touch

PENDING = {
    PACK: "First pack your cases, with one of the buttons.",
    DUEL: "The duel comes first. Touch one of the large cards.",
    BLAST: "First touch one of your own agents to give up.",
}


def why_not(state: TopSecretState, touch: Touch, place: int | None) -> str:
    if state.phase == PLACE and place is not None:
        return "Your four cases go in four different cities." if place >= CORNERS else "A case must start in a city."
    if state.phase != MOVE:
        return PENDING.get(state.phase, "")
    kind, _, number = touch.sprite.partition("-")
    if touch.chosen:
        if kind in ("agent", "case"):
            standing = (state.agents if kind == "agent" else state.cases)[int(number)]
            place = place if standing == NONE else standing
        return "" if place is None else _why_not_there(state, touch.chosen[0], place)
    if kind == "agent" and int(number) // AGENTS != state.mover:
        return "That is a rival's agent. To attack it, move one of yours into its city."
    if kind == "case" and state.cases[int(number)] == NONE:
        return "That case has been delivered, and is out of play."
    if kind == "case" and state.cases[int(number)] not in state.team(state.mover):
        return "A case moves only with an agent. First bring one of yours to its city."
    if kind in ("agent", "case") and not state.steps:
        return "An extra step is only for the agent who won the duel."
    return "" if place is None else "First touch one of your agents, or a case beside one, and then a city."


def _why_not_there(state: TopSecretState, chosen: str, end: int) -> str:
    seat, number = state.mover, int(chosen.rpartition("-")[2])
    case, start = (number, state.cases[number]) if chosen.startswith("case") else (NONE, number)
    if end == start:
        return ""
    if end < CORNERS and end != state.game.goals[seat]:
        return "The only corner that you may enter is your goal, opposite your start."
    if end < CORNERS and case == NONE:
        return "Only an agent with a case may enter the goal. Touch the case, and not the agent."
    if end < CORNERS and case // CASES == seat and state.needs_foreign_case(seat):
        return "One of your first three cases must be another player's."
    steps, left = state.game.world.steps[start][end], state.allowance(start)
    if steps > left:
        return f"That is {plural(steps, 'step')} away, and this agent has only {left}."
    if end not in state.ways(start, state.enemies(seat)):
        return "No agent can pass through a city with an enemy in it. Stop there and fight, or go round."
    full = state.team(seat).count(end) >= MOST_IN_A_CITY
    return "No more than two of your agents may stay in one city." if full else ""
