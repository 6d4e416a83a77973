"""The stored studies are those of today's rules and bots, and say what the bots' levels promise."""

from itertools import pairwise

import pytest

from randolph_sim.analysis import studies
from randolph_sim.analysis.simulation import play
from randolph_sim.bots.base import LEVELS
from randolph_sim.bots.table import Table
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from tests.support import SLUGS, setups

STUDIED = [slug for slug in SLUGS if catalog.spec(slug).study]
LUCK_ONLY = [slug for slug in SLUGS if catalog.info(slug).luck_only]


@pytest.mark.slow
@pytest.mark.parametrize("slug", STUDIED)
def test_a_slice_of_the_study_comes_out_as_stored(slug):
    stored, plan = studies.Study(catalog.info(slug)), catalog.spec(slug).study
    assert {name: batch.size for name, batch in plan().items()} == {name: stored.size(name) for name in stored.batches}
    for name, batch in stored.batches.items():
        expected = batch["first"][:1]
        rerun = studies.run_trials(plan, name, range(len(expected)))
        assert rerun == [pytest.approx(row) for row in expected], f"{name} is stale: run `randolph study {slug}`"


@pytest.mark.parametrize("setup", list(setups(LUCK_ONLY)))
def test_where_a_game_declares_that_only_luck_counts_every_choice_is_as_good_as_another(setup):
    game = catalog.load(*setup)
    judge, table = catalog.judge_of(game), Table(game, 1, [None] * game.players)
    for action in play(game, "random", 1).actions:
        seat, legal = table.state.player, table.state.legal_actions()
        if seat >= 0 and len(legal) > 1:
            verdicts = [finish(judge(table.sight(seat), choice, table.hint_rng())) for choice in legal]
            chances = [verdict.with_played[seat] for verdict in verdicts]
            assert all(verdict.proven for verdict in verdicts) and max(chances) == pytest.approx(min(chances))
        table.apply(action)


@pytest.mark.parametrize("slug", [slug for slug in STUDIED if slug not in LUCK_ONLY])
def test_each_level_beats_the_one_below(slug):
    stored = studies.Study(catalog.info(slug))
    if "strong with a win in hand" in stored.batches:
        thrown = [stored.chance(f"{level} with a win in hand", "thrown away").value for level in LEVELS]
        assert thrown == sorted(set(thrown), reverse=True) and thrown[-1] == 0
        return
    for lower, upper in pairwise(LEVELS):
        assert stored.chance(f"{upper} against {lower}").low > 0.5
    if "strong against random" in stored.batches:
        assert stored.chance("strong against random").value >= 0.95
        assert stored.chance("strong against normal").value >= 0.6
