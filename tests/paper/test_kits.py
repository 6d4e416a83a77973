"""Every game's kit, against the numbers in its rules."""

import re
from collections import Counter
from functools import cache
from itertools import product

import pytest
from bs4 import BeautifulSoup

from randolph_sim import locator
from randolph_sim.games import catalog, printing
from randolph_sim.paper.layout import lay_out

MECHANICAL = ["arale-chan", "choo-choo", "mausefieber", "parallel-slalom"]
# Typed from the rules, for the largest table: how many, or (how many, how many different).
COUNTS = {
    "biene-maja": {"Cards": (36, 36)},
    "blitz": {"Men": (4 * 18, 4), "Towers": (4 * 3, 4)},
    "casablanca": {"Cards": (35, 7), "Tokens": (14, 7), "Pawns": (4, 4)},
    "code-777": {"Tiles": (28, 11), "Questions": (23, 23), "Racks": 4},
    "derby": {"Boards": (2, 2), "Racers": (4, 4)},
    "dominik": {"Cards": (36, 36)},
    "dr-futsch": {"Cards": (56, 56), "The villain's features": (8, 8)},
    "drachenfels": {"Cards": (36, 10), "Knights": (4, 4), "Dragons": 4, "Princesses": (4, 4), "Bridges": 2},
    "due-secoli-di-guerre": {f"{colour} units": (15 + 15 + 7, 3) for colour in ("Red", "Blue", "Yellow", "Green")},
    "dumme-dame": {"Grids": 6},
    "foxy": {"Pieces": (33, 3), "Tubes": (2, 2)},
    "gobble-up": {"Plums": 48},
    "gute-nachbarn": {"Stones, and the wooden piece": (37, 6)},
    "hand-in-hand": {"Tiles": 64, "Cards": (6, 6), "Boards": (4, 4)},
    "harun": {"Sages": (7, 7), "Carpets": (4, 2)},
    "iago": {"Letters": (110, 26), "Minutes": 10},
    "indiscretion": {"Cards": (52, 52)},
    "jekyll-hyde": {"Pieces": (16, 4)},
    "ketten-go": {"Rings": 15, "Black stones": 181, "White stones": 180},
    "leggere": {"Farm, discs": (20, 20), "Farm, stars": (20, 20), "Home, stars": (20, 20)},
    "les-mabouls": {"Marbles": (37, 5), "Question marks": (4, 4), "Mats": (4, 4)},
    "milliardending": {"Tiles": (8, 3), "Problems": (25, 25)},
    "moonstar": {"Moons": 15, "Planets": (4, 2)},
    "pferdeappel": {"Brown plops": 28, "Yellow plops": 12, "Horses": (2, 2)},
    "push-over": {"Carriers": 4, "Riders": (4, 4), "Rings": 4 * 9 + 10},
    "sagaland": {"Cards": (13, 13), "Trees": (13, 13), "Pawns": (6, 6)},
    "stop": {"Cars": (5, 2)},
    "super-bingo": {"Picture balls": (15, 15), "Number balls": (75, 75), "Picture cards": 6, "Number cards": 6},
    "tempo-kleine-schnecke": {"Snails": (6, 6), "Dice": 2},
    "top-secret": {"Agents": (28, 4), "Cases": (16, 16), "Duel cards": (28, 24)},
    "turbo-car": {"Cars": (4, 4)},
    "twin-planets": {"Planets": (72, 18)},
    "uber-bord": {"Pieces": (36, 2)},
}
# What stands in one cell of the first board.
ON_THE_BOARD = {
    "blitz": "Men",
    "casablanca": "Tokens",
    "drachenfels": "Knights",
    "due-secoli-di-guerre": "Red units",
    "foxy": "Pieces",
    "gobble-up": "Plums",
    "gute-nachbarn": "Stones, and the wooden piece",
    "iago": "Letters",
    "jekyll-hyde": "Pieces",
    "ketten-go": "Rings",
    "milliardending": "Tiles",
    "pferdeappel": "Brown plops",
    "push-over": "Carriers",
    "sagaland": "Pawns",
    "tempo-kleine-schnecke": "Snails",
    "turbo-car": "Cars",
    "twin-planets": "Planets",
    "uber-bord": "Pieces",
}
SMALLEST_TO_PICK_UP = 12  # mm
SLUGS = [slug for slug in catalog.slugs() if slug not in MECHANICAL]

kit_of = cache(printing.kit_of)


def part(slug, name):
    return next(part for part in kit_of(slug).parts if part.name == name)


def only(slug):
    return pytest.mark.skipif(slug not in SLUGS, reason="left out by RANDOLPH_ONLY")


@pytest.mark.parametrize("slug", catalog.slugs())
def test_a_game_has_a_sheet_or_says_why_not(slug):
    assert printing.has_sheet(slug) == (slug not in MECHANICAL)
    assert (catalog.spec(slug).kit is None) == (slug in MECHANICAL)


@pytest.mark.parametrize("slug", SLUGS)
def test_the_pieces_are_all_there(slug):
    for name, expected in COUNTS[slug].items():
        faces = part(slug, name).faces
        assert (len(faces) if isinstance(expected, int) else (len(faces), len(set(faces)))) == expected, name


@pytest.mark.parametrize("slug", SLUGS)
def test_every_piece_is_printed_once_and_can_be_picked_up(slug):
    kit = kit_of(slug)
    assert min(min(part.width, part.height) for part in kit.cutouts()) >= SMALLEST_TO_PICK_UP
    outside_boards = re.sub(r"<svg .*?</svg>", "", "".join(lay_out(kit).pages))
    assert outside_boards.count("<use ") == sum(len(part.faces) for part in kit.cutouts())


@pytest.mark.parametrize("slug", [slug for slug in SLUGS if slug in ON_THE_BOARD])
def test_the_pieces_fit_the_cells(slug):
    for board in kit_of(slug).boards():
        assert 0.6 <= part(slug, ON_THE_BOARD[slug]).width / (board.cell * board.scale) <= 1


@pytest.mark.parametrize("slug", SLUGS)
def test_a_sheet_has_rules_and_credits_and_nothing_of_the_screen(slug):
    page = BeautifulSoup(printing.sheet(slug, locator.book_dir()).split('<svg class="definitions"')[0], "html.parser")
    words = " ".join(page.article.get_text(" ").split())
    assert re.search(
        r"\b(wins?|loses|scores|first to)\b", words.split(" Rules ")[1].split("Sources, and what is ours")[0]
    )
    assert "unofficial" in words
    assert "Fidelity:" in words
    assert "Il Fogliaccio degli Astratti" in words or "not a Randolph title" in words
    assert (
        ("OpenMoji" in words) == ("OpenMoji" in kit_of(slug).credit) == (slug in ("biene-maja", "dominik", "leggere"))
    )
    assert not re.findall(
        r"Set-up|\{|code-cell|[`|]|\*\*|\]\(|\bclick|\bbots?\b|\bscreen\b|undecided|touch your", words
    )


@only("casablanca")
def test_casablancas_notes_make_four_purses_and_the_pot():
    values = [int(re.search(r">\$(\d+)<", face)[1]) for face in part("casablanca", "Banknotes").faces]
    assert sum(values) == 4 * 2000 + 3000


@only("due-secoli-di-guerre")
def test_due_secolis_counters_make_every_army():
    ones, twos, threes = Counter(part("due-secoli-di-guerre", "Red units").faces).values()
    armies = [(a, b, c) for a, b, c in product(range(16), repeat=3) if a + b + c == 15 and a + 2 * b + 3 * c == 30]
    assert all(a + b + c <= ones and b + c <= twos and c <= threes for a, b, c in armies)


@pytest.mark.parametrize(("slug", "faces"), [("push-over", "112233"), ("top-secret", "011223")])
def test_an_ordinary_die_is_read_as_the_games_own(slug, faces):
    if slug not in SLUGS:
        pytest.skip("left out by RANDOLPH_ONLY")
    assert "".join(re.findall(r">(\d)</text>", part(slug, "The dice").faces[0])) == faces


@only("jekyll-hyde")
def test_a_jekyll_and_a_hyde_have_the_same_back():
    backs = [face[face.index("rotate(180)") :] for face in part("jekyll-hyde", "Pieces").faces]
    assert len(set(backs[:8])) == len(set(backs[8:])) == 1


@only("super-bingo")
def test_no_two_bingo_cards_have_the_same_balls():
    from randolph_sim.games.super_bingo.cards import LAYOUTS
    from randolph_sim.games.super_bingo.paper.kit import deal

    for layout in LAYOUTS.values():
        cards = [frozenset(deal(layout, seat)) for seat in range(6)]
        assert len(set(cards)) == 6
        assert {len(card) for card in cards} == {layout.cells}
