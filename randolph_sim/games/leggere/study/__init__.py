"""The games behind Leggere's chapter, and its plots."""

from functools import partial

from matplotlib.figure import Figure

from randolph_sim.analysis import plots, studies
from randolph_sim.analysis.studies import Batch, Row, Study
from randolph_sim.engine.game import Game
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.games.catalog import load
from randolph_sim.games.leggere.bots import Pupil, best_takes
from randolph_sim.games.leggere.rules import CHECKING, INFO, PAIRS, READING, RIGHT, TAKING, WRONG, LeggereState
from randolph_sim.games.leggere.ui import odds
from randolph_sim.games.leggere.words import WORDS

# The chance of reading a word, and of forgetting a card with each later one.
READER, REMEMBERER = (0.9, 0.2), (0.5, 0.1)
CONTESTS = {"rule set 1": (READING, False), "rule set 2": (PAIRS, False), "2, stricter": (PAIRS, True)}
CONTEST_GAMES = 300


def _clear(game: Game, remembering: bool, _index: int, seed: int) -> Row:
    state, rng = studies.first_state(game, LeggereState), KeyedRandom(seed)
    while not state.is_terminal():
        if remembering and state.phase == TAKING:
            state.apply_trusted(best_takes(state, state.table)[0])
        else:
            state.apply_trusted(state.random_action(rng))
    return {"value": float(state.turns)}


def _read_out(game: Game, _index: int, seed: int) -> Row:
    state, rng, skills = (
        studies.first_state(game, LeggereState),
        KeyedRandom(seed),
        [float(odds.BETTER), float(odds.WEAKER)],
    )
    while not state.is_terminal():
        if state.phase == CHECKING:
            state.apply_trusted(RIGHT if rng.random() < skills[state.mover] else WRONG)
        else:
            state.apply_trusted(state.random_action(rng))
    return {"value": float(state.winners == [0])}


def _contest(variant: str, must_read: bool) -> Batch:
    game = load(INFO.slug, 2, variant, grown_up=True, must_read=must_read)
    for name, (reading, forgetting) in (("reader", READER), ("rememberer", REMEMBERER)):
        game.bot_makers[name] = partial(Pupil, reading=reading, forgetting=forgetting)
    return studies.duel(game, "reader", "rememberer", CONTEST_GAMES)


def batches() -> dict[str, Batch]:
    reading, pairing = (load(INFO.slug, 2, variant, grown_up=True, max_turns=100_000) for variant in (READING, PAIRS))
    pairs = studies.ladder(load(INFO.slug, variant=PAIRS), [40, 40, 40], PAIRS)
    return {
        odds.WITH_MEMORY: Batch(2_000, partial(_clear, pairing, True)),
        odds.CONTEST: Batch(4_000, partial(_read_out, reading)),
        odds.WITHOUT_MEMORY: Batch(400, partial(_clear, pairing, False)),
        **{name: _contest(*rules) for name, rules in CONTESTS.items()},
        **studies.ladder(load(INFO.slug), [400, 400, 400]),
        **pairs,
    }


def turns_plot() -> Figure:
    figure, axes = plots.canvas("pairs on the table", "mean turns to clear it")
    sizes = range(1, WORDS + 1)
    curves = {
        "no memory": [float(odds.turns_without_memory(size)) for size in sizes],
        "perfect memory": [float(odds.turns_with_memory(size)) for size in sizes],
    }
    for index, (label, means) in enumerate(curves.items()):
        axes.plot(sizes, means, marker=plots.MARKERS[index], markersize=4, color=plots.COLOURS[index], label=label)
    axes.set_xticks([1, 5, 10, 15, 20])
    plots.legend(axes, 2)
    return figure


def contest_plot(study: Study) -> Figure:
    return plots.intervals({name: study.chance(name) for name in CONTESTS}, "games won by the good reader", 0.5)
