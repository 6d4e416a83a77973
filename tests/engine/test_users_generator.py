"""The methods that users know from `random.Random`."""

from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from randolph_sim.engine.rng import KeyedRandom


def test_each_is_made_of_the_next_random_number():
    rng, twin = KeyedRandom(5), KeyedRandom(5)
    for _ in range(50):
        assert rng.choice("abc") == "abc"[int(3 * twin.random())]
        assert rng.randint(1, np.int64(6)) == 1 + int(6 * twin.random())
        assert rng.randrange(10, 0, -3) == [10, 7, 4, 1][int(4 * twin.random())]
        assert rng.uniform(2, 4) == 2 + 2 * twin.random()
        assert rng.choices("abc", [1, 0, 3]) == ["a" if twin.random() < 0.25 else "c"]
    assert {rng.randrange(2**70) % 2 for _ in range(30)} == {0, 1}


def test_every_order_is_as_likely():
    rng, shuffled = KeyedRandom(1), Counter()
    for _ in range(1200):
        rng.shuffle(items := [0, 1, 2])
        shuffled[tuple(items)] += 1
    for counts in (shuffled, Counter(tuple(rng.sample(range(3), 3)) for _ in range(1200))):
        assert set(counts) == set(permutations(range(3))) and all(150 < count < 250 for count in counts.values())


@pytest.mark.parametrize(
    ("name", "arguments"),
    [("choice", [[]]), ("randrange", [0]), ("sample", ["ab", 3]), ("choices", ["ab", [1]]), ("choices", ["a", [0]])],
)
def test_an_impossible_draw_is_refused(name, arguments):
    with pytest.raises((IndexError, ValueError)):
        getattr(KeyedRandom(1), name)(*arguments)
