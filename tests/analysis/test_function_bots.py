import random
import re
import sys
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import numpy as np
import pytest

import randolph_sim as rs
from randolph_sim.bots.guests import invite
from randolph_sim.cli import main
from randolph_sim.games import catalog
from tests import processes
from tests.analysis import own_bots
from tests.analysis.own_bots import First, nth

GAME = "dumme-dame"


class Weighted(rs.Bot):
    def __init__(self, weights):
        super().__init__()
        self.weights = weights

    def choose(self, sight, rng):
        assert self.game.slug == GAME
        return nth(sight, rng, int(self.weights[-1]))


@dataclass(frozen=True)
class Frozen(rs.Bot):
    place: int

    def choose(self, sight, rng):
        return nth(sight, rng, self.place)


class Counter:
    def __init__(self):
        self.asked = []

    def __call__(self, sight, rng):
        self.asked.append(sight.seat)
        return nth(sight, rng, len(self.asked))


def games(bot, count=8, **more):
    return rs.simulate(GAME, count, bots=[bot, "random"], **more).frame


def test_every_form_of_one_rule_plays_the_same_games():
    def by_name(sight, rng):
        return sight.state.action_to_string(sight.legal_actions()[0])

    locked = Weighted([0])
    locked.lock = threading.Lock()
    forms = [nth, lambda sight, rng: sight.legal_actions()[0], partial(nth, place=0), by_name, First(), locked]
    forms += [Weighted(np.zeros(10**5)), First().choose, partial(First), f"{own_bots.__name__}:nth"]
    forms.append(Frozen(0))
    expected = games(First)
    assert all(games(form).equals(expected) for form in forms)
    assert not games(partial(nth, place=1)).equals(expected)


def test_namesakes_are_told_apart_and_one_object_is_one_bot():
    def strong(sight, rng): ...

    one, other, first = Weighted([1]), Weighted([2]), First()
    field = [lambda s, r: 0, lambda s, r: 1, partial(nth, place=1), partial(nth, place=2), one, other, one, strong]
    names, makers = invite([*field, "strong", rs.bot(GAME, "easy"), first.choose, first.choose])
    assert names == [
        *["lambda 1", "lambda 2", "nth(place=1)", "nth(place=2)", "Weighted 1", "Weighted 2", "Weighted 1"],
        *["my strong", "strong", "easy", "First", "First"],
    ]
    assert len(makers) == 8
    assert set(rs.tournament(GAME, [one, other], games=2).index) == {"Weighted 1", "Weighted 2"}
    assert rs.measure(GAME, 2, bots=[one, nth], lead_every=0).bots == ["Weighted", "nth"]
    assert rs.play(GAME, seats=[one, "human"]).service.match.seats == ["Weighted", "human"]


def test_each_game_starts_from_the_object_as_it_was_given():
    bot = Counter()
    last = games(bot).iloc[-1]
    assert bot.asked == []
    assert games(bot, game_seed=int(last["seed"]))["length"][0] == last["length"]


@pytest.mark.slow
@pytest.mark.filterwarnings("error:These results depend")
def test_workers_play_the_same_games(monkeypatch):
    monkeypatch.setitem(own_bots.OFFSETS, "move", 2)
    strong = rs.bot(GAME, "easy")
    field = [Counter(), Weighted(np.ones(10**5)), partial(nth, place=2), lambda sight, rng: strong(sight, rng)]
    assert rs.tournament(GAME, field, games=24, workers=2).equals(rs.tournament(GAME, field, games=24))


@pytest.mark.parametrize("call", [rs.simulate, rs.trajectories])
def test_a_function_that_remembers_is_reported_when_workers_play(call):
    counter = Counter()
    with ThreadPoolExecutor(1) as executor:
        with pytest.warns(UserWarning, match=r"depend on the number of workers.*lambda"):
            call(GAME, 40, bots=lambda sight, rng: counter(sight, rng), executor=executor)
        with warnings.catch_warnings(action="error"):
            call(GAME, 10, bots=[Counter(), "random"], executor=executor)


def closure(place):
    return lambda sight, rng: nth(sight, rng, place)


@pytest.mark.parametrize(
    "make",
    [
        lambda place: Weighted(np.array([0] * 5000 + [place])),
        lambda place: partial(lambda sight, rng, weights: nth(sight, rng, weights[0]), weights=[place]),
        closure,
    ],
)
def test_a_run_file_goes_on_only_with_the_same_weights(make, tmp_path):
    out = tmp_path / "run.csv"
    games(make(1), 3, out=out)
    before = out.read_bytes()
    with pytest.raises(rs.RandolphError, match="code, weights or arguments"):
        games(make(2), out=out)
    assert out.read_bytes() == before
    assert games(make(1), out=out).equals(games(make(1)))


def test_a_crash_within_a_library_names_the_readers_line():
    def unlucky(sight, rng):
        return random.choice([])

    line = unlucky.__code__.co_firstlineno + 1
    with pytest.raises(rs.BotError, match=rf"unlucky crashed with IndexError.*test_function_bots.py, line {line}\)"):
        games(unlucky)


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (lambda sight: 0, r"lambda must take \(sight, rng\)"),
        (lambda sight, rng: None, r"lambda \(test_function_bots.py, line \d+\) played None.*return missing"),
        (lambda sight, rng: "thro", "played 'thro'.*Did you mean 'throw'"),
        (lambda sight, rng: False, "played False"),
        (3, "by name, as a function"),
        (rs.bot(GAME, "easy"), "plays Dumme Dame, not Push Over"),
    ],
)
def test_a_bad_function_is_named(bot, message):
    with pytest.raises(rs.RandolphError, match=message):
        rs.simulate("push-over", 1, bots=bot)


def test_the_command_takes_a_function(capsys):
    assert main(["simulate", GAME, "--games", "2", "--bots", f"{own_bots.__name__}:nth"]) == 0
    assert "own_bots:nth) wins" in capsys.readouterr().out


def test_a_games_bot_answers_a_state_and_refuses_where_nobody_moves():
    bot, rng = rs.bot("push-over", "strong"), random.Random(1)
    state = rs.load("push-over", players=3).new_state()
    assert (
        bot(state) == bot(state, seed=3) == bot.choose(rs.Sight(state, 0, []), rng) == state.string_to_action("throw")
    )
    state.apply_action(bot(state))
    with pytest.raises(rs.RandolphError, match="Chance moves next"):
        bot(state)
    while not state.is_terminal():
        state.apply_action(state.random_action(rng))
    with pytest.raises(rs.RandolphError, match="game is over"):
        bot(state)
    with pytest.raises(rs.RandolphError, match="plays Push Over, not Dumme Dame"):
        bot(rs.load(GAME).new_state())


def test_a_function_that_falls_back_on_a_level_plays_its_games():
    easy = rs.bot(GAME, "easy")
    assert games(lambda sight, rng: easy(sight, rng), 2).equals(games("easy", 2))


@pytest.mark.slow
@pytest.mark.parametrize("slug", catalog.slugs())
def test_every_level_moves_without_a_history(slug):
    game, rng = rs.load(slug), random.Random(2)
    state, positions = game.new_state(), []
    while not state.is_terminal() and len(positions) < 120:
        if not state.is_chance_node() and len(state.legal_actions()) > 1:
            positions.append(state.clone())
        state.apply_action(state.random_action(rng))
    for level, count in [("easy", 6), ("normal", 2), ("strong", 2)]:
        for position in rng.sample(positions, min(count, len(positions))):
            assert rs.bot(game, level)(position) in position.legal_actions()


BARE = """
import sys
for name in "pandas numpy matplotlib scipy tqdm filelock jinja2 loky cloudpickle multiprocessing IPython".split():
    sys.modules[name] = None
import randolph_sim as rs
from randolph_sim.analysis import workers
workers.sys = type("Browser", (), {"platform": "emscripten"})
result = rs.simulate("push-over", 20, bots=[lambda sight, rng: sight.legal_actions()[0], "easy"], workers=2)
turn = rs.turn("push-over", lambda dice, total: total <= 2)
for shown in (result, turn, rs.plot(result.rows()), rs.odds("push-over", 10), rs.solve("choo-choo")):
    assert "rnd-result" in shown._repr_html_()
print(result)
"""


def test_a_live_cell_needs_no_outside_library():
    done = processes.run([sys.executable, "-c", BARE])
    assert re.search(r"games: 20\n.*\nSeat 0 \(lambda\) wins +\d+%", done.stdout), done.stderr
