"""Code 777: everyone sees every rack but their own, and works theirs out from what the others say that they see."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.cards import padded, spread, unseen
from randolph_sim.engine.game import CHANCE, HIDDEN, Event, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.options import Switch, Whole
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

STANDS: Final = 4  # those that no player sits at are the ghosts'
CARDS: Final = len(QUESTIONS)
LEAST_STOCK: Final = 7
EMPTY: Final = -2

WAIT: Final = 0
READ: Final = 1
DECLARE: Final = 2  # plus a code
CARD: Final = DECLARE + len(CODES)  # plus a question
DEAL: Final = CARD + CARDS  # plus a rack
DECLARATIONS: Final = list(range(DECLARE, CARD))

FOUR_CARDS: Final = "four-cards"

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
        Whole("points", "Points to win", 3, 1, 10),
        Whole("cards_first", "House rule: cards to be read before new tiles are declared", 0, 0, 12),
        Switch("ghost_after_miss", "A wrong code also changes a ghost's tiles", False),
        Switch("put_off_reading", "The reader may go on declaring instead of reading a card", False),
        Whole("max_moves", "Most cards and declarations", 3000, 1, 100_000),
    ],
    endings={
        "cracked": "Nobody cracked their codes sooner.",
        CAPPED: "Too few codes were cracked, and the game was stopped.",
    },
)


class Code777(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, DEAL + len(RACKS), WAIT)
        self.goal: int = setup.options["points"]
        self.cards_first: int = setup.options["cards_first"]
        self.ghost_after_miss: bool = setup.options["ghost_after_miss"]
        self.put_off_reading: bool = setup.options["put_off_reading"]
        self.max_moves: int = setup.options["max_moves"]

    def new_state(self) -> Code777State:
        return Code777State(self)

    def action_name(self, action: int) -> str:
        if action >= DEAL:
            return f"deal {rack_name(action - DEAL)}"
        if action >= CARD:
            return f"card {action - CARD + 1}"
        if action >= DECLARE:
            return f"declare {code_name(action - DECLARE)}"
        return "read" if action == READ else "wait"


class Code777State(State[Code777]):
    """Racks are known by the number of their deal. Lists are replaced, never changed, so that clones can share them."""

    def __init__(self, game: Code777) -> None:
        super().__init__(game, CHANCE)
        self.history = History([], [], [], [])
        self.stands = [EMPTY] * STANDS  # the deal on each
        self.discards: list[int] = []
        self.points = [0] * game.players
        self.reader = 0
        self.heard: list[int] = []  # who has declared since the last card
        self.next_ghost = game.players
        self.moves = 0
        self.declared: list[int] = []  # since the last card, the latest declaration: its seat, code and true rack

    def is_aside(self) -> bool:
        return self.player >= 0 and self.player != self.reader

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
        return [READ if seat == self.reader else WAIT] + (DECLARATIONS if self.may_declare(seat) else [])

    def _outcomes(self) -> list[tuple[int, int]]:
        if EMPTY in self.stands:
            stock = self.unseen_tiles()
            deals = [(DEAL + rack, ways(stock, rack)) for rack in range(len(RACKS))]
            return [deal for deal in deals if deal[1] > 0]
        clues = self.history.clues
        if len(clues) >= CARDS:  # each card went under the pack, so they come round again in the same order
            return [(CARD + clues[-CARDS].card, 1)]
        read = [clue.card for clue in clues]
        return [(CARD + card, 1) for card in range(CARDS) if card not in read]

    def is_legal(self, action: int) -> bool:
        if self.player == CHANCE and EMPTY in self.stands:
            return DEAL <= action < self.game.action_count and ways(self.unseen_tiles(), action - DEAL) > 0
        return action in self.legal_actions()

    def random_action(self, rng: Rng) -> int:
        if self.player == CHANCE and EMPTY in self.stands:
            tiles = spread(self.unseen_tiles())
            return DEAL + rack_of([tiles.pop(below(rng, len(tiles))) for _ in range(ON_A_RACK)])
        # Half the time it keeps quiet. A reader who chose evenly among 77 actions would hardly ever read.
        if self.player >= 0 and below(rng, 2):
            return self._actions(self.player)[0]
        return super().random_action(rng)

    def _apply(self, action: int) -> None:
        if action >= DEAL:
            self._deal(action - DEAL)
        elif action >= CARD:
            self._answer(action - CARD)
        elif action >= DECLARE:
            self._declare(self.player, action - DECLARE)
        elif action == READ:
            self.player = CHANCE
        else:
            self._offer_floor(self.player)

    def _offer_floor(self, after: int) -> None:
        """Whenever there is news, everyone in turn may declare, but only once between two cards. The reader is last."""
        seat = (after + 1) % self.game.players
        while seat != self.reader and not self.may_declare(seat):
            seat = (seat + 1) % self.game.players
        self.player = seat

    def _deal(self, rack: int) -> None:
        stands = self.stands.copy()
        stands[stands.index(EMPTY)] = len(self.history.racks)
        self.history = self.history.with_deal(rack, self.out_of_stock())
        self.stands = stands
        if self.stock_size() < LEAST_STOCK:
            self.discards = []
        if EMPTY not in stands:
            self._offer_floor(self.reader)

    def _clue(self, card: int) -> Clue:
        in_sight = [deal for stand, deal in enumerate(self.stands) if stand != self.reader]
        question = QUESTIONS[card]
        answer = question.answer(question.total([self.history.racks[deal] for deal in in_sight]))
        return Clue(card, self.reader, in_sight, answer)

    def _answer(self, card: int) -> None:
        self.history = self.history.with_clue(self._clue(card))
        self.declared, self.heard = [], []
        self.reader = (self.reader + 1) % self.game.players
        self._offer_floor(self.reader)
        self._count_move()

    def _declare(self, seat: int, code: int) -> None:
        self.declared = [seat, code, self.rack(seat)]
        self.heard = [] if seat == self.reader and self.game.put_off_reading else [*self.heard, seat]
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
        self._count_move()

    def _discard(self, stand: int) -> None:
        self.discards = [*self.discards, self.stands[stand]]
        self.stands = [EMPTY if other == stand else deal for other, deal in enumerate(self.stands)]

    def _count_move(self) -> None:
        self.moves += 1
        if self.moves >= self.game.max_moves:
            self._finish(CAPPED, [])

    def _is_secret(self, stand: int, seat: int) -> bool:
        """An onlooker could give a rack away, and so sees only the ghosts'."""
        return stand == seat or (seat < 0 and stand < self.game.players)

    def event(self, action: int, seat: int) -> Event:
        if action >= DEAL:
            return Event(CHANCE, HIDDEN if self._is_secret(self.stands.index(EMPTY), seat) else action)
        if action >= CARD:
            return Event(CHANCE, action, [self._clue(action - CARD).answer])
        return Event(self.player, action, [self.rack(self.player)] if action >= DECLARE else None)

    def _hide(self, seat: int) -> None:
        for stand, deal in enumerate(self.stands):
            if deal != EMPTY and self._is_secret(stand, seat):
                self.history = self.history.with_rack(deal, HIDDEN)

    def _guess(self, rng: Rng) -> None:
        for deal in self.stands:
            if deal != EMPTY and self.history.racks[deal] == HIDDEN:
                self.history = self.history.with_rack(deal, draw_rack(possible_racks(self.history, deal), rng))

    def _copy(self) -> Code777State:
        twin = Code777State(self.game)
        twin.history, twin.stands, twin.discards = self.history, self.stands, self.discards
        twin.points, twin.reader, twin.next_ghost = self.points, self.reader, self.next_ghost
        twin.moves, twin.declared, twin.heard = self.moves, self.declared, self.heard
        return twin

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
            "turn": [self.reader, self.next_ghost, self.moves],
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
            "turn": [(0, players - 1), (players, max(players, STANDS - 1)), (0, rules.max_moves)],
            "heard": [FLAG],
            "cards since the deal": [(EMPTY, rules.max_moves)],
            "latest cards": [(EMPTY, CARDS - 1)],
            "latest answers": [(EMPTY, HIGHEST)],
        }
