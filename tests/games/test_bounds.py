"""Every game's observations stay within the bounds that it declares, and fill a fair part of them."""

import random

import numpy as np
import pytest

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.engine.game import flatten
from randolph_sim.engine.options import Choice, Switch, Whole
from randolph_sim.games import catalog
from tests.support import SLUGS, setups, stored_games, stored_record, toys_added

with toys_added():
    WITH_TOYS = catalog.slugs()

LEAST_FILL = 1 / 10
WIDEST_UNMOVED = 32  # for a value that needs an event too rare for these games


def lowest_options(info):
    return {option.name: option.low for option in info.options if isinstance(option, Whole)}


def drawn_options(info, rng):
    options = {}
    for option in info.options:
        if isinstance(option, Whole):
            options[option.name] = rng.choice([option.low, option.high, rng.randint(option.low, option.high)])
        elif isinstance(option, Choice):
            options[option.name] = rng.choice(option.choices)
        elif isinstance(option, Switch):
            options[option.name] = rng.random() < 0.5
    return options


def games_of(slug, rng, draws):
    """Each variant and player count, with the usual options, the lowest, a short limit, and some drawn at random."""
    info = catalog.info(slug)
    short = {name: max(low, 12) for name, low in lowest_options(info).items() if name.startswith("max_")}
    for setup in setups([slug]):
        if draws == 1 and setup.marks:
            continue
        for options in [{}, lowest_options(info), short, *(drawn_options(info, rng) for _ in range(draws))]:
            try:
                yield rs.load(*setup.values[0], **options)
            except rs.RandolphError:  # some options rule each other out
                assert options


def observations(game, rng, actions=(), most=400):
    """Of a given game, or else a random one. Each position is seen by one seat."""
    state, rows, given = game.new_state(), [], iter(actions)
    while True:
        rows.append(flatten(state.observation(rng.randrange(game.players))))
        if state.is_terminal() or len(rows) > max(most, len(actions)):
            return np.array(rows)
        state.apply_trusted(next(given) if actions else state.random_action(rng))


def filled(game, rows):
    """Checks the rows. For each declared bound: whether the rows' extremes span a fair part of it."""
    bounds, declared, start = game.observation_bounds(), game.new_state()._bounds(), 0
    assert list(declared) == list(bounds)[2:] and sum(map(len, bounds.values())) == rows.shape[1]
    for name, each in bounds.items():
        field, start = rows[:, start : start + len(each)], start + len(each)
        run = declared.get(name, each) if each else []
        for place, (low, high) in enumerate(run):
            values = field[:, place :: len(run)]
            assert low <= values.min() and values.max() <= high, f"{name}[{place}] of {game} with {game.options}"
            seen, allowed = np.ptp(values) + 1, high - low + 1
            yield (name, place), seen >= allowed * LEAST_FILL or (seen == 1 and allowed <= WIDEST_UNMOVED)


@pytest.mark.parametrize("slug", WITH_TOYS)
def test_observations_keep_within_their_bounds_and_come_near_them(slug):
    rng, useful = random.Random(1), {}
    with toys_added():
        played = [(game, ()) for game in games_of(slug, rng, 1)]
        usual = rs.load(slug)
    played += [(usual, play(usual, "easy", seed).actions) for seed in range(4)]
    if slug in SLUGS:
        records = [stored_record(slug, ending) for ending in stored_games(slug)]
        played += [(record.game, record.actions) for record in records]
    for game, actions in played:
        for key, fair in filled(game, observations(game, rng, actions, 400)):
            useful[key] = fair or useful.get(key, False)
    assert [key for key, fair in useful.items() if not fair] == []


@pytest.mark.parametrize("slug", SLUGS)
def test_every_field_is_described_and_found_by_its_slice(slug):
    game = rs.load(slug)
    state = game.new_state()
    meanings, seen = state._meanings(), state.observation(0)
    assert list(meanings) == list(state._features())
    assert all(sentence.endswith(".") and len(sentence.split()) > 1 for sentence in meanings.values())
    fields = game.observation_fields()
    assert {field.name: flatten(seen)[field.slice] for field in fields} == seen
    assert {field.name: list(zip(field.low, field.high, strict=True)) for field in fields} == game.observation_bounds()
    assert [field.description for field in fields][2:] == list(meanings.values())
