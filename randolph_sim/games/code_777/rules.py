"""Code 777: everyone sees every rack but their own, and works theirs out from what the others say that they see."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.cards import padded, spread, unseen
from randolph_sim.engine.game import CHANCE, HIDDEN, Event, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.options import Cap, Switch, Whole
from randolph_sim.engine.rng import Rng, below
from randolph_sim.games.code_777.deduction import Clue, History, draw_rack, possible_racks
from randolph_sim.games.code_777.questions import QUESTIONS
from randolph_sim.games.code_777.tiles import (
    CODE_OF,
    CODES,
    COPIES,
    HIGHEST,
    ON_A_RACK,
    RACKS,
    code_name,
    rack_name,
    rack_of,
    ways,
)
from randolph_sim.native import mypyc_attr

STANDS: Final = 4  # those that no player sits at are the ghosts'
CARDS: Final = len(QUESTIONS)
LEAST_STOCK: Final = 7
EMPTY: Final = -2

ACTIONS: Final = Actions()
WAIT: Final = ACTIONS.one("wait")
READ: Final = ACTIONS.one("read")
DECLARE: Final = ACTIONS.many("declare {}", [code_name(code) for code in range(len(CODES))])
CARD: Final = ACTIONS.many("card {}", range(1, CARDS + 1))
DEAL: Final = ACTIONS.many("deal {}", [rack_name(rack) for rack in range(len(RACKS))])
DECLARATIONS: Final = DECLARE.all()

FOUR_CARDS: Final = "four-cards"

POINTS: Final = Whole("points", "Points to win", 3, 1, 10)
CARDS_FIRST: Final = Whole("cards_first", "House rule: cards to be read before new tiles are declared", 0, 0, 12)
GHOST_AFTER_MISS: Final = Switch("ghost_after_miss", "A wrong code also changes a ghost's tiles", False)
PUT_OFF_READING: Final = Switch("put_off_reading", "The reader may go on declaring instead of reading a card", False)

INFO: Final = Info(
    slug="code-777",
    title="Code 777",
    players=[2, 3, 4],
    default_players=4,
    secrets=True,
    rules_version=2,
    older_rules={1: {"put_off_reading": True}},
    variants=[
        Variant("standard", "As printed: guess at any time"),
        Variant(FOUR_CARDS, "Four cards before a guess", defaults={"cards_first": 4}),
    ],
    options=[
        POINTS,
        CARDS_FIRST,
        GHOST_AFTER_MISS,
        PUT_OFF_READING,
        Cap("max_moves", "Most cards and declarations", 3000, 1, 100_000),
    ],
    endings={
        "cracked": "Nobody cracked their codes sooner.",
        CAPPED: "Too few codes were cracked, and the game was stopped.",
    },
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Code777(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS, WAIT)
        self.goal = POINTS.of(setup)
        self.cards_first = CARDS_FIRST.of(setup)
        self.ghost_after_miss = GHOST_AFTER_MISS.of(setup)
        self.put_off_reading = PUT_OFF_READING.of(setup)

    def new_state(self) -> Code777State:
        return Code777State(self)


class Code777State(State[Code777]):
    """Racks are known by the number of their deal. The mover is the one who reads the next card."""

    def __init__(self, game: Code777) -> None:
        super().__init__(game, CHANCE)
        self.history = History([], [], [], [])
        self.stands = [EMPTY] * STANDS  # the deal on each
        self.discards: list[int] = []
        self.points = [0] * game.players
        self.heard: list[int] = []  # who has declared since the last card
        self.next_ghost = game.players
        self.declared: list[int] = []  # since the last card, the latest declaration: its seat, code and true rack

    def is_aside(self) -> bool:
        return self.player >= 0 and self.player != self.mover

    def rack(self, stand: int) -> int:
        """Or HIDDEN, or EMPTY."""
        deal = self.stands[stand]
        return EMPTY if deal == EMPTY else self.history.racks[deal]

    def out_of_stock(self) -> list[int]:
        return [deal for deal in self.stands if deal != EMPTY] + self.discards

    def stock_size(self) -> int:
        return sum(COPIES) - ON_A_RACK * len(self.out_of_stock())

    def unseen_tiles(self) -> list[int]:
        """A count of each kind: the stock, and whatever is hidden on the stands."""
        racks = [self.history.racks[deal] for deal in self.out_of_stock()]
        return unseen(COPIES, [RACKS[rack] for rack in racks if rack != HIDDEN])

    def cards_since_deal(self, seat: int) -> int:
        return len(self.history.clues) - self.history.cards_before[self.stands[seat]]

    def cards_to_wait(self, seat: int) -> int:
        """How many more must be read before the seat may declare."""
        return max(int(seat in self.heard), self.game.cards_first - self.cards_since_deal(seat))

    def may_declare(self, seat: int) -> bool:
        return self.cards_to_wait(seat) == 0

    def _actions(self, seat: int) -> list[int]:
        return [READ if seat == self.mover else WAIT] + (DECLARATIONS if self.may_declare(seat) else [])

    def _outcomes(self) -> list[tuple[int, int]]:
        if EMPTY in self.stands:
            stock = self.unseen_tiles()
            deals = [(DEAL.first + rack, ways(stock, rack)) for rack in range(len(RACKS))]
            return [deal for deal in deals if deal[1] > 0]
        clues = self.history.clues
        if len(clues) >= CARDS:  # each card went under the pack, so they come round again in the same order
            return [(CARD.action(clues[-CARDS].card), 1)]
        read = [clue.card for clue in clues]
        return [(CARD.action(card), 1) for card in range(CARDS) if card not in read]

    def is_legal(self, action: int) -> bool:
        if self.player == CHANCE and EMPTY in self.stands:
            return action in DEAL and ways(self.unseen_tiles(), DEAL.part(action)) > 0
        return action in self.legal_actions()

    def random_action(self, rng: Rng) -> int:
        if self.player == CHANCE and EMPTY in self.stands:
            tiles = spread(self.unseen_tiles())
            return DEAL.action(rack_of([tiles.pop(below(rng, len(tiles))) for _ in range(ON_A_RACK)]))
        # Half the time it keeps quiet. A reader who chose evenly among 77 actions would hardly ever read.
        if self.player >= 0 and below(rng, 2):
            return self._actions(self.player)[0]
        return super().random_action(rng)

    def _apply(self, action: int) -> None:
        if action in DEAL:
            self._deal(DEAL.part(action))
        elif action in CARD:
            self._answer(CARD.part(action))
        elif action in DECLARE:
            self._declare(self.player, DECLARE.part(action))
        elif action == READ:
            self.player = CHANCE
        else:
            self._offer_floor(self.player)

    def _offer_floor(self, after: int) -> None:
        """Whenever there is news, everyone in turn may declare, but only once between two cards. The reader is last."""
        seat = self._next_seat(after)
        while seat != self.mover and not self.may_declare(seat):
            seat = self._next_seat(seat)
        self.player = seat

    def _deal(self, rack: int) -> None:
        stands = self.stands.copy()
        stands[stands.index(EMPTY)] = len(self.history.racks)
        self.history = self.history.with_deal(rack, self.out_of_stock())
        self.stands = stands
        if self.stock_size() < LEAST_STOCK:
            self.discards = []
        if EMPTY not in stands:
            self._offer_floor(self.mover)

    def _clue(self, card: int) -> Clue:
        in_sight = [deal for stand, deal in enumerate(self.stands) if stand != self.mover]
        question = QUESTIONS[card]
        answer = question.answer(question.total([self.history.racks[deal] for deal in in_sight]))
        return Clue(card, self.mover, in_sight, answer)

    def _answer(self, card: int) -> None:
        self.history = self.history.with_clue(self._clue(card))
        self.declared, self.heard = [], []
        self.mover = self._next_seat(self.mover)
        self._offer_floor(self.mover)
        self._count_turn()

    def _declare(self, seat: int, code: int) -> None:
        self.declared = [seat, code, self.rack(seat)]
        self.heard = [] if seat == self.mover and self.game.put_off_reading else [*self.heard, seat]
        right = CODE_OF[self.rack(seat)] == code
        if right:
            self.points = [points + int(other == seat) for other, points in enumerate(self.points)]
            if self.points[seat] == self.game.goal:
                self._finish("cracked", [seat])
                return
        self._discard(seat)
        if self.game.players < STANDS and (right or self.game.ghost_after_miss):
            self._discard(self.next_ghost)
            self.next_ghost = self.next_ghost + 1 if self.next_ghost + 1 < STANDS else self.game.players
        self.player = CHANCE
        self._count_turn()

    def _discard(self, stand: int) -> None:
        self.discards = [*self.discards, self.stands[stand]]
        self.stands = [EMPTY if other == stand else deal for other, deal in enumerate(self.stands)]

    def _is_secret(self, stand: int, seat: int) -> bool:
        """An onlooker could give a rack away, and so sees only the ghosts'."""
        return stand == seat or (seat < 0 and stand < self.game.players)

    def event(self, action: int, seat: int) -> Event:
        if action in DEAL:
            return Event(CHANCE, HIDDEN if self._is_secret(self.stands.index(EMPTY), seat) else action)
        if action in CARD:
            return Event(CHANCE, action, [self._clue(CARD.part(action)).answer])
        return Event(self.player, action, [self.rack(self.player)] if action in DECLARE else None)

    def _hide(self, seat: int) -> None:
        for stand, deal in enumerate(self.stands):
            if deal != EMPTY and self._is_secret(stand, seat):
                self.history = self.history.with_rack(deal, HIDDEN)

    def _guess(self, rng: Rng) -> None:
        for deal in self.stands:
            if deal != EMPTY and self.history.racks[deal] == HIDDEN:
                self.history = self.history.with_rack(deal, draw_rack(possible_racks(self.history, deal), rng))

    def _features(self) -> dict[str, list[int]]:
        tiles: list[int] = []
        for stand in range(STANDS):
            rack = self.rack(stand)
            tiles += RACKS[rack] if rack >= 0 else [rack] * ON_A_RACK
        clues = self.history.clues[-CARDS:][::-1]
        return {
            "tiles": tiles,
            "unseen": self.unseen_tiles(),
            "points": self.points.copy(),
            "turn": [self.mover, self.next_ghost, self.turns],
            "heard": [int(seat in self.heard) for seat in range(self.game.players)],
            "cards since the deal": [
                EMPTY if self.stands[stand] == EMPTY else self.cards_since_deal(stand) for stand in range(STANDS)
            ],
            "latest cards": padded([clue.card for clue in clues], CARDS, EMPTY),
            "latest answers": padded([clue.answer for clue in clues], CARDS, EMPTY),
        }

    def _bounds(self) -> Bounds:
        rules, players = self.game, self.game.players
        return {
            "tiles": [(EMPTY, len(COPIES) - 1)],
            "unseen": [(0, copies) for copies in COPIES],
            "points": [(0, rules.goal)],
            "turn": [(0, players - 1), (players, max(players, STANDS - 1)), (0, rules.cap)],
            "heard": [FLAG],
            "cards since the deal": [(EMPTY, rules.cap)],
            "latest cards": [(EMPTY, CARDS - 1)],
            "latest answers": [(EMPTY, HIGHEST)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "tiles": "Three tiles for each of the four stands: 0 green 1, 1 yellow 2, 2 black 3, 3 brown 4, 4 red 5, "
            "5 black 5, 6 green 6, 7 pink 6, 8 pink 7, 9 yellow 7, 10 blue 7; -1 hidden, -2 none.",
            "unseen": "How many tiles of each of those eleven kinds are in the stock or hidden on a stand.",
            "points": "Each seat's points.",
            "turn": "The seat that reads the next card, the ghost's stand that is changed next, and turns played.",
            "heard": "For each seat, 1 if it has declared since the last card.",
            "cards since the deal": "For each stand, the cards read since its tiles were dealt; -2 if it is empty.",
            "latest cards": "The questions last read, counted from 0 (so 0 is a move's card 1), the newest first, "
            "padded with -2.",
            "latest answers": "The answer to each of those questions, as a count or the number of a reply, padded "
            "with -2.",
        }
