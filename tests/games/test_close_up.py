"""The part of a large map that a phone shows, and which boards need enlarging there."""

import pytest

import randolph_sim as rs
from randolph_sim.design.trial import Trial
from randolph_sim.engine.auction import TICK_MS as SLOW_TICK_MS
from randolph_sim.games import catalog
from randolph_sim.scene.focus import close_up
from randolph_sim.scene.scene import Spot
from tests.support import FINGER_PIXELS, PHONE_PICTURE, SLUGS, setups

ROW_PIXELS = 50
LEAST_WITHOUT_A_BUTTON = 30  # a touch that nearly hits counts, so a larger spot seldom needs even a pinch


def test_a_close_up_is_centred_on_its_points():
    assert close_up([(400, 400), (600, 600)], 1000, 1000) == pytest.approx((250, 250, 500, 500))


def test_a_close_up_stays_on_the_map():
    assert close_up([(950, 20)], 1000, 800) == pytest.approx((500, 0, 500, 400))


def test_points_far_apart_need_the_whole_map():
    assert close_up([(50, 50), (950, 500)], 1000, 1000) is None


def spots_too_small(game, view):
    across, down = PHONE_PICTURE[0], PHONE_PICTURE[1] - ROW_PIXELS * (view.choice_rows - 1)
    small = set()
    for state in Trial(game).positions(1):
        while state.is_chance_node():
            state.apply_action(state.legal_actions()[0])
        if state.is_terminal():
            continue
        masked, racing = state.masked(state.player), bool(state.polled) and 0 < state.tick_ms() < SLOW_TICK_MS
        scene = view.draw(masked, state.player, [])
        least = (FINGER_PIXELS if racing else LEAST_WITHOUT_A_BUTTON) / min(across / scene.width, down / scene.height)
        targets = [target for move in view.moves(masked, state.player) for target in move.path]
        small |= {spot.label for spot in targets if isinstance(spot, Spot) and 2 * spot.radius < least}
    return small


@pytest.mark.parametrize("setup", [setup for setup in setups(SLUGS) if not setup.marks])
def test_on_a_phone_every_spot_is_a_finger_wide_or_can_be_enlarged(setup):
    """Close up and a pinch both reach a finger's width, but a race cannot be pinched."""
    game = rs.load(*setup)
    view = catalog.view_of(game)
    assert view.dense or not spots_too_small(game, view)
