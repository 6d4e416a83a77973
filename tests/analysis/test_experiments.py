from fractions import Fraction

from randolph_sim.stats.experiments import Experiment, Measure, Run, odds_rows, quick


def slow_coin():
    def solve():
        yield
        return [Fraction(1, 2)]

    return Experiment("coin", [Measure("heads", True)], quick(lambda rng: [rng.random() < 0.5]), solve)


def test_a_slow_exact_value_is_found_in_slices_before_the_trials():
    run = Run(slow_coin(), 10, 1)
    next(run.work())
    assert (run.measures[0].exact, run.done) == (None, 0)
    assert [(row["exact"], row["trials"]) for row in odds_rows(slow_coin(), 10, 1)] == [("1/2", 10)]


def test_an_exact_value_is_a_fraction_only_while_that_can_be_read():
    values = [Fraction(40, 9), Fraction(1, 3) + Fraction(1, 7**30), 0.25, None]
    assert [Measure("", False, value).written() for value in values] == ["40/9", "0.333333333333", "0.25", None]
