"""The shipped ludography against values typed in from the magazine and the catalogue."""

import subprocess
import sys

import pandas as pd
import pytest

from randolph_sim.archive.entries import CLASSIFICATIONS, Entry, entries, entry
from randolph_sim.archive.frames import ludography
from randolph_sim.archive.vocabulary import vocabulary
from randolph_sim.errors import RandolphError

# The magazine's whole fact boxes: publisher, year, players, family, objective, mechanisms.
FACT_BOXES = {
    "stop": ("Spear", 1977, 2, 2, "asymmetric", ("block", "escape"), ("movement",)),
    "ketten-go": ("Ravensburger", 1979, 2, 2, "conquest", ("score points",), ("placement",)),
    "pferdeappel": ("Bütehorn", 1981, 2, 2, "asymmetric", ("capture", "block"), ("knight's move", "placement")),
    "les-mabouls": ("Ceji", 1981, 2, 4, "memory", ("collect",), ("movement", "capture", "memory")),
    "due-secoli-di-guerre": ("Editrice Giochi", 1982, 2, 4, "transfer", ("take territory",), ("multiple moves",)),
    "blitz": ("Editrice Giochi", 1983, 2, 4, "conquest", ("take territory",), ("placement", "movement", "capture")),
    "harun": ("Perlhuhn", 1984, 2, 20, "deduction", ("score points",), ("movement", "dice rolling", "evaluation")),
    "dr-futsch": ("ASS", 1984, 2, 6, "deduction", ("win most rounds",), ("deduction",)),
    "turbo-car": ("Clementoni", 1985, 2, 4, "transfer", ("score points",), ("movement", "dice rolling")),
    "tempo-kleine-schnecke": ("Ravensburger", 1985, 2, 6, "transfer", ("reach the goal",), ("dice rolling",)),
    "drachenfels": ("Schmidt", 1986, 2, 4, "collecting", ("reach the goal",), ("cards", "movement")),
}
WHOLE_BOXES = {42, 46, 51, 52, 55, 56, 59, 60, 65, 66, 68}


def test_every_number_of_the_issue_has_one_row() -> None:
    assert [game.number for game in entries()] == list(range(38, 74))


@pytest.mark.parametrize("slug", FACT_BOXES)
def test_a_row_repeats_the_magazines_fact_box(slug: str) -> None:
    game = entry(slug)
    facts = (game.publisher, game.year, game.players_min, game.players_max, game.family)
    assert (*facts, game.objective, game.mechanisms) == FACT_BOXES[slug]


def test_a_classification_is_model_labelled_unless_a_fact_box_gives_it() -> None:
    given = {
        "family": WHOLE_BOXES | {43, 44, 71},
        "objective": WHOLE_BOXES | {43, 44, 71},
        "mechanisms": WHOLE_BOXES | {43, 49, 54, 64},
    }
    for column, numbers in given.items():
        assert {g.number for g in entries() if g.terms(column) and column not in g.model_labelled} == numbers


def test_each_year_is_the_magazines_or_the_catalogues_or_inferred() -> None:
    games = entries()
    assert {game.number for game in games if game.year_inferred} == {41, 45, 47, 58, 67, 72, 73}
    unmarked = {game.number for game in games if not game.year_inferred and "year" not in game.from_catalogue}
    assert unmarked == WHOLE_BOXES | {44, 57, 71}
    years = [game.year for game in games]
    assert years == sorted(years)


def test_boardgamegeek_ids() -> None:
    games = entries()
    confirmed = {game.number: game.bgg_id for game in games if game.bgg_confirmed}
    assert confirmed == {40: 10742, 43: 613, 48: 2290, 49: 1714, 51: 6856, 69: 57099, 70: 11632}
    assert {game.number for game in games if game.bgg_id is None} == {46, 47, 58, 65, 67, 71, 72, 73}
    assert all("bgg_id" in game.from_catalogue for game in games if game.bgg_id)


def test_co_authors() -> None:
    assert {game.number: game.co_author for game in entries() if game.co_author} == {
        52: "Tom Kremer",
        54: "Michel Matschoss",
        63: "Robert Abbott",
        68: "Leo Colovini",
    }


def test_fidelity_grades() -> None:
    grades = [entry(slug).fidelity for slug in ("push-over", "jekyll-hyde", "turbo-car", "dominik")]
    assert grades == ["supplemented", "supplemented", "reconstructed", "conjectural"]


def test_unknown_stays_empty() -> None:
    game = entry("dominik")
    assert (game.publisher, game.players_min, game.players_max, game.family, game.bgg_id) == (None,) * 5
    assert game.objective == game.mechanisms == ()


def test_the_glossary_marks_the_nine_terms_that_the_magazine_defines() -> None:
    defined = [
        term.italian[0] for terms in vocabulary().values() for term in terms.values() if term.origin == "defined"
    ]
    assert sorted(defined) == [
        *("collezione", "combaciare", "completare un percorso", "domande", "invertire"),
        *("memoria", "pesca", "solitario", "spinta"),
    ]


@pytest.mark.parametrize("column", CLASSIFICATIONS)
def test_every_term_is_in_use_and_ours_never_pass_as_the_magazines(column: str) -> None:
    games = entries()
    for term in vocabulary()[CLASSIFICATIONS[column]].values():
        users = [game for game in games if term.term in game.terms(column)]
        sourced = [game for game in users if column not in game.model_labelled]
        assert users, term
        assert term.origin == "defined" or bool(sourced) == (term.origin == "used"), term


def test_a_mistyped_slug_gets_the_nearest() -> None:
    with pytest.raises(RandolphError, match=r"no game 'pushover'\. Did you mean 'push-over'\?"):
        entry("pushover")


def test_the_frame_has_nullable_columns_and_joined_lists() -> None:
    frame = ludography()
    assert tuple(frame.columns) == Entry._fields
    dtypes = [str(frame[column].dtype) for column in ("bgg_id", "bgg_confirmed", "publisher")]
    assert dtypes == ["Int64", "boolean", "string"]
    car = frame.set_index("slug").loc["turbo-car"]
    assert (car.number, car.year, car.mechanisms) == (65, 1985, "movement|dice rolling")
    assert all(car[column] is pd.NA for column in ("bgg_id", "bgg_confirmed", "other_titles"))


def test_loading_the_rows_does_not_import_pandas() -> None:
    code = "import sys; from randolph_sim.archive.entries import entries; entries(); print('pandas' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True, timeout=120) == "False\n"
