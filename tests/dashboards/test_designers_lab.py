"""The designer's lab, driven as its page drives it."""

import csv
import json
import re
from pathlib import Path
from urllib.parse import unquote, urlencode

import ipywidgets
import pytest
from bs4 import BeautifulSoup

import randolph_sim as rs
from randolph_sim.analysis.simulation import play
from randolph_sim.engine.work import finish
from randolph_sim.games import catalog
from randolph_sim.play import service
from randolph_sim.widgets.designers_lab import report
from randolph_sim.widgets.designers_lab.dashboard import DesignersLab
from randolph_sim.widgets.designers_lab.fields import FileField
from tests.support import SLUGS

CITY = Path(rs.__file__).parent / "games" / "stop" / "map.json"


@pytest.fixture(autouse=True)
def plots_only_where_they_are_checked(request, monkeypatch):
    """Drawing them would be most of this file's time."""
    if "reported" not in request.node.name:
        monkeypatch.setattr(report, "_plots", lambda sides: "")


def lab_of(slug, games=2, bots="random", lead_every=0):
    lab = DesignersLab(f"game={slug}")
    lab.form.games.control.value, lab.form.bots.value, lab.form.lead_every.value = str(games), bots, lead_every
    return lab


def answer(lab):
    lab.progress.answered({"ticket": lab.progress.ticket})


def run(lab):
    lab.run_button.click()
    while lab.running:
        answer(lab)
    assert lab.message.value == ""
    return BeautifulSoup(lab.results.value, "html.parser")


def downloads(lab):
    """The rows and the Python."""
    links = BeautifulSoup(lab.results.value, "html.parser").select("a[download]")
    return [unquote(link["href"].partition(",")[2]) for link in links]


def rows_from(script):
    names = {}
    exec(script, names)
    return names["result"].csv()


def upload(field, name, content):
    field.control.take_piece({"name": name, "size": len(content), "start": 0, "last": True}, [content])


def test_the_python_plays_the_rows_again():
    lab = lab_of("push-over", games=3, lead_every=5)
    form = lab.form
    form.players.value, form.bots.value, form.rule.value = 2, "", "max_turns"
    form.seats.children[1].value = "random"
    form.options["push_offs"].control.value, form.new_value.control.value = "11 5", "30"
    form.options["pushed_collect"].control.value = flipped = not form.options["pushed_collect"].control.value
    form.seed.control.value = "9"
    run(lab)
    rows, script = downloads(lab)
    setup = {"bots": ["easy", "random"], "push_offs": [5, 11], "pushed_collect": flipped}
    assert rows == rows_from(script) == rs.compare("push-over", {"max_turns": 30}, 3, 9, **setup).csv()
    cells = [cell for row in csv.reader(rows.splitlines()) for cell in row]
    assert all(re.fullmatch(r"-[\d.]+", cell) for cell in cells if cell.startswith(("=", "+", "-", "@")))


def test_stop_within_a_game_keeps_the_finished_ones_and_the_run_can_go_on(monkeypatch):
    monkeypatch.setattr(service, "SLICE_SECONDS", 0)  # a step is then four of the bots' or the table's own
    lab = lab_of("dumme-dame", games=3)
    lab.run_button.click()
    while lab.run.played < 2:
        answer(lab)
    stale = lab.progress.ticket
    lab.stop_button.click()
    answer(lab)
    assert (lab.running, lab.run.played) == (False, 2)
    assert "2 of 3 games" in lab.results.value
    rows, script = downloads(lab)
    assert rows == rows_from(script) and len(rows.splitlines()) == 1 + 2

    lab.resume_button.click()
    asked = lab.progress.ticket
    lab.progress.answered({"ticket": stale})
    assert lab.progress.ticket == asked
    while lab.running:
        answer(lab)
    assert downloads(lab)[0] == rs.measure("dumme-dame", 3, 1, lead_every=0).csv()

    shown = lab.results.value
    lab.run_button.click()
    answer(lab)
    lab.stop_button.click()
    assert lab.results.value == shown and "earlier" in lab.progress.count


def test_bad_values_are_refused_in_place_and_nothing_is_lost():
    lab = lab_of("push-over")
    run(lab)
    shown, form = lab.results.value, lab.form
    bad = [
        (form.options["push_offs"], "<b>", "” must be 2 numbers, as in 6,12, not &#39;&lt;b&gt;&#39;"),
        (form.options["max_turns"], "2.5", "” must be a whole number"),
        (form.games, "10001", "from 1 to 10000"),
        (form.seed, "-1", "The seed must be"),
    ]
    for field, typed, _ in bad:
        field.control.value = typed
    lab.run_button.click()
    assert [cause in field.message.value for field, _, cause in bad] == [True] * 4
    for name in ("push_offs", "max_turns"):
        assert form.options[name].control.description in form.options[name].message.value
        assert name not in form.options[name].message.value
    assert "4 values are not allowed" in lab.message.value
    assert (lab.running, lab.results.value) == (False, shown)
    form.seed.control.value = "1"
    assert form.seed.message.value == ""


def test_b_left_equal_to_a_is_refused():
    lab = lab_of("push-over")
    lab.form.rule.value = "max_turns"
    lab.run_button.click()
    assert not lab.running and "B is the same as A" in lab.message.value
    lab.form.options["max_turns"].control.value, lab.form.new_value.control.value = "30", "030"
    lab.run_button.click()
    assert not lab.running and "B is the same as A" in lab.message.value


def stopped_after_one_game(monkeypatch):
    monkeypatch.setattr(service, "SLICE_SECONDS", 0)
    lab = lab_of("dumme-dame", games=3)
    lab.run_button.click()
    while not lab.run.played:
        answer(lab)
    lab.stop_button.click()
    return lab


def is_shown(widget):
    return widget.layout.display != "none"


def test_go_on_is_offered_only_for_the_settings_of_its_run(monkeypatch):
    lab = stopped_after_one_game(monkeypatch)
    assert is_shown(lab.resume_button) and not lab.outdated.value
    lab.form.seed.control.value = "2"
    assert not is_shown(lab.resume_button) and "earlier settings" in lab.outdated.value
    lab.form.seed.control.value = "1"
    assert is_shown(lab.resume_button)
    lab.chooser.value = "foxy"
    lab.resume_button.click()
    assert not (lab.running or is_shown(lab.resume_button) or is_shown(lab.viewer.widget) or lab.progress.count)
    assert "played" not in lab.address.settings


def reopened(lab):
    return DesignersLab(urlencode(lab.address.settings))


def test_the_address_brings_back_a_stopped_run_which_can_go_on(monkeypatch):
    first = stopped_after_one_game(monkeypatch)
    lab = reopened(first)
    while lab.running:
        answer(lab)
    assert downloads(lab) == downloads(first) and is_shown(lab.resume_button)
    lab.resume_button.click()
    while lab.running:
        answer(lab)
    assert downloads(lab)[0] == rs.measure("dumme-dame", 3, 1, lead_every=0).csv()


def test_the_address_brings_back_every_part_of_the_form():
    lab = lab_of("push-over", games=7, lead_every=20)
    form = lab.form
    form.players.value, form.bots.value, form.rule.value = 3, "", "max_turns"
    form.seats.children[1].value = "random"
    form.options["push_offs"].control.value, form.new_value.control.value = "11 5", "30"
    form.options["pushed_collect"].control.value ^= True
    form.seed.control.value = "9"
    assert reopened(lab).form.plan() == form.plan()
    for slug in SLUGS:
        lab.chooser.value = slug
        form.variant.index = len(form.variant.options) - 1
        form.rule.index = min(1, len(form.rule.options) - 1)
        assert reopened(lab).form.plan() == form.plan()


def test_an_address_that_names_a_file_runs_nothing_without_it():
    lab = DesignersLab("game=stop&set.map=city.json&played=2")
    field = lab.form.options["map"]
    assert not lab.running and "Choose city.json again" in field.message.value
    upload(field, "city.json", CITY.read_bytes())
    assert list(lab.form.plan().options) == ["map"]


def test_a_fault_in_a_game_keeps_those_before_it():
    lab = lab_of("dumme-dame", games=5)
    lab.run_button.click()
    play_one = lab.run.result.play_one
    lab.run.result.play_one = lambda number: play_one(number) if number < 2 else 1 / 0
    while lab.running:
        answer(lab)
    assert "Game 2 could not be played" in lab.message.value and "ZeroDivisionError" in lab.message.value
    assert "2 of 5 games" in lab.results.value


def test_a_map_travels_in_the_python_and_a_bad_file_leaves_it_in_place():
    lab = lab_of("stop")
    field = lab.form.options["map"]
    upload(field, "<i>'city.json", CITY.read_text().encode("utf-16"))
    upload(field, "notes.txt", b"not a map")
    assert (
        f"notes.txt was not opened. “{field.control.label}” must be the content of a JSON file" in field.message.value
    )
    page = run(lab)
    assert "<i>'city.json" in page.header.text
    assert lab.run.result.game.options["map"] == json.loads(CITY.read_text())
    rows, script = downloads(lab)
    assert "map=" in script and rows_from(script) == rows
    field.remove.click()
    assert lab.form.plan().options == {}


def test_a_word_list_is_named_in_the_python(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = "\n".join(first + second for first in "AEIOST" for second in "AEINRST").encode()
    Path("it's.txt").write_bytes(words)
    lab = lab_of("iago", games=1)
    upload(lab.form.options["words"], "it's.txt", words)
    assert "42 words, such as AR, ES, OA," in lab.form.options["words"].message.value
    run(lab)
    rows, script = downloads(lab)
    assert """words=Path("it's.txt")""" in script and rows_from(script) == rows
    lab.viewer.review.click()
    assert lab.viewer.board.state.is_terminal()


def opens_its_games(lab, version, number):
    viewer = lab.viewer
    viewer.version.value, viewer.number.control.value = version, str(number)
    side = viewer.sides[version]
    expected = play(side.game, side.bots, side.rows()[number]["seed"]).actions
    viewer.review.click()
    assert viewer.board.service.match.table.actions == expected
    assert viewer.board.state.game.options == side.game.options
    viewer.watch.click()
    match = viewer.board.service.match
    assert match.table.actions == []
    while not match.state.is_terminal():
        finish(match.tick() if match.live else match.step())
    assert match.table.actions == expected


def test_a_game_of_either_version_opens_on_the_board():
    lab = lab_of("foxy", games=3, bots="easy")
    lab.form.rule.value = "variant"
    run(lab)
    opens_its_games(lab, "B", 2)
    assert lab.viewer.board.state.game.variant == "match"
    board = lab.viewer.board
    lab.viewer.number.control.value = "3"
    lab.viewer.review.click()
    assert "from 0 to 2" in lab.viewer.number.message.value and lab.viewer.board is board

    lengths = [row["length"] for row in lab.viewer.sides["B"].rows()]
    lab.viewer.pick.label = f"The longest: {lengths.index(max(lengths))}"
    assert lab.viewer.number.read() == lengths.index(max(lengths))


def test_every_option_of_every_game_has_a_control_that_gives_its_default():
    kinds = {"switch": ipywidgets.Checkbox, "choice": ipywidgets.Dropdown}
    lab = DesignersLab()
    for slug in SLUGS:
        lab.chooser.value = slug
        info = catalog.info(slug)
        for variant in info.variants:
            lab.form.variant.value = variant.name
            plan = lab.form.plan()
            assert (plan.slug, plan.variant, plan.options, plan.change) == (slug, variant.name, {}, {})
            assert plan.players in info.player_counts(variant)
        for option in info.options:
            field, kind = lab.form.options[option.name], option.field()["kind"]
            assert isinstance(field, FileField) == (kind in ("document", "words"))
            assert isinstance(field, FileField) or isinstance(field.control, kinds.get(kind, ipywidgets.Text))
        for option in info.options:
            lab.form.rule.value = option.name
            assert list(lab.form.plan().change) == [option.name]


def test_an_unknown_game_in_the_address_is_named_as_text():
    lab = DesignersLab("game=<b>", usual="foxy")
    assert "There is no game &#39;&lt;b&gt;&#39;" in lab.message.value and lab.chooser.value == "foxy"


UNUSUAL = [("milliardending", "solitaire", 1), ("twin-planets", "leisure", 2), ("twin-planets", "race", 4)]
UNUSUAL += [("hand-in-hand", "puzzle", 3), ("moonstar", "trainer", 1), ("harun", "standard", 20)]


@pytest.mark.filterwarnings("error::UserWarning", "error::RuntimeWarning")
@pytest.mark.parametrize(
    ("slug", "variant", "players"),
    [
        UNUSUAL[0],
        *(pytest.param(*setup, marks=pytest.mark.slow) for setup in UNUSUAL[1:]),
        *(pytest.param(slug, None, None, marks=pytest.mark.slow) for slug in SLUGS),
    ],
)
def test_any_game_is_reported_and_opened(slug, variant, players):
    lab = lab_of(slug, games=1, bots="easy", lead_every=5 if variant else 0)
    if variant:
        lab.form.variant.value = variant
        lab.form.players.value = players
    page = run(lab)
    assert {"Seat advantage", "Length", "Ways of ending", "Branching"} <= {title.text for title in page.select("h3")}
    assert not re.search(r"\bnan\b|None", page.table.text + page.select_one(".rnd-dash-summary").text)
    opens_its_games(lab, "A", 0)
