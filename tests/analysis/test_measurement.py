"""Branching, lead changes and seat advantage, on games whose answers can be worked by hand."""

import pytest
from scipy import stats

import randolph_sim as rs
from randolph_sim.analysis import leads, seats
from randolph_sim.analysis.measurement import UNCOUNTED, MeasuredGame, Measurement, mean_branching
from randolph_sim.engine.actions import Actions
from randolph_sim.engine.game import Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup
from randolph_sim.engine.work import finish
from tests.support import SLUGS, toys_added

KEEP, FLIP = 0, 1


class Seesaw(Game):
    """Eight moves, each of which may flip who is ahead. `decide` turns the last state into an ending and winners."""

    def __init__(self, decide=lambda state: ("won", [state.ahead]), players=2, flips_at_random=False):
        actions = Actions()
        actions.numbers("{}", 0, 1)
        super().__init__(Setup(Info(slug="seesaw", title="", players=[players], endings={}), None, None, {}), actions)
        self.decide, self.flips_at_random = decide, flips_at_random

    def new_state(self):
        return SeesawState(self, 0, 0)


class SeesawState(State):
    def __init__(self, game, ahead, moves):
        super().__init__(game, 0)
        self.ahead, self.moves = ahead, moves

    def random_action(self, rng):
        return int(self.game.flips_at_random and rng.random() < 0.5)

    def _apply(self, action):
        self.ahead, self.moves = self.ahead ^ action, self.moves + 1
        if self.moves == 8:
            self._finish(*self.game.decide(self))

    def _copy(self):
        return SeesawState(self.game, self.ahead, self.moves)


def changes(game, actions, seed=0):
    return finish(leads.count_leads(game, actions, seed)).changes


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        ([KEEP] * 8, 0),
        ([FLIP] + [KEEP] * 7, 0),  # taking the first lead is no change
        ([KEEP] * 7 + [FLIP], 1),  # a win at the last move is one
        ([KEEP, FLIP, KEEP, FLIP, KEEP, KEEP, KEEP, FLIP], 3),
        ([FLIP] * 8, 7),
    ],
)
def test_lead_changes_follow_who_wins_the_playouts(actions, expected):
    assert changes(Seesaw(), actions) == expected


def test_partners_are_one_side_and_a_lone_player_faces_the_game():
    actions = [KEEP, FLIP, FLIP, KEEP, KEEP, KEEP, KEEP, KEEP]
    teams = Seesaw(lambda state: ("won", [state.ahead, state.ahead + 2]), players=4)
    teams.in_teams = True
    together = Seesaw(lambda state: ("over", [0, 1] * state.ahead))
    together.is_cooperative = True
    solo = Seesaw(lambda state: ("over", [0] * state.ahead), players=1)
    assert [changes(game, actions) for game in (teams, together, solo)] == [2, 2, 2]


@pytest.mark.parametrize("result", [(CAPPED, []), ("tie", [0, 1])])
def test_where_no_playout_has_a_winner_the_count_is_unknown_and_not_zero(result):
    counted = finish(leads.count_leads(Seesaw(lambda state: result), [FLIP] * 8, 0))
    assert counted.changes is None
    assert counted.capped == (counted.playouts if result[0] == CAPPED else 0)


def test_the_noise_of_a_level_game_is_not_counted():
    # Either side wins 42 of 64 tosses with a chance of 0.84%, so seven moments mislead in about 6% of games.
    # With no margin there would be about three changes a game.
    level = Seesaw(flips_at_random=True)
    assert sum(changes(level, [KEEP] * 8, seed) for seed in range(100)) < 15


def test_the_margin():
    assert [leads.is_clear(*wins) for wins in [(42, 22), (41, 23), (7, 0), (6, 0), (0, 0)]] == [1, 0, 1, 0, 0]
    assert leads.changes_among([None, 0, None, 0, 2, None, 1, 1]) == 2


def test_branching_counts_moves_and_not_waits():
    with toys_added():
        noughts, dash = rs.load("toy-noughts"), rs.load("toy-dash")
        raced = rs.measure("toy-dash", 3, lead_every=0).frame
    assert finish(mean_branching(noughts, [0, 3, 1, 4, 2])) == (9 + 8 + 7 + 6 + 5) / 5
    assert finish(mean_branching(dash, [0, 1, 0, 0, 1, 1])) == 1
    assert finish(mean_branching(dash, [0, 0])) is None
    assert raced["length"].between(12, 24).all()  # twelve steps for the winner, at most as many for the other


def with_winners(winners, bots="random"):
    measurement = Measurement(rs.load("push-over", players=2), bots)
    measurement.games = [MeasuredGame(0, 0, 1, "rings", [], won, None, UNCOUNTED, b"") for won in winners]
    return measurement


def test_seat_advantage():
    # The exact 95% interval of 70 in 100 is 60.0% to 78.8%, and that of 55 in 100 is 44.7% to 65.0%.
    uneven = with_winners([[0]] * 70 + [[1]] * 30).verdict()
    assert "seat 0 wins 20.0 percentage points more (10.0 to 28.8); seat 1 wins 20.0 percentage points less" in uneven
    near = with_winners([[0]] * 55 + [[1]] * 45, ["easy", "random"]).verdict()
    assert near.startswith("No seat advantage found; one larger than 15.0 percentage points is unlikely. The bots diff")
    assert "10.0 percentage points more (5.0 to 14.4)" in with_winners([[0]] * 70 + [[1]] * 30 + [[]] * 100).verdict()
    assert with_winners([[0]] * 19).verdict().startswith("Too few games to judge")
    assert with_winners([[], [0, 1]] * 25).verdict().startswith("No game had a winner and a loser")


def test_at_a_large_table_a_seat_that_has_not_won_yet_is_not_called_weak():
    edges = seats.edges([[0]] * 4 + [[seat] for seat in range(1, 17)], 20)
    for edge, wins in [(edges[0], 4), (edges[19], 0)]:
        exact = stats.binomtest(wins, 20).proportion_ci(1 - 0.05 / 20)
        assert edge[1:3] == pytest.approx((exact.low - 1 / 20, exact.high - 1 / 20), abs=1e-6)
        assert edge.low < 0 < edge.high


def agrees_with_simulate(slug, games, **setup):
    measured, simulated = rs.measure(slug, games, 3, **setup), dict(setup)
    simulated.pop("lead_every")
    expected = rs.simulate(slug, games, 3, **simulated)
    assert measured.frame[expected.frame.columns].equals(expected.frame)
    return measured, expected


def test_counting_leads_changes_no_game_and_no_estimate():
    measured, simulated = agrees_with_simulate("foxy", 6, bots=["easy", "random"], lead_every=2)
    assert measured.frame["lead_changes"].notna().tolist() == [True, False] * 3
    theirs = simulated.summary()
    assert measured.summary().to_numpy()[: len(theirs)].tolist() == theirs.to_numpy().tolist()


@pytest.mark.parametrize("slug", SLUGS)
def test_every_game_is_measured_as_it_is_simulated(slug):
    measured, _ = agrees_with_simulate(slug, 1, lead_every=0, bots="random")
    assert measured.frame["branching"].min() >= 1
    assert measured.games[0].leads.playouts == 0


def test_a_run_gives_way_within_a_game_and_keeps_only_finished_ones():
    measurement = Measurement(rs.load("foxy"), "random", lead_every=1)
    counts = [len(measurement.games) for _ in measurement.play(2)]
    assert counts.count(0) > leads.MOMENTS * 20 and counts.count(1) > leads.MOMENTS * 20
    assert measurement.rows() == rs.measure("foxy", 2, lead_every=1).rows()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"games": 0}, "number of games"),
        ({"lead_every": -1}, "lead_every must be"),
        ({"bots": "strung"}, "Did you mean 'strong'"),
        ({"seed": "x"}, "seed must be"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(rs.RandolphError, match=cause):
        rs.measure("foxy", **arguments)


def test_where_many_playouts_are_cut_off_there_is_no_figure_for_lead_changes():
    measured = rs.measure("push-over", 2, lead_every=1, max_turns=30)
    assert 0.2 < measured.capped_playouts() < 1
    assert measured.frame["lead_changes"].isna().all()
    assert measured.summary().loc["lead changes", "games"] == 0
    assert "Lead changes cannot be counted" in repr(measured)
