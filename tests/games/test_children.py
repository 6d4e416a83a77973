"""A child's finger can hit every target of every game for children."""

import math
from itertools import combinations

import pytest

import randolph_sim as rs
from randolph_sim.design.trial import Trial
from randolph_sim.games import catalog
from randolph_sim.scene.scene import Button, Spot, Stick
from tests.support import FINGER_PIXELS, TABLET_PICTURE, for_children, setups


@pytest.mark.parametrize("setup", list(setups(for_children())))
def test_on_a_tablet_every_target_is_a_finger_wide_and_none_needs_reading(setup):
    game = rs.load(*setup)
    view, checked = catalog.view_of(game), 0
    for state in Trial(game).positions(1, most=40):
        while state.is_chance_node():  # where chance and players alternate, an even stride meets chance alone
            state.apply_action(state.legal_actions()[0])
        for seat in (seat for seat in range(game.players) if state.actions_of(seat)):
            masked = state.masked(seat)
            scene, moves = view.draw(masked, seat, []), view.moves(masked, seat)
            scale = min(TABLET_PICTURE[0] / scene.width, TABLET_PICTURE[1] / scene.height)
            for target in (target for move in moves for target in move.path):
                checked += 1
                if isinstance(target, Button):
                    assert target.art, f"{target.label} has no picture"
                elif isinstance(target, Stick):
                    assert min(target.zone[2:]) * scale >= FINGER_PIXELS, f"{target.label} is too small"
                else:
                    assert 2 * target.radius * scale >= FINGER_PIXELS, f"{target.label} is too small"
            first = {move.path[0].id: move.path[0] for move in moves if isinstance(move.path[0], Spot)}
            for one, other in combinations(first.values(), 2):
                apart = math.dist((one.x, one.y), (other.x, other.y)) * scale
                assert apart >= FINGER_PIXELS, f"{one.label} is too near {other.label}"
    assert checked
