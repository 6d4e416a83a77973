"""Jekyll & Hyde as a client of the Geister AI competition (protocol: github.com/miyo/geister_server.java).

Each side sees itself at the bottom, y = 5. Its pieces are A to H, red for Hyde and blue for Jekyll. A board is x, y and
a colour for each of its own pieces and then for the other side's; a captured piece is at 9, 9 and shows its colour.
"""

import re
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any

from randolph_sim.analysis.runs import seated
from randolph_sim.bots.table import Table, make_bot
from randolph_sim.engine.game import Game, State
from randolph_sim.engine.grid import OFF
from randolph_sim.engine.rng import nth_seed
from randolph_sim.engine.work import finish
from randolph_sim.errors import RandolphError, quoted
from randolph_sim.games import catalog
from randolph_sim.games.jekyll_hyde import rules
from randolph_sim.games.jekyll_hyde.rules import BOARD, HYDE, JEKYLL, SETUPS, SIDE

LETTERS = "ABCDEFGH"
DIRECTIONS = {(0, -1): "NORTH", (1, 0): "EAST", (0, 1): "SOUTH", (-1, 0): "WEST"}
RESULTS = {"WON": "won", "LST": "lost", "DRW": "drawn"}
CAPTURED = (9, 9)
LONGEST_LINE = 1000
SERVERS_LIMIT = 10_000  # the server calls the draw
REOPENING_SECONDS = 60  # how long a server may turn us away between two games
RETRY_SECONDS = 0.1

Place = tuple[int, int]


class UnreachableError(RandolphError):
    """Nothing accepted the connection."""


class HungUpError(RandolphError):
    """The server accepted the connection, and then closed it."""


class Connection:
    def __init__(self, host: str, port: int, seconds: float) -> None:
        self.name, self.seconds, self.unread = f"{host}:{port}", seconds, b""
        try:
            self.socket = socket.create_connection((host, port), seconds)
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise UnreachableError(f"No Geister server answers at {quoted(self.name)}: {cause}.") from None

    def send(self, line: str) -> None:
        try:
            self.socket.sendall(f"{line}\r\n".encode())
        except (BrokenPipeError, ConnectionResetError):
            pass  # the server may have sent its verdict before it hung up
        except OSError as error:
            raise RandolphError(f"The connection to {self.name} failed: {error}.") from None

    def receive(self, awaited: str) -> str:
        deadline = time.monotonic() + self.seconds
        while b"\n" not in self.unread:
            if len(self.unread) > LONGEST_LINE:
                raise RandolphError(f"{self.name} sent a line of over {LONGEST_LINE} bytes instead of {awaited}.")
            try:
                self.socket.settimeout(max(0.001, deadline - time.monotonic()))
                data = self.socket.recv(LONGEST_LINE)
            except TimeoutError:
                raise RandolphError(f"Timed out: {self.name} did not send {awaited} in {self.seconds} s.") from None
            except OSError:
                data = b""
            if not data:
                raise HungUpError(f"{self.name} closed the connection instead of sending {awaited}.")
            self.unread += data
        line, _, self.unread = self.unread.partition(b"\n")
        return line.decode("ascii", "replace").strip()


class Player:
    """The game as far as the server has shown it. Hidden colours are filled in anyhow: the bot never sees them."""

    def __init__(self, game: Game, bot: str, seed: int) -> None:
        self.game, self.seed, self.bot = game, seed, make_bot(game, bot)
        self.setup = finish(Table(game, seed, [self.bot, None]).decide())
        self.seat = 0
        self.moves: list[int] = []

    def set_up(self) -> str:
        return "SET:" + "".join(
            letter for letter, kind in zip(LETTERS, SETUPS[self.setup], strict=True) if kind == HYDE
        )

    def answer(self, board: str) -> str:
        if not re.fullmatch(r"(\d\d[RBrb]){8}(\d\d[rbu]){8}", board):
            raise RandolphError(f"The server sent a board that cannot be read: {quoted(board)}.")
        places = [(int(board[at]), int(board[at + 1])) for at in range(0, len(board), 3)]
        opening = not self.moves and places == self._places(self.game.new_state())
        if not self.moves and not opening:
            self.seat = 1
        table = self._replayed(places[SIDE:], board[3 * SIDE + 2 :: 3])
        if not opening:
            reply = next((move for move in table.state.legal_actions() if self._after(table, move) == places), None)
            if reply is None:
                raise RandolphError(f"No legal move leads to the board that the server sent: {quoted(board)}.")
            table.apply(reply)
        if table.state.is_terminal():
            raise RandolphError(f"The server asks for a move in a game that is over: {quoted(board)}.")
        move = finish(table.decide())
        self.moves = [*table.actions[2:], move]
        return self._command(table.state, move)

    def _replayed(self, theirs: list[Place], colours: str) -> Table:
        shown = {piece: colours[piece] for piece, place in enumerate(theirs) if place == CAPTURED}
        letters = {HYDE: "r", JEKYLL: "b"}
        fitting = [setup for setup, kinds in enumerate(SETUPS) if all(letters[kinds[at]] == shown[at] for at in shown)]
        if not fitting:
            raise RandolphError(f"The server shows captured pieces whose colours are impossible: {quoted(colours)}.")
        table = Table(self.game, self.seed, [self.bot if seat == self.seat else None for seat in range(2)])
        for action in [*(self.setup if seat == self.seat else fitting[0] for seat in range(2)), *self.moves]:
            if not table.state.is_terminal():
                table.apply(action)
        return table

    def _after(self, table: Table, move: int) -> list[Place]:
        state = table.state.clone()
        state.apply_action(move)
        return self._places(state)

    def _place(self, cell: int) -> Place:
        turned = BOARD.size - 1 - cell if self.seat else cell
        return BOARD.x(turned), BOARD.y(turned)

    def _places(self, state: State) -> list[Place]:
        assert isinstance(state, rules.JekyllHydeState)
        pieces = [(self.seat * SIDE + number) % (2 * SIDE) for number in range(2 * SIDE)]
        return [self._place(state.board.index(piece)) if piece in state.board else CAPTURED for piece in pieces]

    def _command(self, state: State, move: int) -> str:
        assert isinstance(state, rules.JekyllHydeState)
        start, end = rules.ends(move)
        x, y = self._place(start)
        to_x, to_y = (x + (1 if x else -1), y) if end == OFF else self._place(end)
        return f"MOV:{LETTERS[state.board[start] % SIDE]},{DIRECTIONS[to_x - x, to_y - y]}"


def play_match(host: str, port: int, bot: object, games: int, seed: int, seconds: float) -> Iterator[dict[str, Any]]:
    """A row for each game. The server hangs up after one, so each has its own connection."""
    game = catalog.load(rules.INFO.slug, max_plies=SERVERS_LIMIT)
    names = seated(game, bot)
    if len(names) != 1:
        raise RandolphError(f"One bot plays the match, not {quoted(bot)}.")
    for number in range(games):
        player = Player(game, names[0], nth_seed(seed, number))
        connection = _join(host, port, seconds, has_answered=number > 0)
        with connection.socket:
            result, moves = _play(connection, player)
        yield {"game": number, "result": result, "moves": moves, "seed": player.seed}


def _join(host: str, port: int, seconds: float, has_answered: bool) -> Connection:
    """Between games the server closes its listeners and opens new ones, which drops or refuses whoever comes early.

    An address that has never answered is more likely a mistake, and is reported at once.
    """
    deadline = None
    while True:
        try:
            return _greeted(Connection(host, port, seconds))
        except (UnreachableError, HungUpError) as error:
            has_answered |= isinstance(error, HungUpError)
            deadline = deadline or time.monotonic() + min(seconds, REOPENING_SECONDS)
            if not has_answered or time.monotonic() >= deadline:
                raise
        time.sleep(RETRY_SECONDS)


def _greeted(server: Connection) -> Connection:
    with ExitStack() as on_failure:
        on_failure.enter_context(server.socket)
        greeting = server.receive("its request for a set-up")
        if greeting != "SET?":
            raise RandolphError(f"{server.name} is no Geister server: it opened with {quoted(greeting)}, not 'SET?'.")
        on_failure.pop_all()
    return server


def _play(server: Connection, player: Player) -> tuple[str, int]:
    """The result, and the number of our moves."""
    command, moves = player.set_up(), 0
    server.send(command)
    while True:
        line = server.receive(f"an answer to {command}")
        if line.startswith("OK"):
            line = server.receive("the other side's move")
        if line[:3] in RESULTS:
            return RESULTS[line[:3]], moves
        if line.startswith("NG"):
            raise RandolphError(f"The server refused {command}.")
        if not line.startswith("MOV?"):
            raise RandolphError(f"The server sent {quoted(line)}, which is not in the protocol.")
        command, moves = player.answer(line[4:]), moves + 1
        server.send(command)
