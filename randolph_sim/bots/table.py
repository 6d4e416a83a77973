"""One game in progress. The board and the simulator both play through this, so a seed gives both the same game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Final

from randolph_sim.bots.asking import make_bot as make_bot
from randolph_sim.bots.base import Bot, RandomBot, Sight
from randolph_sim.bots.guests import Guest, listed
from randolph_sim.engine.game import CHANCE, HIDDEN, NO_CAP, TERMINAL, Event, Game
from randolph_sim.engine.rng import KeyedRandom
from randolph_sim.engine.work import Work, finish
from randolph_sim.errors import BotError, RandolphError, quoted

if TYPE_CHECKING:
    from mypy_extensions import i64

CHANCE_STREAM: Final = 0
HINT_STREAM: Final = 1
FIRST_SEAT_STREAM: Final = 2

# Number, length, ending, returns, winners, seed. A list in it would make the garbage collector keep visiting it.
Played = tuple[int, int, str, tuple[float, ...], tuple[int, ...], int]


def seats_named(names: object) -> int | None:
    """The number of players that a list of names implies; a single name implies none."""
    count = len(listed(names))
    return count if count > 1 else None


def seat_names(game: Game, names: object) -> list[str]:
    """A name for each seat; one name fills them all."""
    given = listed(names)
    if not all(isinstance(name, str) for name in given):
        raise RandolphError(f"Seats and bots are given by name, as in ['strong', 'random'], not {quoted(names)}.")
    if len(given) == 1:
        return given * game.players
    if len(given) != game.players:
        raise RandolphError(f"{len(given)} names were given for {game.players} seats. Give one, or one for each seat.")
    return given


class Table:
    """Chance is keyed by seed and draw number, a bot by seed, seat and ply. A seat with no bot is a human's."""

    def __init__(self, game: Game, seed: int, bots: Sequence[Bot | None]) -> None:
        self.game = game
        self.seed = seed
        self.bots = list(bots)
        self.state = game.new_state()
        self.actions: list[int] = []
        self.keeps_actions = True
        self.plies: i64 = 0
        self.draws = 0
        self.length = 0  # moves by players, waits aside
        self.chance = KeyedRandom(seed, CHANCE_STREAM)
        self.streams = [KeyedRandom(seed, FIRST_SEAT_STREAM + seat) for seat in range(game.players)]
        self.events: list[list[Event]] = [[] for _ in range(game.players)]
        self.window_events: dict[tuple[int, ...], Event] = {}
        self.watchers = [seat for seat, bot in enumerate(self.bots) if not isinstance(bot, RandomBot)]
        self.all_random = not self.watchers

    def apply(self, action: int) -> None:
        state = self.state
        if not state.is_legal(action):
            state.apply_action(action)  # raises, with the cause
        self._play(action)

    def sight(self, seat: int) -> Sight[Any]:
        return Sight(self.state, seat, self.events[seat])

    def hint_rng(self) -> KeyedRandom:
        rng = KeyedRandom(self.seed, HINT_STREAM)
        rng.seek(self.plies)
        return rng

    def decide(self) -> Work[int]:
        """The next action of chance or of a bot. The table stays as it is."""
        action = self._draw()
        if action >= 0:
            return action
        seat = self.state.player
        bot = self.bots[seat]
        assert bot is not None
        try:
            return (yield from bot.think(self.sight(seat), self._stream(seat)))
        except BotError as error:
            where = f"in seat {seat}, at move {self.length + 1} of the game whose seed is {self.seed}"
            raise BotError(f"{error}, {where}.") from error.__cause__

    def play_on(self) -> Work[None]:
        """Play to the end, in slices."""
        while self.state.player != TERMINAL:
            self.apply((yield from self.decide()))
            yield

    def play_out(self, most_plies: int = NO_CAP) -> None:
        most: i64 = most_plies
        while self.state.player != TERMINAL and self.plies < most:
            action = self._draw()
            if action >= 0:
                self._play(action)
            else:
                self.apply(finish(self.decide()))

    def _draw(self) -> int:
        """The action of chance or of a random bot, who need no sight; otherwise -1."""
        seat = self.state.player
        if seat == CHANCE:
            self.chance.seek(self.draws)
            return self.state.random_action(self.chance)
        if self.all_random or isinstance(self.bots[seat], RandomBot):
            return self.state.random_action(self._stream(seat))
        return -1

    def _stream(self, seat: int) -> KeyedRandom:
        rng = self.streams[seat]
        rng.seek(self.plies)
        return rng

    def _play(self, action: int) -> None:
        state = self.state
        if self.watchers:
            self._tell(action)
        if state.player == CHANCE:
            if action != self.game.playback:
                self.draws += 1
        elif action != self.game.wait:
            self.length += 1
        self.plies += 1
        if self.keeps_actions:
            self.actions.append(action)
        state.apply_trusted(action)

    def _tell(self, action: int) -> None:
        state = self.state
        for seat in self.watchers:
            event = state.event(action, seat)
            if is_news(event, self.game.wait):
                if state.polled:  # ticks repeat themselves, and equal events can share their memory
                    event = self.window_events.setdefault((event.player, event.action, *event.revealed), event)
                self.events[seat].append(event)


def play_many(
    game: Game, names: list[str], first: int, seeds: list[int], histories: list[list[int]] | None = None
) -> list[Played]:
    """A game for each seed, numbered from `first`. Each one's actions are added to `histories`, if that is given."""
    bots = [make_bot(game, name) for name in names]
    guests = [bot for bot in bots if isinstance(bot, Guest)]
    played: list[Played] = []
    for seed in seeds:
        for guest in guests:
            guest.bot = None  # what it kept from one game must not reach the next, which may be played elsewhere
        table = Table(game, seed, bots)
        table.keeps_actions = histories is not None
        if histories is not None:
            histories.append(table.actions)
        try:
            table.play_out()
        except BotError as error:
            again = f"--bots {','.join(names)} --game-seed {seed} (in Python, game_seed={seed})"
            if not all(":" in guest.name or isinstance(guest.given, type) for guest in guests):
                again = f"game_seed={seed} and the bots in this order: {', '.join(names)}"
            raise BotError(f"{error} To play that game alone, simulate with {again}.") from error.__cause__
        state = table.state
        returns, winners = tuple(state.returns()), tuple(state.winners)
        played.append((first + len(played), table.length, state.ending, returns, winners, seed))
    return played


def is_news(event: Event, wait: int) -> bool:
    """False where a seat saw nothing but waiting, so that idle ticks take no memory."""
    if wait < 0 or event.action not in (wait, HIDDEN):
        return True
    return any(value != wait for value in event.revealed)
