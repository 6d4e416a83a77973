"""The card, the shelf and the tables: what they say, where they link, and that data stays text."""

import re
from base64 import b64decode
from html import unescape
from pathlib import Path

import pytest

from randolph_sim.archive.cards import card, facts_card
from randolph_sim.archive.entries import entries, entry
from randolph_sim.archive.shelf import shelf
from randolph_sim.archive.tables import chapter_names, downloads, glossary_list, ludography_table
from randolph_sim.archive.vocabulary import KINDS
from randolph_sim.errors import RandolphError

COVER = '<svg viewBox="0 0 9 9"><linearGradient id="felt"/><rect fill="url(#felt)"/><use href="#felt"/></svg>'


def words(html: str) -> str:
    """What a reader sees."""
    spaced = re.sub(r"</(dt|dd|p|li|td|th|div)>", " ", html)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", spaced)).split())


def attribute(name: str, html: str) -> list[str]:
    return re.findall(rf' {name}="([^"]*)"', html)


def test_a_card_of_the_magazines_facts_has_no_marks() -> None:
    text = words(facts_card("turbo-car"))
    assert "No. 65 Year 1985 Publisher Clementoni Players 2–4 Family transfer Objective score points" in text
    assert "Fidelity reconstructed. A board, deck or device is our design" in text
    assert "Source: Il Fogliaccio degli Astratti no. 76, section 65, p. 64." in text
    assert not re.search(r"[*†]|BoardGameGeek", text)


def test_a_card_marks_and_explains_what_is_not_the_magazines() -> None:
    html = facts_card("push-over")
    for expected in ("Year 1981† Publisher unknown", "Family transfer*", "no. 2664† unconfirmed", "* model-labelled"):
        assert expected in words(html)
    assert "https://boardgamegeek.com/boardgame/2664" in attribute("href", html)
    assert "unconfirmed" not in facts_card("jekyll-hyde")


def test_a_card_tells_inferred_from_unknown_from_unlimited() -> None:
    assert "Year c. 1983 Publisher unknown Players unknown" in words(facts_card("dominik"))
    assert "c. inferred from" in words(facts_card("dominik"))
    assert "Players 1 or more" in words(facts_card("milliardending"))


def test_text_from_the_data_stays_text() -> None:
    odd = '"><script>&'
    texts = dict.fromkeys(("title", "prototype", "publisher", "co_author", "source", "notes"), odd)
    game = entry("push-over")._replace(other_titles=(odd,), based_on=(odd,), **texts)
    for html in (card(game), ludography_table([game], ()), ludography_table([game], {game.chapter})):
        assert "<script" not in html
        assert html.count("&#34;&gt;&lt;script&gt;&amp;") == 8


def test_the_shelf_opens_playable_games_and_sends_the_rest_to_the_ludography() -> None:
    html = shelf({"turbo-car": "<svg/>", "jekyll-hyde": "<svg/>"})
    links = attribute("href", html)
    assert links[:3] == ["chapters/48-jekyll-hyde.html", "chapters/65-turbo-car.html", "ludography.html#casablanca"]
    assert len(set(links)) == len(links) == 36
    assert "Jekyll &amp; Hyde" in html
    assert "Turbo Car 1985 2–4 players" in words(html)


def test_a_full_shelf_has_no_boxes_and_ends_with_the_appendix() -> None:
    html = shelf({"an-appendix": "<svg/>"} | {game.slug: "<svg/>" for game in entries()})
    links = attribute("href", html)
    assert (len(links), links[-1]) == (37, "chapters/an-appendix.html")
    assert "boxed" not in html


def test_picks_come_first_and_a_game_on_no_shelf_is_not_lost() -> None:
    covers = dict.fromkeys(["foxy", "stop", "iago", "blitz"], "<svg/>")
    html = shelf(covers, {"iago": "Steal <words>.", "derby": "Not playable."}, {"Duels": ["stop", "foxy"]})
    assert attribute("href", html)[:4] == [
        "chapters/62-iago.html#play",
        "chapters/42-stop.html",
        "chapters/40-foxy.html",
        "chapters/56-blitz.html",
    ]
    assert re.match(r"Start here Iago Steal <words>\. .* Duels Stop! .* Ready to play Blitz", words(html))
    with pytest.raises(RandolphError, match="Did you mean 'foxy'"):
        shelf(covers, bays={"Duels": ["foxi"]})
    with pytest.raises(RandolphError, match="'foxy' is on the shelf twice"):
        shelf(covers, {"foxy": "Sow."}, {"Duels": ["foxy"]})


def test_the_boxes_fill_their_shelves_evenly() -> None:
    html = shelf({game.slug: "<svg/>" for game in entries()[:17]})  # 19 boxes: one more than a wide shelf holds
    assert "--ra-narrow:7;--ra-middle:10;--ra-wide:10" in attribute("style", html)


def test_covers_do_not_share_ids() -> None:
    html = shelf({"foxy": COVER, "stop": COVER})
    ids = attribute("id", html)
    assert len(set(ids)) == 2
    assert re.findall(r"url\(#(.*?)\)", html) == re.findall(r'<use href="#(.*?)"', html) == ids


def test_the_table_links_only_to_chapters_that_exist(tmp_path: Path) -> None:
    (tmp_path / "50-push-over.md").touch()
    html = ludography_table(entries(), chapter_names(tmp_path))
    assert [href for href in attribute("href", html) if "chapters/" in href] == ["chapters/50-push-over.html"]
    assert html.count("<small>expected</small>") == 35


def test_every_link_between_the_archives_pages_has_its_anchor() -> None:
    pages = {"ludography": ludography_table(entries(), ()), "glossary": "".join(map(glossary_list, KINDS))}
    everything = "".join([*pages.values(), shelf({}), *map(card, entries())])
    for name, html in pages.items():
        ids = attribute("id", html)
        assert len(ids) == len(set(ids))
        assert set(re.findall(rf'{name}\.html#([^"]*)', everything)) == set(ids)


def test_a_glossary_entry_gives_the_italian_the_origin_and_the_games() -> None:
    text = words(glossary_list("mechanism"))
    assert re.search(r"pushing spinta [^.]+\. defined in the magazine Über Bord · Push Over\* questions", text)
    with pytest.raises(RandolphError, match="Did you mean 'mechanism'"):
        glossary_list("mechanisms")


def test_the_download_is_the_ludography(tmp_path: Path) -> None:
    [href] = attribute("href", downloads("ludography.csv"))
    (tmp_path / "ludography.csv").write_bytes(b64decode(href.removeprefix("data:text/csv;base64,")))
    assert entries(tmp_path / "ludography.csv") == entries()
