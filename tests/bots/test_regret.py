"""Regret minimisation, on games whose solutions are known."""

import random
from itertools import permutations

import pytest

from randolph_sim.bots import regret
from randolph_sim.engine.work import finish
from randolph_sim.errors import RandolphError


def kuhn_poker():
    """A key is a card and the betting so far; the choices are pass and bet."""
    tree, deals = regret.Tree(), []
    for first, second in permutations("JQK", 2):
        higher = 1 if "JQK".index(first) > "JQK".index(second) else -1
        raised = tree.decision(0, f"{first}pb", [tree.leaf(-1), tree.leaf(2 * higher)])
        passed = tree.decision(1, f"{second}p", [tree.leaf(higher), raised])
        bet = tree.decision(1, f"{second}b", [tree.leaf(1), tree.leaf(2 * higher)])
        deals.append((tree.decision(0, first, [passed, bet]), 1))
    tree.chance(deals)
    return tree


def test_kuhn_poker_is_worth_minus_one_eighteenth():
    tree = kuhn_poker()
    strategy = finish(regret.solve(tree, 1000))
    assert regret.value(tree, strategy) == pytest.approx(-1 / 18, abs=1e-4)
    assert 0 <= regret.exploitability(tree, strategy) < 1e-3
    assert strategy["Jp"][1] == pytest.approx(1 / 3, abs=0.01)
    assert strategy["Qb"][1] == pytest.approx(1 / 3, abs=0.01)
    assert strategy["K"][1] == pytest.approx(3 * strategy["J"][1], abs=0.02)


def test_kuhns_own_equilibrium_cannot_be_exploited_and_coin_tossing_can():
    tree = kuhn_poker()
    bets = {"Qpb": 1 / 3, "Kpb": 1, "Jp": 1 / 3, "Kp": 1, "Qb": 1 / 3, "Kb": 1}
    exact = {key: [1 - bets.get(key, 0), bets.get(key, 0)] for key in tree.sets}
    assert regret.exploitability(tree, exact) == pytest.approx(0)
    assert regret.best_reply_value(tree, exact, 1) == pytest.approx(1 / 18)
    assert regret.exploitability(tree, {key: [0.5, 0.5] for key in tree.sets}) == pytest.approx(11 / 24)


def test_a_simultaneous_choice_is_one_information_set():
    tree = regret.Tree()
    rows = [tree.decision(1, "column", [tree.leaf(payoff) for payoff in row]) for row in ([2, -1], [-1, 1])]
    tree.decision(0, "row", rows)
    strategy = finish(regret.solve(tree, 500))
    assert strategy["row"] == pytest.approx([0.4, 0.6], abs=0.005)
    assert regret.value(tree, strategy) == pytest.approx(0.2, abs=0.001)
    with pytest.raises(RandolphError, match="same player"):
        tree.decision(1, "row", rows)


def test_a_draw_follows_the_shares():
    rng = random.Random(1)
    draws = [regret.draw(rng, [0.25, 0.0, 0.75, 0.0]) for _ in range(2000)]
    assert set(draws) == {0, 2} and draws.count(0) == pytest.approx(500, abs=60)
