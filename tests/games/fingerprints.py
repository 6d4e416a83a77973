"""Prints the opening of one seeded game at each level of each game, for comparing two builds."""

import json

import randolph_sim as rs
from randolph_sim.bots.base import LEVELS
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.cli.commands import build_kind
from randolph_sim.engine.work import finish
from tests.support import SLUGS

ACTIONS = {"random": 5000, "easy": 150, "normal": 40, "strong": 12}


def opening(game, seats, seed, actions):
    table = Table(game, seed, [make_bot(game, name) for name in seats])
    while not table.state.is_terminal() and len(table.actions) < actions:
        table.apply(finish(table.decide()))
    return [game.action_name(action) for action in table.actions]


def fingerprints(slugs=SLUGS):
    games = [rs.load(slug) for slug in slugs]
    seed = 2**52 + 76
    return {
        f"{game.slug} {level}": opening(game, [level] * game.players, seed, ACTIONS[level])
        for game in games
        for level in LEVELS
    }


if __name__ == "__main__":
    print(json.dumps({"build": build_kind(), "games": fingerprints()}))
