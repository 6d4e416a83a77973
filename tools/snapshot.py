"""`python -m tools.snapshot FILE [SLUG…]` compares the games with a snapshot; with `--store` it writes one.

A snapshot is a hash for each aspect of each variant. Records, trained agents and stored studies rest on the usual ones,
and a test holds them still. `--all` adds the pictures, bots, hints and verdicts, to check a refactor against.
"""

import argparse
import hashlib
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.game import SPECTATOR, Game
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.scene.view import Step

SEED = 76
RANDOM_ACTIONS = 600
OBSERVED_EVERY = 7
DRAWN_EVERY = 61
BOT_ACTIONS = {"easy": 120, "normal": 40, "strong": 14}
HINTED_EVERY = 23
HINTS = 2

Facts = Iterator[tuple[str, object]]


def rules_facts(game: Game, drawn: bool) -> Facts:
    yield "actions", [game.wait, game.playback, *map(game.action_name, range(game.action_count))]
    yield "observations", game.observation_bounds()
    table, view = Table(game, SEED, [make_bot(game, "random")] * game.players), catalog.view_of(game)
    state, seen = table.state, table.state.masked(0)
    while not state.is_terminal() and len(table.actions) < RANDOM_ACTIONS:
        number, seat = len(table.actions), max(0, state.player)
        yield "chance", state.chance_outcomes()
        if number % OBSERVED_EVERY == 0:
            yield "actions", state.legal_actions()
            yield "observations", [state.observation(seat), state.public_observation()]
            yield "resampling", state.resample(seat, KeyedRandom(SEED, number)).observation(game.players - 1)
        if drawn and number % DRAWN_EVERY == 0:
            yield "pictures", [view.draw(state.masked(viewer), viewer, []).svg() for viewer in (seat, SPECTATOR)]
        if drawn and number % OBSERVED_EVERY == 0 and state.player >= 0:
            moves = view.moves(state.masked(seat), seat)
            yield (
                "controls",
                [view.prompt(state.masked(seat), seat), [(m.action, [t.id for t in m.path]) for m in moves]],
            )
        action = finish(table.decide())
        event = state.event(action, 0)
        table.apply(action)
        step = Step(seen, event, state.masked(0))
        seen = step.after
        yield "logs", view.narrate(step)
    yield "games", [table.actions, state.ending, state.returns()]


def bot_facts(game: Game) -> Facts:
    for level, count in BOT_ACTIONS.items():
        table = Table(game, SEED, [make_bot(game, level) for _ in range(game.players)])
        chosen = hints = 0
        while not table.state.is_terminal() and chosen < count:
            state = table.state
            action, choice = finish(table.decide()), state.player >= 0
            chosen += choice
            timeless = not (state.undecided() and state.tick_ms())
            if level == "easy" and choice and timeless and chosen % HINTED_EVERY == 3 and hints < HINTS:
                hints += 1
                advice = finish(catalog.adviser_of(game)(table.sight(state.player), table.hint_rng()))
                yield "hints", [advice.action, advice.reason, advice.odds]
                verdict = finish(catalog.judge_of(game)(table.sight(state.player), action, table.hint_rng()))
                yield "verdicts", [verdict.best, verdict.with_best, verdict.with_played, verdict.proven]
            table.apply(action)
        yield level, table.actions


def snapshot(slug: str, everything: bool = False) -> dict[str, str]:
    info, hashes = catalog.info(slug), defaultdict(hashlib.sha256)
    for variant in info.variants:
        counts = info.player_counts(variant)
        for players in sorted({counts[0], counts[:4][-1]}):
            game = catalog.load(slug, players, variant.name)
            thinks = everything and players == counts[0] and variant in (info.variants[0], info.variants[-1])
            for aspect, fact in [*rules_facts(game, everything), *(bot_facts(game) if thinks else ())]:
                hashes[f"{variant.name}: {aspect}"].update(json.dumps(fact).encode())
    return {name: total.hexdigest()[:8] for name, total in hashes.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("slugs", nargs="*")
    parser.add_argument("--store", action="store_true")
    parser.add_argument("--all", action="store_true")
    arguments = parser.parse_intermixed_args()
    stored = json.loads(arguments.file.read_text()) if arguments.file.exists() else {}
    found = {slug: snapshot(slug, arguments.all) for slug in arguments.slugs or catalog.slugs()}
    if arguments.store:
        lines = [f"{json.dumps(slug)}: {json.dumps(hashes)}" for slug, hashes in sorted((stored | found).items())]
        arguments.file.write_text("{\n" + ",\n".join(lines) + "\n}\n")
        return 0
    changed = [
        f"{slug}, {name}" for slug in found for name in found[slug] if found[slug][name] != stored[slug].get(name)
    ]
    print("\n".join(changed) or "Nothing has changed.")
    return bool(changed)


if __name__ == "__main__":
    sys.exit(main())
