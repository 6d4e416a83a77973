"""Each seat's chance of winning Derby, exact beside simulated."""

from collections.abc import Sequence
from functools import partial

from randolph_sim.engine.info import Setup
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.words import SEAT_NAMES
from randolph_sim.engine.work import Work
from randolph_sim.games._luck.bots import played_out
from randolph_sim.games.derby.chain import Chain
from randolph_sim.games.derby.rules import INFO, PIECES, TRACK, Derby
from randolph_sim.stats.experiments import Experiment, Measure, Odds, quick

OPTIONS = ["track", "extra_boards", "goal"]
MOST_POSITIONS = 40_000


def _on_track(game: Derby, track: int, players: int) -> Derby:
    options = {**{name: game.options[name] for name in OPTIONS}, "track": track}
    return Derby(Setup(INFO, players, game.variant, options))


def chain_of(game: Derby) -> Chain:
    return Chain(game.length, game.players, game.goal)


def opening_chances(game: Derby) -> Work[list[float]]:
    """Each seat's chance of winning alone, the chance of a tie, and each seat's of winning alone or in a tie."""
    chain, seats = chain_of(game), game.players
    yield from chain.solve()
    outlook = chain.outlook([game.length] * PIECES, [0] * seats, 0)
    return outlook[:seats] if game.goal else [*outlook[:seats], 1 - sum(outlook[:seats]), *outlook[seats : 2 * seats]]


def _trial(game: Derby, rng: Rng) -> Sequence[float]:
    winners, seats = played_out(game.new_state(), rng).winners, range(game.players)
    alone = [winners == [seat] for seat in seats]
    return alone if game.goal else [*alone, len(winners) > 1, *(seat in winners for seat in seats)]


def _seats(game: Derby, players: int) -> Experiment:
    """A track that is too long to solve is only simulated. The usual one is shortened instead, and says so."""
    usual = game.length == INFO.option("track").default
    for track in range(TRACK.of(game), 1, -1):
        solved = _on_track(game, track, players)
        solvable = chain_of(solved).size() <= MOST_POSITIONS
        if solvable or not usual:
            break
    names = {f"seat {seat} wins alone": f"{SEAT_NAMES[seat]} wins alone" for seat in range(players)}
    if not game.goal:
        names["a tie"] = "A tie"
        names |= {f"seat {seat} wins or ties": f"{SEAT_NAMES[seat]} wins or ties" for seat in range(players)}
    note = f" on {solved.length} squares ({game.length} are too many to solve)" if solved.length < game.length else ""
    note = note if solvable else " (too many positions to solve)"
    measures = [Measure(name + note, True, label=label + note) for name, label in names.items()]
    solve = partial(opening_chances, solved) if solvable else None
    return Experiment(
        f"{players} players", measures, quick(partial(_trial, solved)), solve, label=f"Race with {players} players"
    )


def experiments(game: Derby) -> list[Experiment]:
    return [_seats(game, game.players)]


def more_experiments(game: Derby) -> list[Experiment]:
    return [_seats(game, players) for players in INFO.players]


ODDS = Odds(experiments, more=more_experiments, options=OPTIONS, unaffected_by=["racers", "by_hand"])
