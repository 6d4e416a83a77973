"""The shared searches against plain minimax, on games small enough for it."""

import random
from functools import cache

import pytest

import randolph_sim as rs
from randolph_sim.bots.alphabeta import NO_KEY, UNLIMITED, WIN, AlphaBeta, Position
from randolph_sim.bots.forcing import Forcing, Goal
from randolph_sim.bots.proving import Guide, ProvingSearch
from randolph_sim.engine.game import NO_ACTION
from randolph_sim.engine.work import finish
from tests.support import played, toys_added

with toys_added():
    NOUGHTS = rs.load("toy-noughts")
    from randolph_sim.games.toy_noughts.solver import NoughtsPosition


class Coins(Position):
    """Take a coin from either end of the row. Whoever takes an even one goes again. Most money wins."""

    def __init__(self, coins, table):
        self.coins, self.table = coins, table
        self.made = [(0, len(coins), 0, False)]  # the row's ends, the mover's lead, whether they go again

    def moves(self):
        left, right, _, _ = self.made[-1]
        return [0, 1] if left < right else []

    def make(self, move):
        left, right, lead, _ = self.made[-1]
        coin = self.coins[right - 1 if move else left]
        again = coin % 2 == 0
        self.made.append((left + 1 - move, right - move, (lead + coin) * (1 if again else -1), again))

    def undo(self):
        self.made.pop()

    def score(self):
        return self.made[-1][2]

    def is_over(self):
        return not self.moves()

    def moves_again(self):
        return self.made[-1][3]

    def key(self):
        left, right, lead, _ = self.made[-1]
        return (lead + 500) * 400 + left * 20 + right if self.table else NO_KEY


@cache
def coins_value(coins):
    ends = [(coins[0], coins[1:]), (coins[-1], coins[:-1])] if coins else []
    return max((coin + coins_value(rest) * (-1 if coin % 2 else 1) for coin, rest in ends), default=0)


@pytest.mark.parametrize("seed", range(12))
def test_alpha_beta_finds_the_true_margin_through_long_turns_with_and_without_its_table(seed):
    coins = tuple(random.Random(seed).choices(range(1, 5), k=13))
    plain, tabled = (AlphaBeta(Coins(coins, table), UNLIMITED, 20) for table in (False, True))
    assert finish(plain.solve()) == finish(tabled.solve()) == coins_value(coins)
    assert tabled.visited < plain.visited
    deepening = AlphaBeta(Coins(coins, True), UNLIMITED, 20)
    assert (finish(deepening.rate())[0][1], deepening.proven) == (coins_value(coins), True)


def test_a_search_that_meets_its_horizon_or_its_budget_proves_nothing():
    for budget, depth in [(UNLIMITED, 12), (30, 20)]:
        search = AlphaBeta(Coins(tuple(range(1, 14)), True), budget, depth)
        assert len(finish(search.rate())) == 2 and not search.proven
    assert finish(AlphaBeta(Coins(tuple(range(1, 14)), True), 30, 20).winning_moves()) is None


def minimax(state, seat):
    if state.is_terminal():
        return state.returns()[seat]
    values = [minimax(after(state, action), seat) for action in state.legal_actions()]
    return max(values) if state.player == seat else min(values)


def after(state, action):
    state = state.clone()
    state.apply_action(action)
    return state


@pytest.mark.parametrize("seed", range(25))
def test_both_searches_prove_what_minimax_finds(seed):
    rng, state = random.Random(seed), NOUGHTS.new_state()
    for _ in range(3 + seed % 2):
        state.apply_action(state.random_action(rng))
    seat, tried = state.player, state.random_action(rng)
    values = {action: minimax(after(state, action), seat) for action in state.legal_actions()}
    best = max(values.values())
    assert finish(AlphaBeta(NoughtsPosition(state), UNLIMITED, 9).solve()) == best * WIN
    assert values[finish(AlphaBeta(NoughtsPosition(state), UNLIMITED, 9).choose(rng))] == best
    assert values[finish(ProvingSearch(state, Guide(), rng).run(20_000)).action] == best
    rating = finish(AlphaBeta(NoughtsPosition(state), UNLIMITED, 9).rating(tried))
    assert rating.proven and values[rating.best()] == best
    assert (rating.scores[rating.best()], rating.scores[tried]) == (best * WIN, values[tried] * WIN)
    rating = finish(ProvingSearch(state, Guide(), rng).rating(20_000, tried))
    assert rating.proven and values[rating.best()] == best
    assert (rating.scores[rating.best()], rating.scores[tried]) == ((best + 1) / 2, (values[tried] + 1) / 2)


def test_tree_search_proves_no_loss_from_a_shortlist():
    class Stubborn(Guide):
        def priors(self, state, rng):
            return [(state.legal_actions()[-1], 1.0)]

    search = ProvingSearch(played(NOUGHTS, "a1", "a3", "b1", "b3", "a2"), Stubborn(), random.Random(1))
    finish(search.run(50))
    assert search.root.result == []


def test_among_three_players_tree_search_proves_nothing_by_trying_every_move():
    # With two sides, a game of three stones would be settled within a few playouts.
    state = rs.load("gute-nachbarn", 3, board="..../...../.K..../WRY..../....../...../....").new_state()
    search = ProvingSearch(state, Guide(), random.Random(1))
    finish(search.run(200))
    assert search.root.visits == 200 and search.root.result == []


def test_a_bounded_search_counts_moves_and_finds_the_longest_defence():
    # After a corner and the edge beside it, the centre threatens c1. Blocking that lasts until the fork.
    state = played(NOUGHTS, "a3", "a2")
    search, centre = Forcing(Goal(NoughtsPosition, 10_000, []), state), state.string_to_action("b2")
    assert [finish(search.wins([centre], within)) for within in (1, 2, 3, 4)] == [False, False, True, True]
    for within in (2, 3, 4):
        careless = state.string_to_action("b1")
        assert NOUGHTS.action_name(finish(search.defence([centre], within, careless))) == "c1"
    assert finish(search.attack([], 2)) == NO_ACTION


def test_a_bounded_search_takes_breaks_and_gives_no_verdict_beyond_its_budget():
    state = NOUGHTS.new_state()
    assert finish(Forcing(Goal(NoughtsPosition, 50, []), state).wins([], 5)) is None
    search = Forcing(Goal(NoughtsPosition, 10_000, []), state)
    dropped = search.wins([], 5)
    for _ in range(10):
        next(dropped)
    assert finish(search.wins([], 5)) is False
