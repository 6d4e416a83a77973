"""`python -m tools.store_puzzles SLUG` finds a game's puzzles with its solver, and stores them in its folder.

A puzzle comes from a game between easy bots. Just one move wins, not at once, and the easy bot would miss it.
"""

import json
import sys
from importlib.resources import files
from pathlib import Path

from randolph_sim.analysis.simulation import play
from randolph_sim.bots.table import Table
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.play import records

PUZZLES = 8
FEWEST_CHOICES = 3
SEEDS = 500


def puzzle_in(game, solver, seed, least_left):
    """The latest puzzle with at least so many actions of the game still to come."""
    played = play(game, "easy", seed)
    for cut in reversed(range(len(played.actions) - least_left)):
        table = Table(game, seed, played.bots)
        for action in played.actions[:cut]:
            table.apply(action)
        state = table.state
        if state.is_chance_node() or len(state.legal_actions()) < FEWEST_CHOICES:
            continue
        winning = finish(solver.winning_moves(state.clone()))
        if winning is None:
            return None
        if len(winning) == 1 and winning != [played.actions[cut]]:
            record = json.loads(records.write(table, ["human"] * game.players))
            state.apply_action(winning[0])
            if not state.is_terminal():
                return {"winning": [game.action_name(winning[0])], "record": record}
    return None


def main(slug):
    solver = catalog.spec(slug).solver
    path = Path(str(files(catalog.package(slug)))) / "puzzles.json"
    if path.exists():
        sys.exit(f"{path.name} is there already, and may have been chosen with care. Delete it to start again.")
    game, found = catalog.load(slug, **solver.puzzle_options), []
    for seed in range(SEEDS):
        # Each is farther from the end than the last, and so harder.
        if len(found) < PUZZLES and (puzzle := puzzle_in(game, solver, seed, 1 + len(found) // 2)):
            puzzle["record"].pop("note", None)
            found += [] if any(puzzle["record"]["moves"] == old["record"]["moves"] for old in found) else [puzzle]
    lines = ",\n".join(json.dumps(puzzle) for puzzle in found)
    path.write_text(f"[\n{lines}\n]\n")
    print(f"{len(found)} puzzles")


if __name__ == "__main__":
    main(sys.argv[1])
