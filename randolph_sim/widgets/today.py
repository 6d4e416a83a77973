"""The top of the front page: the puzzle of the day, and the reader's last unfinished game. It starts no Python."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar

from randolph_sim.games.listing import listings
from randolph_sim.play import frames, lessons
from randolph_sim.play.puzzles import Attempt, puzzles_of
from randolph_sim.widgets import assets
from randolph_sim.widgets.macros import BOOK

T = TypeVar("T")

FOLDER = "_static/today"  # from the book's root


def rota(by_game: Mapping[str, Sequence[T]]) -> list[T]:
    """Every item once, in rounds. No two of a game are neighbours, nor first and last, unless it has over half."""
    largest_first = sorted(by_game.values(), key=len, reverse=True)
    items = [item for group in largest_first for item in group]
    rounds = max(map(len, largest_first), default=0)
    return [item for start in range(rounds) for item in items[start::rounds]]


def _attempts() -> dict[str, dict[int, Attempt]]:
    """By slug and number."""
    slugs = [game.slug for game in listings() if lessons.on_offer(game.slug)["puzzles"]]
    return {slug: {number: puzzle.attempt() for number, puzzle in enumerate(puzzles_of(slug), 1)} for slug in slugs}


def today() -> str:
    games = {game.slug: {"title": game.title, "page": f"chapters/{game.chapter}.html"} for game in listings()}
    puzzles = {
        slug: [{"game": slug, "number": number, "task": attempt.remark()} for number, attempt in attempts.items()]
        for slug, attempts in _attempts().items()
    }
    spec = json.dumps({"games": games, "puzzles": rota(puzzles), "pictures": FOLDER}, separators=(",", ":"))
    return BOOK.today(spec, [games[slug] for slug in puzzles], f"{FOLDER}/today.js")


def write_files(book: Path) -> None:
    """The script and the puzzles' pictures, if the book's front page asks for them."""
    if FOLDER not in (book / "index.html").read_text(encoding="utf-8"):
        return
    folder = book / FOLDER
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "today.js").write_text(assets.script("today"), encoding="utf-8")
    for slug, attempts in _attempts().items():
        for number, attempt in attempts.items():
            (folder / f"{slug}-{number}.svg").write_text(frames.scene_of(attempt.viewer()).svg(), encoding="utf-8")
