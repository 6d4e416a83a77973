"""`python -m tools.store_puzzles SLUG` finds a game's puzzles, and stores them in its folder.

Each comes from another game between easy bots. Just one first action is right, it does not win at once, and the easy
bot would miss it. A game's `solver` proves that every other action loses the win. With a `goal`, less is proved: no
other action wins within the puzzle's number of moves, and none wins in fewer.
"""

import json
import sys
from importlib.resources import files
from pathlib import Path

from randolph_sim.analysis.simulation import play
from randolph_sim.bots.forcing import Forcing
from randolph_sim.bots.table import Table
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.play import records

PUZZLES = 8
FEWEST_CHOICES = 3
SEEDS = 500
EASY_TRIES = 4


def record_of(table):
    record = json.loads(records.write(table, ["human"] * table.game.players))
    record.pop("note", None)
    return record


def cut_short(played, cut):
    table = Table(played.game, played.seed, played.bots)
    for action in played.actions[:cut]:
        table.apply(action)
    return table


def puzzle_in(game, solver, seed, least_left):
    """The latest puzzle with at least so many actions of the game still to come."""
    played = play(game, "easy", seed)
    for cut in reversed(range(len(played.actions) - least_left)):
        table = cut_short(played, cut)
        state = table.state
        if state.is_chance_node() or len(state.legal_actions()) < FEWEST_CHOICES:
            continue
        winning = finish(solver.winning_moves(state.clone()))
        if winning is None:
            return None
        if len(winning) == 1 and winning != [played.actions[cut]] and not state.after(winning[0]).is_terminal():
            return {"winning": [game.action_name(winning[0])], "record": record_of(table)}
    return None


def solved_puzzles(slug, solver):
    game, found = catalog.load(slug, **solver.puzzle_options), []
    for seed in range(SEEDS):
        # Each is farther from the end than the last, and so harder.
        if len(found) < PUZZLES and (puzzle := puzzle_in(game, solver, seed, 1 + len(found) // 2)):
            found += [] if any(puzzle["record"]["moves"] == old["record"]["moves"] for old in found) else [puzzle]
    return found


def turn_starts(played):
    """Each position in which a turn begins, with the number of actions before it."""
    state, last, starts = played.game.new_state(), None, []
    for cut, action in enumerate(played.actions):
        if not state.is_chance_node() and state.player != last:
            starts.append((cut, state.clone()))
        last = state.player
        state.apply_trusted(action)
    return starts


def shortest_win(search, most):
    """In moves; 0 if none is proved."""
    for within in range(1, most + 1):
        wins = finish(search.wins([], within))
        if wins is not False:
            return within if wins else 0
    return 0


def only_way(goal, state, within):
    """The one first action that wins in time. Each verdict must fit the budget with nothing known, as on a board."""
    search = Forcing(goal, state)
    key = finish(search.attack([], within))
    others = [action for action in state.legal_actions() if action != key]
    if len(others) + 1 < FEWEST_CHOICES or any(finish(search.wins([other], within)) is not False for other in others):
        return None
    return key if finish(Forcing(goal, state).wins([key], within)) else None


def easy_finds(table, action):
    seat = table.state.player
    choices = (table.bots[seat].think(table.sight(seat), KeyedRandom(seed, 0)) for seed in range(EASY_TRIES))
    return any(finish(choice) == action for choice in choices)


def bounded_puzzle_in(game, goal, seed, lengths):
    """The longest puzzle near the game's end, of one of these lengths, with the work that its proof takes."""
    played, wins, spent = play(game, "easy", seed), [], 0
    for cut, state in reversed(turn_starts(played)):
        if not goal.suits(state):
            continue
        search = Forcing(goal, state)
        within = shortest_win(search, max(lengths))
        wins += [(within, search.visited, cut)] if within in lengths else []
        spent += search.visited
        if spent > goal.budget // 4:
            break
    for within, work, cut in sorted(wins, reverse=True):
        table = cut_short(played, cut)
        key = only_way(goal, table.state, within)
        if key is not None and not easy_finds(table, key):
            return within, work, {"winning": [game.action_name(key)], "within": within, "record": record_of(table)}
    return None


def bounded_puzzles(slug, goal):
    game, lengths, found = catalog.load(slug, 2, goal.variant), list(goal.lengths), []
    for seed in range(SEEDS):
        if lengths and (find := bounded_puzzle_in(game, goal, seed, lengths)):
            lengths.remove(find[0])
            found.append(find)
    return [puzzle for _, _, puzzle in sorted(found, key=lambda find: find[:2])]


def main(slug):
    spec = catalog.spec(slug)
    path = Path(str(files(catalog.package(slug)))) / "puzzles.json"
    if path.exists():
        sys.exit(f"{path.name} is there already, and may have been chosen with care. Delete it to start again.")
    found = bounded_puzzles(slug, spec.goal) if spec.goal else solved_puzzles(slug, spec.solver)
    lines = ",\n".join(json.dumps(puzzle) for puzzle in found)
    path.write_text(f"[\n{lines}\n]\n")
    print(f"{len(found)} puzzles")


if __name__ == "__main__":
    main(sys.argv[1])
