"""Every option of every game, set through the form and found in the record."""

import contextlib
import json
import pkgutil

import pytest
from playwright.sync_api import expect

import randolph_sim as rs
from randolph_sim.games import catalog
from randolph_sim.games.gute_nachbarn.solver import EXAMPLE
from randolph_sim.widgets.board import Board
from tests.board.driver import MUTE, HastyDriver
from tests.support import SLUGS

PAGES = 4  # several boards share a page, and so one start of Python
TYPED = {
    "train": "RRBRBBYYYGGG",
    "order": "RBRYR",
    "board": EXAMPLE,
    "moons": "0,0,3,5,7,8,11",
    "planets": "1:5,4:5,6:10,9:10",
    "dice": "1,2,3,4,5,6,6",
    "favourite": "3",
    "planet_values": "10,10,10,5",
    "endings": "none",
    "rings": "3",
    "komi": "2.5",
    "tiles": "+++/+.+/+++",
    "push_offs": "5,11",
    "words": b"stone\nnotes\n",
}
TOGETHER = ("moons", "planets", "dice")
MAPS = {"hand-in-hand": lambda: json.dumps({"tiles": [["corner", "boy"], ["corner", "girl"]] * 32}).encode()}
SHOW_ALONE = """(root) => {
  for (const board of document.querySelectorAll("[data-randolph]")) board.style.display = board === root ? "" : "none";
}"""


def candidates(slug, option):
    field = option.field()
    if field["kind"] == "whole":
        return [option.default + 1, option.default - 1, option.default + 2, field["high"], field["low"]]
    if field["kind"] == "document":
        return [MAPS[slug]() if slug in MAPS else pkgutil.get_data(catalog.package(slug), "map.json")]
    if field["kind"] == "choice":
        return [value for value, _ in field["choices"]]
    return [True, False] if field["kind"] == "switch" else [TYPED[option.name]]


def assembled(slug, players, variant, entered):
    given = {name: value.decode() if name == "map" else value for name, value in entered.items()}
    return catalog.assemble(slug, players, variant, given)


def ways_to_set(slug, option):
    """Games in which the option differs from its default, with what is entered for each. Yes and No are both tried."""
    info, found = catalog.info(slug), {}
    beside = {name: TYPED[name] for name in TOGETHER if info.slug in ("moonstar", "harun")}
    for value in candidates(slug, option):
        for variant in info.variants:
            for players in info.player_counts(variant)[:4]:
                with contextlib.suppress(rs.RandolphError):
                    game = assembled(slug, players, variant.name, {**beside, option.name: value})
                    if isinstance(value, bool) or game.options[option.name] != option.default:
                        found.setdefault(value, (game, {**beside, option.name: value}))
    assert found, f"no value was found for {option.name} of {slug}"
    return list(found.values())[: 2 if option.field()["kind"] == "switch" else 1]


def forms_to_fill(slug):
    """Every way to set every option, with as many in one form as the rules allow together."""
    forms = []
    for game, entered in (way for option in catalog.info(slug).options for way in ways_to_set(slug, option)):
        for place, (other, filled) in enumerate(forms):
            agree = all(filled.get(name, value) == value for name, value in entered.items())
            if agree and (other.variant, other.players) == (game.variant, game.players):
                with contextlib.suppress(rs.RandolphError):
                    forms[place] = assembled(slug, game.players, game.variant, filled | entered), filled | entered
                    break
        else:
            forms.append((game, entered))
    return forms


def enter(board, name, value):
    control = board.root.locator(f'.rnd-panel [name="{name}"]')
    if isinstance(value, bytes):
        control.set_input_files({"name": "own", "mimeType": "", "buffer": value})
        expect(control).to_contain_text("remove")
    elif isinstance(value, bool):
        control.select_option(label="Yes" if value else "No")
    elif control.evaluate("(node) => node.tagName") == "SELECT":
        control.select_option(str(value))
    else:
        control.fill(str(value))


def start_by_form(board, game, entered):
    board.choose_in_menu("Set-up")
    for name, value in {"variant": game.variant, "players": game.players}.items():
        if board.root.locator(f'[name="{name}"]').count():
            enter(board, name, value)
    board.root.get_by_text("Options", exact=True).click()
    for name, value in entered.items():
        enter(board, name, value)
    board.tool("Start this game").click()
    expect(board.root.locator(".rnd-panel")).to_be_empty()


@pytest.mark.slow
@pytest.mark.parametrize("slugs", [SLUGS[start::PAGES] for start in range(min(PAGES, len(SLUGS)))], ids=" ".join)
def test_every_option_reaches_the_record(open_page, static_page, slugs):
    page = open_page(reduced_motion="reduce")
    page.add_init_script(MUTE)
    page.goto(static_page("".join(Board(slug, seed=1).html() for slug in slugs)))
    boards = [HastyDriver(page, number) for number in range(len(slugs))]
    for slug, board in zip(slugs, boards, strict=True):
        board.root.evaluate(SHOW_ALONE)
        plain = json.loads(Board(slug, seed=1).record())
        for game, entered in forms_to_fill(slug):
            board.load(plain)
            start_by_form(board, game, entered)
            saved = board.save()["options"]
            assert {name: saved[name] for name in entered} == {name: game.options[name] for name in entered}, slug


def test_the_form_shows_what_it_holds_and_refuses_in_its_own_words(open_board):
    board = open_board("push-over")
    board.tool("Set-up").click()
    board.root.get_by_text("Options", exact=True).click()
    for option in catalog.info("push-over").options:
        if isinstance(option.default, bool):
            shown = board.root.locator(f'[name="{option.name}"] :checked')
            expect(shown).to_have_text("Yes" if option.default else "No")
    enter(board, "push_offs", "6")
    board.tool("Start this game").click()
    expect(board.notice).to_contain_text("“Push-off stations” must be 2 numbers")
