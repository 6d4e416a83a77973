"""The exercises of Code 777's chapter."""

from fractions import Fraction
from itertools import permutations
from math import perm, prod

from randolph_sim.engine.cards import spread
from randolph_sim.games import catalog
from randolph_sim.games.code_777.deduction import likely_codes, possible_racks
from randolph_sim.games.code_777.rules import WAIT, Code777
from randolph_sim.games.code_777.tiles import CODE_OF, CODES, COPIES, NUMBER, ON_A_RACK
from randolph_sim.games.code_777.ui import odds
from randolph_sim.stats.exercises import Chance, Number, Value

PAIRED = (6, 7, 7)
ALFAS = (4, 4, 6)
DEALT = ["brown 4, brown 4, pink 6", "green 1, red 5, blue 7", "black 3, green 6, blue 7", "yellow 2, red 5, yellow 7"]
READ = [8, 17, 2, 5]  # by Alfa, Bravo, Charlie and Delta
BRAVO, CHARLIE, DELTA = 2, 3, 4  # how many cards have been read once each has spoken


def _dealing_slips() -> dict[Value, str]:
    tiles = [NUMBER[kind] for kind in spread(COPIES)]
    orders = len(set(permutations(PAIRED)))
    in_order = prod(perm(tiles.count(number), PAIRED.count(number)) for number in set(PAIRED))
    return {
        Fraction(in_order, perm(len(tiles), ON_A_RACK)): "That is for one order. The 6 may come first, second or last.",
        orders * prod(Fraction(tiles.count(number), len(tiles)) for number in PAIRED): "A tile is not put back.",
        Fraction(1, len(CODES)): "The codes are not equally likely. There are seven 7s, and only one 1.",
    }


def _racks(cards: int, heeded: int = 0) -> dict[int, int]:
    """What Alfa could hold once so many cards have been read, by the last answers or by all."""
    state = catalog.load_as(Code777, "code-777", players=len(DEALT)).new_state()
    moves = [f"deal {rack}" for rack in DEALT] + [move for card in READ[:cards] for move in ("read", f"card {card}")]
    for move in moves:
        while move == "read" and state.is_legal(WAIT):
            state.apply_action(WAIT)
        state.apply_action(state.string_to_action(move))
    return possible_racks(state.history, 0, heeded)


def _chance(racks: dict[int, int]) -> Fraction:
    return Fraction(sum(ways for rack, ways in racks.items() if CODES[CODE_OF[rack]] == ALFAS), sum(racks.values()))


def _listening_slips() -> dict[Value, str]:
    pairs = {rack: ways for rack, ways in _racks(CHARLIE, 1).items() if CODES[CODE_OF[rack]][:2] == ALFAS[:2]}
    return {
        Fraction(1, len(likely_codes(_racks(CHARLIE)))): "The codes are not equally likely. Count the hidden tiles.",
        _chance(pairs): "Bravo's answer says something of the third tile too. Could it be a blue 7?",
        _chance(_racks(BRAVO)): "That is before Charlie spoke. The sum rules out the low numbers.",
    }


def _thirds(cards: int) -> list[int]:
    return [CODES[code][-1] for code, _ in likely_codes(_racks(cards))]


def _third_slips() -> dict[Value, str]:
    return {
        third: f"With 4-4-{third}, how many racks would Delta see that are all even or all odd?"
        for third in _thirds(CHARLIE)
        if third not in _thirds(DELTA)
    }


EXERCISES = {
    "pair": Chance(
        "The chance of the code 6-7-7",
        lambda: odds.code_chances()[CODES.index(PAIRED)],
        _dealing_slips,
        "Count the ways to choose one 6 and two 7s, and the ways to choose any three tiles.",
    ),
    "third-tile": Chance(
        "Alfa's chance of holding 4-4-6",
        lambda: _chance(_racks(CHARLIE)),
        _listening_slips,
        "List the tiles that Alfa cannot see, and cross out those that an answer forbids.",
    ),
    "last-clue": Number(
        "Alfa's third number",
        lambda: _thirds(DELTA)[0],
        _third_slips,
        "Charlie's answer left only a 5, a 6 or a 7.",
    ),
}
