"""The stored figures are those of today's rules and bots, and bear out what the atlas's page says of them."""

import base64
import io
import json
import re

import pandas as pd
import pytest

import randolph_sim as rs
from randolph_sim import cli
from randolph_sim.analysis import studies
from randolph_sim.atlas import charts, figures, method, survey, tables
from randolph_sim.games import catalog
from tests.support import SLUGS, toys_added


@pytest.fixture(scope="module")
def games():
    return {game.slug: game for game in figures.measured()}


@pytest.mark.slow
@pytest.mark.parametrize("slug", SLUGS)
def test_a_slice_of_the_atlas_comes_out_as_stored(slug):
    plan = survey.plan_of(slug)
    assert survey.replays(plan, survey.stored(plan), 1), f"{slug} is stale: run `randolph study atlas`"


@pytest.mark.parametrize("slug", [slug for slug in SLUGS if catalog.info(slug).luck_only])
def test_a_game_of_luck_alone_measures_as_one(slug, games):
    game = games[slug]
    assert game.luck.value == 1 and game.choices.value == 1 and game.skill.low < 0 < game.skill.high


def test_the_examples_in_the_essay_hold(games):
    assert [games[slug].luck.value for slug in ("dr-futsch", "gobble-up", "jekyll-hyde", "super-bingo")] == [0, 0, 0, 1]
    assert games["gobble-up"].year == games["super-bingo"].year == 1986 and games["dr-futsch"].for_children
    assert games["moonstar"].luck.low > 0.4 and games["moonstar"].skill.low > 0.5
    assert games["turbo-car"].choices.high < 10 and games["turbo-car"].skill.low > 0.25
    assert games["dumme-dame"].bot == "easy" and games["dumme-dame"].skill.high < 0.5
    assert games["dumme-dame"].first_seat.high < 0.75


def test_fixed_roles_are_not_ranked_as_a_first_seats_advantage(games):
    frame, chart = rs.atlas().set_index("slug"), charts.first_seat(list(games.values()))
    assert frame["first_role"].dropna().to_dict() == {"stop": "thief", "pferdeappel": "fugitive"}
    assert list(frame.index[frame["first_seat_advantage"].isna()]) == ["stop", "pferdeappel"]
    played, won, _ = survey.stored(survey.plan_of("stop"))["batches"][method.EQUALS]["sums"]["first"]
    assert frame.loc["stop", "first_role_wins"] == pytest.approx(won / played, abs=1e-4)
    # In Arale chan a player chooses a role, so both seats can have either.
    assert {slug for slug, game in games.items() if game.href not in chart} == {"stop", "pferdeappel"}


@pytest.mark.skipif("stop" not in SLUGS, reason="RANDOLPH_ONLY leaves the game out")
def test_a_measurement_of_roles_says_so():
    assert "different roles, thief and police" in rs.measure("stop", games=30, lead_every=0).verdict()


def test_figures_for_another_plan_are_refused():
    with pytest.raises(rs.RandolphError, match="randolph study atlas"):
        survey.stored(survey.plan_of(SLUGS[0])._replace(games=7))


def test_the_download_holds_the_data_frame(games):
    address = re.search(r'base64,([^"]+)', tables.download(list(games.values())))[1]
    downloaded, frame = pd.read_csv(io.BytesIO(base64.b64decode(address))), rs.atlas()
    pd.testing.assert_frame_equal(downloaded, frame.astype(downloaded.dtypes))
    row, content = frame.set_index("slug").loc[SLUGS[0]], survey.stored(survey.plan_of(SLUGS[0]))
    played, won, _ = content["batches"][method.DUEL]["sums"]["careful"]
    assert row.skill_low < row.skill == pytest.approx(2 * won / played - 1, abs=1e-4)


def test_the_command_measures_only_what_is_missing_cut_short_or_stale(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("RANDOLPH_ONLY", "toy-dash,toy-noughts")
    monkeypatch.setattr(studies, "output_folder", lambda: tmp_path)
    monkeypatch.setattr(survey, "plan_of", lambda slug: survey.Plan(slug, "random", 4))
    dash, noughts = (tmp_path / "atlas" / f"toy-{name}.json" for name in ("dash", "noughts"))

    def run():
        with toys_added():
            assert cli.main(["study", "atlas", "--workers", "1"]) == 0
        return capsys.readouterr().out.splitlines()

    assert run() == [str(dash), str(noughts)]
    good = noughts.read_text()
    stale = json.loads(good)
    stale["batches"][method.EQUALS]["first"][2]["decisions"] += 1
    for damaged in (good[:50], json.dumps(stale), good.replace('"rules_version": 1', '"rules_version": 0')):
        noughts.write_text(damaged)
        assert run() == ["toy-dash is up to date", str(noughts)]
        assert noughts.read_text() == good
