"""The checks that every game passes, for each variant and player count. They run on the compiled build too."""

import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.design import checks
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.play import frames
from randolph_sim.play.match import Match
from randolph_sim.play.records import Record
from randolph_sim.play.viewer import Viewer
from tests.support import SLUGS, setups, stored_games, stored_record, toys_added

with toys_added():
    CASES = [
        pytest.param(check, *setup.values, id=f"{check.__name__}-{setup.id}", marks=setup.marks)
        for setup in setups(catalog.slugs())
        for check in checks.CHECKS
        if checks.applies(check, catalog.info(setup.values[0][0]))
    ]


@pytest.mark.parametrize(("check", "setup"), CASES)
def test_every_game_passes(check, setup):
    with toys_added():
        if explanation := checks.failure(check, rs.load(*setup)):
            pytest.fail(explanation, pytrace=False)


@pytest.mark.parametrize("slug", SLUGS)
def test_a_stored_game_reaches_each_ending_unchanged(slug):
    stored = stored_games(slug)
    assert set(stored) == set(catalog.info(slug).endings)
    for ending, expected in stored.items():
        state = Match(stored_record(slug, ending)).state
        assert (state.ending, state.returns()) == (ending, expected["returns"])
        assert state.observation(0) == expected["observation"]


@pytest.mark.parametrize("slug", SLUGS)
def test_a_designer_can_extend_the_game(slug, monkeypatch):
    """Compiled, this fails for a class that does not allow interpreted subclasses."""
    monkeypatch.setattr(catalog, "OWN", {})
    monkeypatch.setattr("randolph_sim.design.loading.OWN_MODULES", set())

    class Extended(rs.spec(slug).game):
        def __init__(self, setup):
            super().__init__(setup)
            self.house_rule = True

    game = rs.load(Extended)
    assert game.house_rule and play(game, "random", 9).actions == play(rs.load(slug), "random", 9).actions


@pytest.mark.parametrize("slug", SLUGS)
def test_slices_and_the_board_play_the_simulators_game(slug):
    game = rs.load(slug)
    seats = [["easy", "random"][seat % 2] for seat in range(game.players)]
    sliced = Table(game, 9, [make_bot(game, name) for name in seats])
    finish(sliced.play_on())
    match = Match(Record(game, seats, 9))
    while not match.state.is_terminal():
        finish(match.tick() if match.live else match.step())
        frames.frame(Viewer(match))
    assert match.table.actions == sliced.actions == play(game, seats, 9).actions
    assert Viewer(match).log
