"""What the cells' worker calls. It makes the package whole, as far as a browser allows."""

import importlib
import json
import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from randolph_sim.cells.runner import Runner
from randolph_sim.errors import RandolphError
from randolph_sim.games import listing

HERE = os.path.dirname(__file__)  # noqa: PTH120 - pathlib is slow to import
GAMES = "randolph_sim.games"
WIDGET = "randolph_sim.widgets.board"


class GameFetcher:
    """Fetches a game when it is first imported."""

    def __init__(self, fetch_game: Callable[[str], str]) -> None:
        self._fetch_game = fetch_game
        self._unfetched = {f"{GAMES}.{slug.replace('-', '_')}": slug for slug, *_ in _stored_listings()}
        for package in self._unfetched:
            # The catalog knows a game by this file, which the game's archive will replace.
            folder = f"{HERE}/../games/{package.rpartition('.')[2]}"
            os.mkdir(folder)  # noqa: PTH102
            open(f"{folder}/spec.py", "x").close()  # noqa: PTH123

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if slug := self._unfetched.get(name):
            if failure := self._fetch_game(slug):
                advice = "Check the connection, and press Run again."
                raise RandolphError(f"The game {slug} could not be fetched ({failure}). {advice}")
            del self._unfetched[name]
            importlib.invalidate_caches()
        return None


def _board(slug: str, **setup: object) -> object:
    from randolph_sim.cells.board import Board

    return Board(slug, **setup)


def _listings() -> list[object]:
    return [listing.Listing(*fields) for fields in _stored_listings()]


def _stored_listings() -> list[list[Any]]:
    with open(f"{HERE}/games.json", encoding="utf-8") as file:  # noqa: PTH123
        stored: list[list[Any]] = json.load(file)
    return stored


def _stand_in() -> None:
    """For the widget, which needs Jupyter, and for the list of games, which would fetch them all."""
    vars(listing)["listings"] = _listings
    widget = sys.modules[WIDGET] = ModuleType(WIDGET)
    vars(widget)["Board"] = _board


def connect(post: Callable[[str], None], fetch_game: Callable[[str], str]) -> Callable[[str, str], str]:
    """Returns what answers a message on a channel. `fetch_game` unpacks a game, or says why it cannot."""
    sys.meta_path.insert(0, GameFetcher(fetch_game))
    _stand_in()
    runner = Runner(lambda piece: post(json.dumps(piece)))
    sys.modules["__main__"] = runner.module  # where pickle and dataclasses look for a cell's classes

    def handle(channel: str, message_json: str) -> str:
        message = json.loads(message_json)
        if channel == "run":
            post(json.dumps({"kind": "start", "run": message["run"]}))
            return json.dumps({"run": message["run"], "finished": runner.run(**message)})
        if channel == "close":
            runner.close(message)
            return "{}"
        return json.dumps(runner.answer(channel, message))

    return handle
