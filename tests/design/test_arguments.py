"""What people really pass: a loaded game, NumPy's integers, a bot written from habit, a subclass to print."""

import json
from pathlib import Path

import numpy as np
import pytest

import randolph_sim as rs
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog


def test_a_loaded_game_stands_for_its_slug_and_set_up(pig):
    setup = {"players": 3, "push_offs": [5, 9]}
    game = rs.load("push-over", **setup)
    for call, more in [
        (lambda *given, **named: rs.simulate(*given, games=3, **named).rows(), {}),
        (lambda *given, **named: rs.measure(*given, games=2, lead_every=0, **named).game.options, {"players": 3}),
        (lambda *given, **named: rs.play(*given, seed=1, **named).record(), {"push_offs": "9,5"}),
        (lambda *given, **named: rs.odds(*given, trials=5, **named), {}),
        (lambda *given, **named: rs.turn(*given, lambda dice, total: total < 3, **named).mean, {}),
    ]:
        assert call(game, **more) == call("push-over", **setup)
    assert rs.spec(game) is rs.spec("push-over")
    changed = rs.compare(game, {"max_turns": 3}, games=1, lead_every=0).b.game
    assert (changed.players, changed.options["push_offs"], changed.cap) == (3, [5, 9], 3)
    own = rs.load(pig(), players=3, goal=20)
    both = rs.compare("push-over", own, games=1, lead_every=0)
    assert (both.a.game.players, both.b.game.options["goal"]) == (3, 20)
    assert json.loads(rs.play(own).record())["options"]["goal"] == 20


@pytest.mark.parametrize("given", [{"players": 2}, {"variant": "other"}, {"push_offs": [6, 12]}, {"bots": "easy,easy"}])
def test_what_differs_from_a_loaded_game_is_refused(given):
    with pytest.raises(rs.RandolphError, match=r"This Push Over was loaded with \w+=.*, not "):
        rs.simulate(rs.load("push-over", players=3, push_offs=[5, 9]), games=1, **given)


def test_numpys_integers_are_whole_numbers():
    def results(whole, wholes):
        one, two = whole(1), whole(2)
        setup = {"seed": one, "players": two, "push_offs": wholes([5, 9])}
        return [
            rs.simulate("push-over", two, workers=one, **setup).rows(),
            rs.simulate("push-over", game_seed=two, max_turns=two).rows(),
            rs.measure("push-over", two, lead_every=whole(0), **setup).frame.to_dict(),
            rs.tournament("push-over", ["easy", "random"], two, **setup).to_json(),
            rs.trajectories("push-over", two, **setup).rows,
            rs.odds("push-over", two, **setup),
            json.dumps(rs.play("push-over", **setup).spec),
            json.dumps(rs.Info(slug="a", title="A", players=[one, two], endings={"won": "Won."}).players),
        ]

    assert results(np.int64, np.array) == results(int, list)
    for seed in (True, np.True_, np.float64(1), np.int64(-1)):
        with pytest.raises(rs.RandolphError, match="seed must be a whole number"):
            rs.simulate("push-over", 1, seed)


def test_a_class_that_wants_weights_is_told_to_be_an_instance():
    class Weighted(rs.Bot):
        def __init__(self, weights=(1, 1)):
            self.weights = weights

        def choose(self, sight, rng):
            return rng.choices(sight.legal_actions(), self.weights[: len(sight.legal_actions())])[0]

    with pytest.raises(rs.BotError, match=r"a class is called with the game.*pass an instance, Weighted\(…\)"):
        rs.simulate("push-over", 1, bots=Weighted)
    assert rs.simulate("push-over", 1, bots=Weighted([1] * 9)).rows()["length"].value > 0


def test_the_general_hint_names_its_move(pig):
    game = rs.load(pig(), goal=10, max_turns=2)
    state = game.new_state()
    for name in ("roll", "die 6"):
        state.apply_action(state.string_to_action(name))
    advice = finish(catalog.adviser_of(game)(rs.Sight(state, 0, []), np.random.default_rng(0)))
    assert advice.reason.startswith(f"“{game.action_name(advice.action)}” did best")


def test_a_subclasss_sheet_has_its_parents_rules_and_options_in_words(randolph):
    source = 'import randolph_sim as rs\nclass Long(rs.spec("push-over").game):\n    """Four dice."""\n'
    Path("long.py").write_text(source)
    assert randolph("print", "long.py")[0] == 0
    differences, _, rest = Path("long.html").read_text(encoding="utf-8").partition("Otherwise, as in Push Over")
    assert "What differs from Push Over</h3><p>Four dice." in differences
    rules, _, settings = rest.partition("Settings")
    assert "Spot" in rules and ": 6 and 12<" in settings and ": yes<" in settings and "True" not in settings


def test_a_shown_simulation_leaves_out_endings_that_did_not_occur():
    result = rs.simulate("foxy", games=3)
    shown = {ending for ending, words in result.game.info.endings.items() if words in repr(result)}
    assert shown == set(result.frame["outcome"])
    assert result.rows()["outcome match-won"].value == 0 and "outcome match-won" in result.summary().index
