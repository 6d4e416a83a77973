"""What Top Secret's log says. It outlasts a turn at the screen, so it holds no secret, even for its owner."""

from collections.abc import Callable

from randolph_sim.engine.words import in_words, plural
from randolph_sim.games.top_secret.rules import (
    BLAST,
    BOMB,
    CARD,
    CASES,
    DUEL,
    END_TURN,
    FAVOURED,
    LETTERS,
    LOT,
    NONE,
    PACK,
    PLACE,
    POST,
    SEND_AGENT,
    THROW,
    THROWS,
    TopSecretState,
)
from randolph_sim.games.top_secret.world import CORNERS
from randolph_sim.scene.view import Step

Namer = Callable[[int], str]


def content_name(content: int) -> str:
    return "the bomb" if content == BOMB else plural(content, "secret")


def case_name(case: int, name: Namer) -> str:
    return f"{name(case // CASES)}'s {LETTERS[case % CASES]}"


def place_name(state: TopSecretState, place: int) -> str:
    return state.game.world.names[place] if place >= CORNERS else f"the {state.game.world.names[place]} base"


def cards_shown(step: Step[TopSecretState]) -> list[int]:
    """The attacker's and the defender's, if this step turned them over."""
    return [CARD.number(action) for action in step.event.revealed] if step.before.phase == DUEL else []


def route(state: TopSecretState, action: int, name: Namer) -> str:
    start, end, case = state.game.move_of(action)
    load = "" if case == NONE else f" with {case_name(case, name)}"
    return f"from {place_name(state, start)} to {place_name(state, end) if end >= CORNERS else 'the goal'}{load}"


def narrate(step: Step[TopSecretState], name: Namer) -> str:
    out = [seat for seat in range(step.before.game.players) if step.before.team(seat) and not step.after.team(seat)]
    return " ".join([_action(step, name), *(f"{name(seat)} has no agent left, and is out." for seat in out)])


def _action(step: Step[TopSecretState], name: Namer) -> str:
    before, action, after = step.before, step.event.action, step.after
    if before.phase == LOT and len(before.game.starters) == 1:
        return f"{name(after.mover)} begins, so that {name(FAVOURED)}, who is bound for the empty corner, moves last."
    if before.phase == LOT:
        return f"The lot falls on {name(after.mover)}, who begins."
    if before.phase == THROW:
        return f"{name(before.mover)} throws {sum(THROWS[action]) or 'two blanks'}."
    who = name(before.player)
    if before.phase == PACK:
        return f"{who} packs four cases."
    if before.phase == PLACE:
        case = before.next_to_place()
        return f"{who} puts {LETTERS[case % CASES]} in {place_name(after, after.cases[case])}."
    if before.phase == POST:
        return f"{who} posts {'an' if action == SEND_AGENT else 'no'} agent in the empty corner."
    if before.phase == DUEL:
        return _duel(step, name)
    if before.phase == BLAST:
        return f"{who} gives up an agent in {place_name(before, before.game.losses.part(action))}."
    if action == END_TURN:
        return f"{who} stops."
    line = f"{who} goes {route(before, action, name)}"
    if not step.event.revealed:
        return f"{line}, and challenges {name(after.defender)}." if after.phase == DUEL else f"{line}."
    lost = (len(before.team(before.mover)) + 1) // 2
    harm = f" It costs {plural(lost, 'agent')}." if step.event.revealed[0] == BOMB else ""
    return f"{line}: {content_name(step.event.revealed[0])}!{harm}"


def _duel(step: Step[TopSecretState], name: Namer) -> str:
    before, cards = step.before, cards_shown(step)
    if not cards:
        return f"{name(before.player)} lays a card face down."
    loser, card = (before.defender, cards[1]) if cards[0] >= cards[1] else (before.mover, cards[0])
    fate = "is lost" if card else "escapes to base"
    return f"{name(before.mover)} shows {cards[0]}, {name(before.defender)} {cards[1]}. {name(loser)}'s agent {fate}."


def short_of_ten(state: TopSecretState, name: Namer) -> str:
    winner, *others = state.winners
    if others:
        return f"{in_words([name(seat) for seat in state.winners])} win. Nobody can reach ten."
    rivals = [seat for seat in range(state.game.players) if seat != winner and state.team(seat)]
    if any(state.score(seat) == state.score(winner) for seat in rivals):
        return f"{name(winner)} wins, with the most agents. Nobody can reach ten."
    return f"{name(winner)} wins, with the most secrets. Nobody can reach ten."


def tray_lines(state: TopSecretState, last: Step[TopSecretState] | None, name: Namer) -> list[str]:
    """Beside the dice."""
    if state.is_terminal():
        return ["Game over"]
    if state.phase == THROW:
        return [f"{name(last.before.mover)} is done" if last else "Next turn", f"{name(state.mover)} to throw"]
    steps = plural(state.steps, "step")
    left = f"{steps}, {state.bonus} extra" if state.bonus else f"{steps} left"
    return [f"{name(state.mover)} threw {sum(THROWS[state.throw])}", left]
