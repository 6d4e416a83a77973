"""The games and the exact counts behind Stop!'s chapter, and its plots."""

import math
from functools import cache, partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.bots.alphabeta import UNLIMITED
from randolph_sim.bots.base import LEVELS
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.lists import bit_set
from randolph_sim.engine.work import finish
from randolph_sim.games.catalog import load
from randolph_sim.games.stop.bots import Lookahead
from randolph_sim.games.stop.city import City, default_map
from randolph_sim.games.stop.retrograde import Solution, placings_after, solution_of
from randolph_sim.games.stop.rules import POLICE, Stop, StopState
from randolph_sim.games.stop.solver import winning_moves
from randolph_sim.games.stop.ui import town
from randolph_sim.scene.svg import Svg, circle, group, stroke
from randolph_sim.scene.theme import INK, WHITE

SLUG = "stop"
MIRROR_GAMES = {"random": 5000, "easy": 1000, "normal": 200, "strong": 60}
GAMES_BY_DEPTH = {2: 100, 4: 100, 6: 100, 8: 60, 10: 40, 12: 30}


def _far_sighted(game: Stop, depth: int, _index: int, seed: int) -> Row:
    """Police who look `depth` moves ahead, against the strong thief."""
    table = Table(game, seed, [make_bot(game, "strong"), Lookahead(game, depth, UNLIMITED)])
    table.play_out()
    solution, turns_held = finish(solution_of(game.city)), 0
    for state, action in studies.replay(table, StopState):
        turns_held += state.player == POLICE and action in solution.winning_actions(state)
    return {"police win": float(POLICE in table.state.winners), "turns held": turns_held}


def hardness(solution: Solution) -> Row:
    """Exact measures of the police's task. Each is against the thief who makes that measure worst for them."""
    city = solution.city

    @cache
    def task(thief: int, police: int) -> tuple[float, int, int]:
        """With the thief to move, in a position that the police hold."""
        luck, only_moves, turns = 1.0, 0, 0
        for end in city.thief_moves(thief, police):
            choices = len(placings_after(city, end, police))
            lucks, onlies, lengths = zip(*[task(end, after) for after in solution.holding(end, police)], strict=True)
            luck = min(luck, math.fsum(lucks) / choices)
            only_moves = max(only_moves, min(onlies) + (len(onlies) == 1 < choices))
            turns = max(turns, min(lengths) + 1)
        return luck, only_moves, turns

    luck, only_moves, turns = task(city.thief, bit_set(city.police))
    return {"random police, one win in": 1 / luck, "only moves": only_moves, "turns": turns}


def _exact(game: Stop, _index: int, _seed: int) -> Row:
    return hardness(finish(solution_of(game.city)))


def _road_works(index: int, _seed: int) -> Row:
    """The whole game solved again, with one street closed."""
    content = default_map()
    street = content["streets"].pop(index)
    city = City(content)
    lost = not finish(solution_of(city)).police_hold(city.thief, bit_set(city.police))
    return {"thief wins": float(lost), "-".join(street): float(lost)}


def batches() -> dict[str, Batch]:
    game = studies.first_state(load(SLUG), StopState).game
    return {
        **studies.ladder(game, [1000, 300, 100]),
        "strong against random": studies.duel(game, "strong", "random", 100),
        **studies.thrown_wins(game, winning_moves, 600),
        **{level: studies.games(game, level, size) for level, size in MIRROR_GAMES.items()},
        **{f"depth {depth}": Batch(size, partial(_far_sighted, game, depth)) for depth, size in GAMES_BY_DEPTH.items()},
        "exact": Batch(1, partial(_exact, game)),
        "road works": Batch(len(default_map()["streets"]), _road_works),
    }


def sides_plot(study: Study) -> Figure:
    wins = {f"{level} against itself": study.chance(level, "caught") for level in LEVELS}
    return plots.intervals(wins, "games won by the police", mark=0.5)


def foresight_plot(study: Study) -> Figure:
    wins = {f"{depth} moves ahead": study.chance(f"depth {depth}", "police win") for depth in GAMES_BY_DEPTH}
    return plots.intervals(wins, "games won against the strong thief")


def vital_streets(study: Study) -> list[list[str]]:
    """Those without which the police lose."""
    return [street for street in default_map()["streets"] if study.chance("road works", "-".join(street)).value]


def barriers(city: City, streets: list[list[str]]) -> list[Svg]:
    """A no-entry sign in the middle of each street."""
    signs = []
    for street in streets:
        (x, y), (far_x, far_y) = (town.centre(city, city.names.index(name)) for name in street)
        sign = [circle(0, 0, 17, plots.RED, stroke=INK, stroke_width=2), stroke("M-9 0H9", WHITE, 6)]
        signs.append(group(*sign, x=(x + far_x) / 2, y=(y + far_y) / 2))
    return signs
