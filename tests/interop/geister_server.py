"""A Geister server with a random opponent, written from the protocol and sharing nothing with the package's rules."""

import contextlib
import random
import select
import socket
import threading
import time

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
TAKEN, ESCAPED = (9, 9), (8, 8)
MOST_MOVES = 300
CLOSED_SECONDS = 0.15


class Match:
    """Each side's places are as that side sees them."""

    def __init__(self, reds):
        self.places = [[(1 + n % 4, 4 + n // 4) for n in range(8)] for _ in range(2)]
        self.colours = [["r" if letter in chosen else "b" for letter in "ABCDEFGH"] for chosen in reds]

    def board(self, side):
        def turned(x, y):
            return (x, y) if x > 5 else (5 - x, 5 - y)

        mine = [
            (at, c if at[0] > 5 else c.upper()) for at, c in zip(self.places[side], self.colours[side], strict=True)
        ]
        others = zip(self.places[1 - side], self.colours[1 - side], strict=True)
        return "".join(
            f"{x}{y}{c}" for (x, y), c in mine + [(turned(*at), c if at[0] > 5 else "u") for at, c in others]
        )

    def moves(self, side):
        found = {}
        for piece, (x, y) in enumerate(self.places[side]):
            for way, (across, down) in STEPS.items() if x <= 5 else ():
                end = (x + across, y + down)
                if end in [(-1, 0), (6, 0)] and self.colours[side][piece] == "b":
                    found[piece, way] = ESCAPED
                elif min(end) >= 0 and max(end) <= 5 and end not in self.places[side]:
                    found[piece, way] = end
        return found

    def move(self, side, piece, way):
        """The colour that it captures, or a space."""
        x, y = self.places[side][piece] = self.moves(side)[piece, way]
        if (5 - x, 5 - y) not in self.places[1 - side]:
            return " "
        victim = self.places[1 - side].index((5 - x, 5 - y))
        self.places[1 - side][victim] = TAKEN
        return self.colours[1 - side][victim].upper()

    def winner(self):
        for side in range(2):
            lost = [colour for at, colour in zip(self.places[side], self.colours[side], strict=True) if at == TAKEN]
            if ESCAPED in self.places[side] or lost.count("r") == 4:
                return side
            if lost.count("b") == 4:
                return 1 - side
        return None


def referee(client_side, verdicts):
    def serve(send, receive):
        rng = random.Random(len(verdicts))
        send("SET?")
        reds = [receive().removeprefix("SET:"), rng.sample("ABCDEFGH", 4)]
        assert len(set(reds[0]) & set("ABCDEFGH")) == 4
        send("OK ")
        match = Match(reds[::-1] if client_side else reds)
        for turn in range(MOST_MOVES):
            if turn % 2 == client_side:
                send(f"MOV?{match.board(client_side)}")
                letter, way = receive().removeprefix("MOV:").split(",")
                send("OK" + match.move(client_side, "ABCDEFGH".index(letter), way[0]))
            else:
                match.move(turn % 2, *rng.choice(list(match.moves(turn % 2))))
            if match.winner() is not None:
                break
        verdict = {None: "DRW", client_side: "WON"}.get(match.winner(), "LST")
        verdicts.append((verdict, match.board(client_side)))
        send(f"{verdict}:{match.board(client_side)}")

    return serve


@contextlib.contextmanager
def listening(*scripts):
    """A port on 127.0.0.1 that runs `script(send, receive)` for one connection after another.

    Like the competition's server, it has a new listener for each game. A client that comes back at once is dropped with
    the old listener, and then refused for a moment.
    """

    def bound(port):
        ours = socket.socket()
        ours.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        ours.settimeout(10)
        ours.bind(("127.0.0.1", port))
        return ours

    def run(listener):
        for left, script in zip(reversed(range(len(scripts))), scripts, strict=True):
            with listener:
                with listener.accept()[0] as client, client.makefile("rw", newline="\r\n") as stream:
                    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    script(lambda line: print(line, file=stream, flush=True), lambda: stream.readline().strip())
                if left:
                    select.select([listener], [], [], 10)
            listener = bound(port)  # the port stays ours while it refuses
            if left:
                time.sleep(CLOSED_SECONDS)
                listener.listen()
        with listener:
            finished.wait(600)

    first, finished = bound(0), threading.Event()
    first.listen()
    port = first.getsockname()[1]
    thread = threading.Thread(target=run, args=(first,), daemon=True)
    thread.start()
    try:
        yield port
    finally:
        finished.set()
        thread.join(10)
