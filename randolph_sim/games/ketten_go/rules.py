"""The rules of Ketten Go. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import TERMINAL, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup
from randolph_sim.engine.lists import find
from randolph_sim.engine.options import Cap, Option, Whole, whole_for
from randolph_sim.engine.rng import Rng, below
from randolph_sim.errors import OptionError, quoted
from randolph_sim.games.ketten_go.goban import Goban, goban_of
from randolph_sim.native import mypyc_attr

BLACK: Final = 0
WHITE: Final = 1
EMPTY: Final = -1
NOWHERE: Final = -1
COLOURS: Final = ["Black", "White"]

FULL_SIZE: Final = 19
ALL_RINGS: Final = 15
AUTO: Final = "auto"
MOST_KOMI: Final = ALL_RINGS * ALL_RINGS
COUNTED: Final = "counted"
DRAWN: Final = "drawn"


class RingCount(Option[Any]):
    def check(self, value: Any) -> Any:
        if isinstance(value, str) and value.strip().lower() == AUTO:
            return AUTO
        return whole_for(self.name, value, 0, ALL_RINGS, "{option}, unless it is 'auto', must be {}, not {}.")

    def _limits(self) -> dict[str, Any]:
        return {"kind": "text"}


class Komi(Option[Any]):
    def check(self, value: Any) -> Any:
        try:
            halves = 2 * float(str(value).replace(",", "."))
        except ValueError:
            halves = 0.5
        if not abs(halves) <= 2 * MOST_KOMI or halves != int(halves):
            raise OptionError(
                "{option} must be whole or half points from -{} to {}, not {}.",
                MOST_KOMI,
                MOST_KOMI,
                quoted(value),
                option=self.name,
            )
        return halves / 2 if int(halves) % 2 else int(halves) // 2

    def _limits(self) -> dict[str, Any]:
        return {"kind": "text"}


SIZE: Final = Whole("size", "Lines on the board (19 in the original)", 7, 5, FULL_SIZE)
RINGS: Final = RingCount("rings", "Rings (up to 15, or auto)", AUTO)
KOMI: Final = Komi("komi", "Komi: points given to White", 0)
MAX_PLIES: Final = Cap("max_plies", "Most moves, rings aside", 1500, 1, 100_000)

INFO: Final = Info(
    slug="ketten-go",
    title="Ketten Go",
    players=[2],
    endings={
        COUNTED: "Both players have passed, and the higher score wins.",
        DRAWN: "Both players have passed, and the scores are level.",
        CAPPED: "The game has reached its limit of moves, and is undecided.",
    },
    options=[SIZE, RINGS, KOMI, MAX_PLIES],
)


def rings_for(size: int) -> int:
    """In proportion to the side of the board, and odd as in the original."""
    return size * ALL_RINGS // FULL_SIZE | 1


@mypyc_attr(allow_interpreted_subclasses=True)
class KettenGo(Game):
    def __init__(self, setup: Setup) -> None:
        goban, actions = goban_of(SIZE.of(setup)), Actions()
        actions.many("{}", goban.names)  # the stones come first, so that the action is the point
        self.passing = actions.one("pass")
        self.ring_on = actions.many("ring {}", goban.names)
        super().__init__(setup, actions)
        self.goban = goban
        self.ring_count: int = rings_for(goban.size) if RINGS.of(setup) == AUTO else RINGS.of(setup)
        self.chain_scores = [count * count for count in range(ALL_RINGS + 1)]
        self.komi = float(KOMI.of(setup))

    def new_state(self) -> KettenGoState:
        points = self.goban.points
        return KettenGoState(self, [EMPTY] * points, [NOWHERE] * points, [0] * points, [0] * points, [0] * points)

    def point_of(self, action: int) -> int:
        """Where a stone or a ring goes."""
        return self.ring_on.part(action) if action in self.ring_on else action


class KettenGoState(State[KettenGo]):
    """A chain is known by one of its points, its head, under which its stones and liberties are kept as masks.

    `links` leads from stone to stone round a chain, which on a large board is far quicker than reading its mask.
    """

    def __init__(
        self,
        game: KettenGo,
        board: list[int],
        head: list[int],
        links: list[int],
        members: list[int],
        liberties: list[int],
    ) -> None:
        super().__init__(game, BLACK)
        self.board = board
        self.head = head
        self.links = links
        self.members = members
        self.liberties = liberties
        self.heads: list[int] = []
        self.stones = [0, 0]
        self.prisoners = [0, 0]  # taken by each colour
        self.rings = 0
        self.rings_left = game.ring_count
        self.ko = NOWHERE
        self.last = NOWHERE  # the stone just played
        self.passes = 0

    def goban(self) -> Goban:
        return self.game.goban

    def empty(self) -> int:
        return self.game.goban.everywhere ^ self.stones[BLACK] ^ self.stones[WHITE]

    def rings_on(self, head: int) -> int:
        return (self.members[head] & self.rings).bit_count()

    def chains(self, colour: int) -> list[int]:
        """The number of rings under each chain that has any, the most first."""
        counts = [self.rings_on(head) for head in self.heads if self.board[head] == colour]
        return sorted([count for count in counts if count], reverse=True)

    def score(self, colour: int) -> float:
        points = self.prisoners[colour]
        for count in self.chains(colour):
            points += self.game.chain_scores[count]
        return points + (self.game.komi if colour == WHITE else 0.0)

    def lead(self, colour: int) -> float:
        return self.score(colour) - self.score(1 - colour)

    def breathes(self, point: int) -> bool:
        """Whether the mover's stone on an empty point would have a liberty, once its captures were made."""
        goban = self.game.goban
        for neighbour in goban.neighbours[point]:
            colour = self.board[neighbour]
            if colour == EMPTY:
                return True
            last_liberty = self.liberties[self.head[neighbour]] == goban.bits[point]
            if last_liberty != (colour == self.player):
                return True
        return False

    def is_legal(self, action: int) -> bool:
        game = self.game
        if self.player == TERMINAL or not 0 <= action < game.action_count:
            return False
        if self.rings_left:
            return action in game.ring_on and not self.rings & game.goban.bits[game.ring_on.part(action)]
        if action >= game.passing:
            return action == game.passing
        return self.board[action] == EMPTY and action != self.ko and self.breathes(action)

    def why_not(self, action: int) -> str:
        """The rule that forbids an illegal action."""
        if self.player == TERMINAL:
            return "The game is over."
        if action in self.game.ring_on:
            return "That point has a ring already." if self.rings_left else "All the rings have been laid."
        if self.rings_left:
            return "The rings must all be laid first."
        if self.board[action] != EMPTY:
            return "That point has a stone already."
        return "A ko may not be retaken at once." if action == self.ko else "The stone would have no liberty."

    def random_action(self, rng: Rng) -> int:
        """Draws until an action is legal, which is fair to them all and lists none."""
        if self.player == TERMINAL:
            return super().random_action(rng)
        game, points = self.game, self.game.goban.points
        while True:  # the pass follows the stones
            action = game.ring_on.action(below(rng, points)) if self.rings_left else below(rng, points + 1)
            if self.is_legal(action):
                return action

    def _advice(self, name: str) -> str:
        for action in range(self.game.action_count):
            if self.game.action_name(action) == name:
                return " " + self.why_not(action)
        return super()._advice(name)

    def _actions(self, seat: int) -> list[int]:
        game, goban = self.game, self.game.goban
        if self.rings_left:
            return [game.ring_on.action(point) for point in goban.listed(goban.everywhere ^ self.rings)]
        empty = self.empty()
        actions = [point for point, colour in enumerate(self.board) if colour == EMPTY]
        for point in goban.listed(empty & ~goban.beside(empty)):
            if not self.is_legal(point):
                actions.remove(point)
        actions.append(game.passing)
        return actions

    def _apply(self, action: int) -> None:
        game = self.game
        if self.rings_left:
            self.rings |= game.goban.bits[game.ring_on.part(action)]
            self.rings_left -= 1
            self.player = self.mover = 1 - self.player if self.rings_left else BLACK
            return
        if action == game.passing:
            self.passes += 1
            self.ko = self.last = NOWHERE
        else:
            self.passes = 0
            self._place(action)
        self.player = self.mover = 1 - self.player
        if self.passes == 2:
            lead = self.lead(BLACK)
            self._finish(COUNTED if lead else DRAWN, [BLACK] if lead > 0 else [WHITE] if lead < 0 else [])
        self._count_turn()

    def _place(self, point: int) -> None:
        goban, colour, liberties = self.game.goban, self.player, self.liberties
        bit = goban.bits[point]
        self.board[point] = colour
        self.stones[colour] |= bit
        self.head[point] = self.links[point] = own = self.last = point
        self.heads.append(point)
        self.members[point] = bit
        free = 0
        for neighbour in goban.neighbours[point]:
            if self.board[neighbour] == EMPTY:
                free = free | goban.bits[neighbour] if free else goban.bits[neighbour]
        liberties[point] = free
        prisoners, taken = self.prisoners[colour], NOWHERE
        for neighbour in goban.neighbours[point]:
            other = self.head[neighbour]
            if other in (NOWHERE, own):
                continue
            liberties[other] &= goban.others[point]
            if self.board[neighbour] == colour:
                own = self._join(own, other)
            elif not liberties[other]:
                taken = other
                self._capture(other)
        one_for_one = self.prisoners[colour] == prisoners + 1 and self.links[point] == point
        self.ko = taken if one_for_one and liberties[own] == goban.bits[taken] else NOWHERE

    def _join(self, one: int, other: int) -> int:
        """The head of the larger chain heads both."""
        links = self.links
        ahead, beside = links[one], links[other]
        while ahead != one and beside != other:
            ahead, beside = links[ahead], links[beside]
        if ahead != one:
            one, other = other, one
        point = one
        while self.head[point] == one:
            self.head[point] = other
            point = links[point]
        links[one], links[other] = links[other], links[one]
        self.members[other] |= self.members[one]
        self.liberties[other] |= self.liberties[one]
        self._forget(one)
        return other

    def _capture(self, head: int) -> None:
        goban, captor, point = self.game.goban, self.player, head
        self.stones[1 - captor] ^= self.members[head]
        self._forget(head)
        while self.head[point] == head:
            self.board[point] = EMPTY
            self.head[point] = NOWHERE
            self.prisoners[captor] += 1
            freed = NOWHERE
            for neighbour in goban.neighbours[point]:
                if self.board[neighbour] == captor and self.head[neighbour] != freed:
                    freed = self.head[neighbour]
                    self.liberties[freed] |= goban.bits[point]
            point = self.links[point]

    def _forget(self, head: int) -> None:
        if self.heads[-1] == head:
            self.heads.pop()
        else:
            self.heads.pop(find(self.heads, head))

    def _copy(self) -> KettenGoState:
        twin = KettenGoState(
            self.game,
            self.board.copy(),
            self.head.copy(),
            self.links.copy(),
            self.members.copy(),
            self.liberties.copy(),
        )
        twin.heads = self.heads.copy()
        twin.stones = self.stones.copy()
        twin.prisoners = self.prisoners.copy()
        twin.rings = self.rings
        twin.rings_left = self.rings_left
        twin.ko = self.ko
        twin.last = self.last
        twin.passes = self.passes
        return twin

    def _features(self) -> dict[str, list[int]]:
        return {
            "board": self.board.copy(),
            "rings": [1 if self.rings & bit else 0 for bit in self.game.goban.bits],
            "rings_left": [self.rings_left],
            "prisoners": self.prisoners.copy(),
            "ko": [self.ko],
            "passes": [self.passes],
            "plies": [self.turns],
        }

    def _bounds(self) -> Bounds:
        game = self.game
        return {
            "board": [(EMPTY, WHITE)],
            "rings": [FLAG],
            "rings_left": [(0, game.ring_count)],
            "prisoners": [(0, (game.cap + 1) // 2)],
            "ko": [(NOWHERE, game.goban.points - 1)],
            "passes": [(0, 2)],
            "plies": [(0, game.cap)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "board": "Each point, row by row from the top left: -1 empty, 0 black, 1 white.",
            "rings": "For each point, 1 if it has a ring.",
            "rings_left": "The rings that are still to be placed.",
            "prisoners": "The stones taken by Black and by White.",
            "ko": "The point that the ko rule forbids; -1 for none.",
            "passes": "Passes in a row.",
            "plies": "Moves made by both sides together, rings aside.",
        }
