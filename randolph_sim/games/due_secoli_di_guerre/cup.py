"""The cup: two dice, and the duel that is fought with them, as a game small enough to solve.

The model is one unit against one. Whether a player shakes again is public, and a shake wipes out the last one, so the
duel falls into stages of one shake each, which are solved from the last to the first.
"""

from __future__ import annotations

import json
from typing import Any, Final

from randolph_sim.bots import regret
from randolph_sim.bots.regret import Strategy, Tree
from randolph_sim.engine.maps import shipped
from randolph_sim.engine.work import finish

HIT: Final = 7
LOWEST: Final = 2
HIGHEST: Final = 12
NO_CLAIM: Final = LOWEST - 1
MOST_FLAGS: Final = 3
THROWS: Final = [(high, low) for high in range(1, 7) for low in range(1, high + 1)]
TOTALS: Final = [high + low for high, low in THROWS]
WAYS: Final = {total: 6 - abs(total - HIT) for total in range(LOWEST, HIGHEST + 1)}

INITIATIVE: Final = 3.0  # what winning a fight, and with it a whole turn, is worth in flags
ITERATIONS: Final = 500
PARTS: Final = 1000  # stored chances are in thousandths

# The speaker's flags, the listener's, the shakes left after this one, and the claim to beat
Stage = tuple[int, int, int, int]


def worth(flags: int) -> float:
    """A unit is worth its flags, and one more for being there at all."""
    return flags + 1.0 if flags else 0.0


def opening(flags: int, against: int, claim: int = NO_CLAIM) -> Stage:
    return flags, against, flags - 1, claim


def stage_name(stage: Stage) -> str:
    return f"{stage[0]}v{stage[1]} left {stage[2]} over {stage[3]}"


def stages() -> list[Stage]:
    """Each comes after all those that it can lead to."""
    return [
        (flags, against, left, claim)
        for claim in range(HIGHEST - 1, NO_CLAIM - 1, -1)
        for flags in range(1, MOST_FLAGS + 1)
        for left in range(flags)
        for against in range(1, MOST_FLAGS + 1)
    ]


def speaker_key(total: int) -> str:
    """The choices are each higher claim and then, if one is left, another shake."""
    return str(total)


def listener_key(claim: int, shown: bool) -> str:
    """The choices are to retreat, to call and, below 12, to fight on. A seven has been `shown`."""
    return f"{claim}{'!' if shown else '?'}"


def _add_stage(tree: Tree, stage: Stage, speaker: int, prefix: str, onward: dict[tuple[int, Stage], int]) -> int:
    """`onward` has the node of each later stage, by its speaker."""
    flags, against, left, standing = stage
    sign, outcomes = 1.0 if speaker == 0 else -1.0, []
    answers: dict[tuple[int, bool, bool], int] = {}
    for total, ways in WAYS.items():
        shown = total == HIT
        remaining = against - 1 if shown else against
        routed = sign * (worth(flags) + INITIATIVE)
        if remaining == 0:
            outcomes.append((tree.leaf(routed), ways))
            continue
        choices = []
        for claim in range(standing + 1, HIGHEST + 1):
            case = (claim, shown, total >= claim)
            if case not in answers:
                called = routed if total >= claim else -sign * (worth(remaining) + INITIATIVE)
                replies = [tree.leaf(routed - sign * worth(remaining)), tree.leaf(called)]
                if claim < HIGHEST:
                    replies.append(onward[1 - speaker, opening(remaining, flags, claim)])
                answers[case] = tree.decision(1 - speaker, prefix + listener_key(claim, shown), replies)
            choices.append(answers[case])
        if left:
            choices.append(onward[speaker, (flags, remaining, left - 1, standing)])
        outcomes.append((tree.decision(speaker, prefix + speaker_key(total), choices), ways))
    return tree.chance(outcomes)


def solve_stage(stage: Stage, values: dict[Stage, float]) -> dict[str, Any]:
    """Its value to the speaker and its strategies, as they are stored, given the `values` of the later stages."""
    tree, onward = Tree(), {}
    flags, against, left, standing = stage
    for remaining in range(max(1, against - 1), against + 1):
        if left:
            again = (flags, remaining, left - 1, standing)
            onward[0, again] = tree.leaf(values[again])
        for claim in range(standing + 1, HIGHEST):
            reply = opening(remaining, flags, claim)
            onward[1, reply] = tree.leaf(-values[reply])
    _add_stage(tree, stage, 0, "", onward)
    strategy = finish(regret.solve(tree, ITERATIONS))
    # No solver's speaker lies about a seven that is on show, so its listener never learns to call that. People may.
    for claim in range(HIT + 1, HIGHEST + 1):
        if listener_key(claim, True) in strategy:
            strategy[listener_key(claim, True)] = [0.0, 1.0, 0.0] if claim < HIGHEST else [0.0, 1.0]
    return {"value": round(regret.value(tree, strategy), 5), **{key: _packed(row) for key, row in strategy.items()}}


def solution_text() -> str:
    """The content of equilibrium.json."""
    values: dict[Stage, float] = {}
    lines = []
    for stage in stages():
        solved = solve_stage(stage, values)
        values[stage] = solved["value"]
        lines.append(f'"{stage_name(stage)}":{json.dumps(solved, separators=(",", ":"))}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _packed(shares: list[float]) -> str:
    parts = [int(share * PARTS + 0.5) for share in shares]
    parts[parts.index(max(parts))] += PARTS - sum(parts)
    return " ".join(str(part) for part in parts)


_STORED: Final[dict[str, Any]] = {}


def stored(stage: Stage) -> Any:
    if not _STORED:
        _STORED.update(shipped("randolph_sim.games.due_secoli_di_guerre", "equilibrium.json"))
    return _STORED[stage_name(stage)]


def shares(stage: Stage, key: str) -> list[float]:
    return [int(part) / PARTS for part in stored(stage)[key].split()]


def edge(stage: Stage) -> float:
    """What the speaker expects to gain from here on, in flags."""
    return float(stored(stage)["value"]) - worth(stage[0]) + worth(stage[1])


def bluff_chance(stage: Stage, claim: int) -> float:
    """That a claim about unseen dice is false, from a speaker who plays the equilibrium or, very rarely, at random."""
    false, every = 0.0, 0.0
    for total, ways in WAYS.items():
        if total != HIT:
            weight = ways * (shares(stage, speaker_key(total))[claim - stage[3] - 1] + 1.0 / PARTS)
            every += weight
            if total < claim:
                false += weight
    return false / every


def whole_duel(flags: int, against: int) -> tuple[Tree, Strategy]:
    """Every stage in one tree with the stored strategies, so that exploitability is that of the whole duel."""
    tree, strategy = Tree(), {}
    onward: dict[tuple[int, Stage], int] = {}
    most = [flags, against]
    for stage in stages():
        for speaker in range(2):
            if stage[0] <= most[speaker] and stage[1] <= most[1 - speaker]:
                prefix = f"{speaker} {stage_name(stage)} "
                onward[speaker, stage] = _add_stage(tree, stage, speaker, prefix, onward)
                strategy.update({prefix + key: shares(stage, key) for key in stored(stage) if key != "value"})
    tree.chance([(onward[0, opening(flags, against)], 1)])
    return tree, strategy
