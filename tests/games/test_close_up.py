"""The part of a large map that a phone shows."""

import pytest

from randolph_sim.scene.focus import close_up


def test_a_close_up_is_centred_on_its_points():
    assert close_up([(400, 400), (600, 600)], 1000, 1000) == pytest.approx((250, 250, 500, 500))


def test_a_close_up_stays_on_the_map():
    assert close_up([(950, 20)], 1000, 800) == pytest.approx((500, 0, 500, 400))


def test_points_far_apart_need_the_whole_map():
    assert close_up([(50, 50), (950, 500)], 1000, 1000) is None
