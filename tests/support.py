"""What the tests of games share: the toys, every way to set a game up, and stored games."""

import contextlib
import functools
import json
import os
from pathlib import Path

import pytest

import randolph_sim.games
from randolph_sim.games import catalog
from randolph_sim.play import records
from randolph_sim.play.match import Match

TOYS = Path(__file__).parent / "toys"
STORED = Path(__file__).parent / "games" / "stored"
SLUGS = catalog.slugs()
MOST_COUNTS = 10
FINGER_PIXELS = 44
PHONE_PICTURE = (346, 318)  # a chapter's room for it at 360 by 640 px, over one row of choices
TABLET_PICTURE = (700, 495)  # the least room for a picture in a chapter at 768 by 1024 px, either way up


def lacking(tool):
    if os.environ.get("CI"):
        pytest.fail(f"CI needs {tool}", pytrace=False)
    pytest.skip(f"needs {tool}")


@contextlib.contextmanager
def toys_added():
    catalog.add_folder(TOYS)
    try:
        yield
    finally:
        randolph_sim.games.__path__.remove(str(TOYS))


def setups(slugs):
    """Every variant at every player count. Quick tests have the lowest count, and the first variant's highest.

    Of a long range of counts, the two lowest, the middle one and the highest stand for all.
    """
    for slug in slugs:
        info = catalog.info(slug)
        for variant in info.variants:
            counts = info.player_counts(variant)
            usual = [counts[0], counts[-1]] if variant is info.variants[0] else counts[:1]
            for players in (
                counts if len(counts) <= MOST_COUNTS else [*counts[:2], counts[len(counts) // 2], counts[-1]]
            ):
                marks = [] if players in usual else [pytest.mark.slow]
                yield pytest.param((slug, players, variant.name), id=f"{slug}-{variant.name}-{players}", marks=marks)


def untimed(slug):
    """The options that switch a game's clock off, for tests that cannot wait for it."""
    return {option.name: False for option in catalog.info(slug).options if option.name == "clock"}


@functools.cache
def live_games():
    return [slug for slug in SLUGS if catalog.bots_of(catalog.load(slug)).forecast]


def for_children():
    return [slug for slug in SLUGS if catalog.spec(slug).view.for_children]


def stored_games(slug):
    """By ending: a record, and the returns and last observation that it gave when it was stored."""
    return json.loads((STORED / f"{slug}.json").read_text())


def stored_record(slug, ending):
    return records.read(json.dumps(stored_games(slug)[ending]["record"]))


def play(state, *moves):
    for move in moves:
        state.apply_action(state.string_to_action(move))
    return state


def played(game, *moves):
    return play(game.new_state(), *moves)


def legal_in_order(state, start=""):
    """The names of the legal actions that begin with `start`."""
    return [name for name in map(state.action_to_string, state.legal_actions()) if name.startswith(start)]


def legal(state, start=""):
    return set(legal_in_order(state, start))


def undone(match):
    """A copy of a match with its last move taken back."""
    copy = Match(records.read(match.record()))
    copy.undo()
    return copy
