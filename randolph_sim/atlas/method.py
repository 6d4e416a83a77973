"""The atlas's method: two experiments that fit any game."""

import math
from collections.abc import Container
from functools import partial
from typing import NamedTuple

from randolph_sim.analysis.studies import Batch, Row
from randolph_sim.bots.base import shares_of_victory
from randolph_sim.bots.table import FIRST_SEAT_STREAM, Table, make_bot
from randolph_sim.engine.game import CHANCE, TERMINAL, Game
from randolph_sim.engine.info import CAPPED
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish

LAPSE = 0.2  # the share of a careless player's decisions that are made at random
DUEL = "careful against careless"
EQUALS = "careless against careless"


class Log(NamedTuple):
    """A finished game. Bits measure its forks: a coin or a choice of two is one, a die 2.58."""

    table: Table
    decisions: int
    choice_bits: float
    chance_bits: float


def play(game: Game, level: str, careless: Container[int], seed: int) -> Log:
    """A game with one bot in every seat. In the `careless` seats, some of its decisions go to the random bot."""
    table = Table(game, seed, [make_bot(game, level) for _ in range(game.players)])
    state, blunderer = table.state, make_bot(game, "random")
    lapses = KeyedRandom(seed, FIRST_SEAT_STREAM + game.players)
    held = [game.wait] * game.players
    decisions, choice_bits, chance_bits = 0, 0.0, 0.0
    while (seat := state.player) != TERMINAL:
        action = finish(table.decide())
        if seat == CHANCE:
            chance_bits += entropy([weight for _, weight in state.chance_outcomes()])
        else:
            live = state.tick_ms() > 0
            # To wait, or to hold the same control for another tick, is no new decision.
            if action != game.wait and not (live and action == held[seat]):
                decisions += 1
                choice_bits += math.log2(len(state.legal_actions()))
                if seat in careless and lapses.random() < LAPSE:
                    action = finish(blunderer.think(table.sight(seat), lapses))
            held[seat] = action if live else game.wait
        table.apply(action)
    return Log(table, decisions, choice_bits, chance_bits)


def entropy(weights: list[int]) -> float:
    total = sum(weights)
    return math.fsum(weight / total * math.log2(total / weight) for weight in weights if weight)


def _duel(game: Game, level: str, both: list[list[int]], index: int, seed: int) -> Row:
    careful, careless = both[index % 2], both[1 - index % 2]
    log = play(game, level, careless, seed)
    return {"careful": shares_of_victory(log.table.state)[careful[0]], "decisions": log.decisions}


def _equals(game: Game, level: str, _index: int, seed: int) -> Row:
    log = play(game, level, range(game.players), seed)
    bits = log.chance_bits + log.choice_bits
    return {
        "first": shares_of_victory(log.table.state)[0],
        "decisions": log.decisions,
        "bits a decision": log.choice_bits / max(1, log.decisions),
        "luck": log.chance_bits / bits if bits else 0.0,
        "capped": float(log.table.state.ending == CAPPED),
    }


def batches(game: Game, level: str, size: int) -> dict[str, Batch]:
    duel = partial(_duel, game, level, game.rival_sides())
    return {DUEL: Batch(size, duel), EQUALS: Batch(size, partial(_equals, game, level))}
