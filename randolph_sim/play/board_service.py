"""A board on the reader's own device: one match, and one viewer for all its people. The page keeps time."""

from collections.abc import Callable
from typing import Any, TypeVar

from randolph_sim.bots.table import seats_named
from randolph_sim.engine.game import Game
from randolph_sim.engine.options import whole_number
from randolph_sim.engine.work import Work
from randolph_sim.errors import RandolphError, RecordError
from randolph_sim.games import catalog
from randolph_sim.play import frames, lessons, records, saved_games, touches, typed
from randolph_sim.play.first_game import GO_ON, FirstGame, script_of
from randolph_sim.play.frames import Json
from randolph_sim.play.lessons import Lesson, WrongMoveError
from randolph_sim.play.match import Match
from randolph_sim.play.puzzles import Attempt, puzzles_of
from randolph_sim.play.records import HUMAN, Record
from randolph_sim.play.review import Review
from randolph_sim.play.service import game_from, run_slice, seed_from
from randolph_sim.play.uploads import missing_list
from randolph_sim.play.viewer import Viewer

S = TypeVar("S", bound="BoardService")

DEFAULT_BOT = "normal"
MS_BETWEEN_RECORDS = 1000  # of live play: all that a reload can lose
RECORD_BYTES_A_TICK = 2000  # a long record is sent less often, so that a tick costs no more late in a game than early


def new_record(slug: str, setup: Json, guests: Json | None = None, from_form: bool = False) -> Record:
    players = seats_named(setup.get("seats")) if setup.get("players") is None else setup["players"]
    if from_form:
        game = game_from(slug, {**setup, "players": players})
    else:
        game = catalog.assemble(slug, players, setup.get("variant"), setup.get("options") or {})
    game.bot_makers.update(guests or {})
    seats = setup.get("seats") or [HUMAN] + [DEFAULT_BOT] * (game.players - 1)
    return Record(game, records.check_seats(game, seats), seed_from(setup.get("seed")))


def under_present_rules(game: Game) -> Game:
    """A record of older rules replays by means of options. The game after it should not inherit them."""
    older = [rules for rules in game.info.older_rules.values() if rules.items() <= game.options.items()]
    if not older:
        return game
    options = {name: value for name, value in game.options.items() if not any(name in rules for rules in older)}
    return catalog.assemble(game.slug, game.players, game.variant, options)


class BoardService(saved_games.SavedGamesService):
    def __init__(self, spec: Json, guests: Json | None = None) -> None:
        self.guests = guests  # makers of the user's own bots, by name
        self.slug: str = spec["game"]
        saved = spec.get("record")
        for name, value in (spec.get("options") or {}).items() if saved is not None else ():
            catalog.info(self.slug).option(name).supply(value)  # hands over a word list that the record only names
        self.match = Match(new_record(self.slug, spec, guests) if saved is None else records.read(saved, self.slug))
        self.own_match = self.match  # the reader's game, which waits while a lesson is on the board
        self.next_game = self.match.game  # what New game starts, and Set-up shows
        self.puzzle = 0
        if spec.get("puzzles"):
            self.match = puzzles_of(self.slug)[0].attempt()
        self.viewer = Viewer(self.match)
        self.review: Review | None = None
        self.revision = 0  # every message that moves names the revision it answers
        self.serial = 0  # rises when the history is replaced
        self.record_due = 0  # the revision from which a tick brings the record again
        self.opened = False
        self.work: tuple[str, Work[Any]] | None = None

    def on_open(self, message: Json) -> Json:
        """A page has come up. A game in progress here outranks one that the browser remembers."""
        fresh, self.opened = not self.opened, True
        resumed = fresh and message.get("saved") is not None
        if resumed:
            try:
                self.on_load({"text": message["saved"]})
            except RecordError as error:
                self.opened = missing_list(error) is None  # the page may have the list, and will then ask again
                raise RecordError(f"The game that this browser remembered could not be reopened. {error}") from None
            match = self.match
            if self.next_game is not match.game and HUMAN in match.seats and not match.moves_by_people:
                # Nobody should begin a game under older rules only because they once looked at its board.
                self._begin(Record(self.next_game, match.seats, match.table.seed))
        return {"resumed": resumed}

    def on_sync(self, message: Json) -> Json:
        return {}

    def on_new(self, message: Json) -> Json:
        game, seats = self.next_game, self.own_match.seats
        same = {"players": game.players, "variant": game.variant, "options": game.options, "seats": seats}
        setup = message.get("setup")
        self._begin(new_record(self.slug, setup if isinstance(setup, dict) else same, self.guests, from_form=True))
        self.next_game = self.match.game
        return {}

    def on_load(self, message: Json) -> Json:
        self._begin(records.read(message.get("text"), self.slug))
        self.next_game = under_present_rules(self.match.game)
        return {}

    def on_lesson(self, message: Json) -> Json:
        return self._replace(FirstGame(script_of(self.slug), message.get("number", 0)))

    def on_puzzle(self, message: Json) -> Json:
        puzzles = puzzles_of(self.slug)
        self.puzzle = whole_number("The puzzle's number", message.get("number"), 1, len(puzzles)) - 1
        return self._replace(puzzles[self.puzzle].attempt())

    def on_leave(self, message: Json) -> Json:
        return self._replace(self.own_match)

    def on_why(self, message: Json) -> Json:
        if message.get("revision") != self.revision:
            return {"why": ""}
        match, reason = self.match, touches.why_not(self.viewer, message)
        if isinstance(match, FirstGame):
            return {"why": (reason or match.present.wrong.get("*", "")) if self.viewer.choosers() else ""}
        return {"why": reason}

    def on_link(self, message: Json) -> Json:
        return {"link": records.to_link(self.match.record())}

    def on_export(self, message: Json) -> Json:
        notation = catalog.needed(catalog.spec_of(self.match.game), lambda spec: spec.notation, "outside format")
        return {"exported": notation.write(self.match.game, self.match.table.actions)}

    def on_review(self, message: Json) -> Json:
        if message.get("revision") != self.revision:
            return {"stale": True}
        self.review = self.review or Review(self.match)
        run_slice(self.review.work)
        return {"review": self.review.report(message.get("known"))}

    def on_look(self, message: Json) -> Json:
        if self.review is None:
            return {"stale": True}
        frame = self.review.look(message.get("number"), message.get("backdropKey"))
        self._key_pad(frame)
        return {"look": frame}

    def on_retry(self, message: Json) -> Json:
        """A game is begun again as another one, from a point of its review. A puzzle only goes back."""
        if self.review is None or message.get("revision") != self.revision:
            return {"stale": True}
        match, kept = self.match, self.review.retry_from(message.get("number"))
        if isinstance(match, FirstGame):
            raise RandolphError("A lesson goes back by Undo.")
        if isinstance(match, Attempt):
            match.rewind(kept)
            return self._replace(match)
        self._begin(match.beginning(kept))
        return {"practice": True, "sharedSecrets": self.viewer.hot_seat}

    def on_undo(self, message: Json) -> Json:
        """A finished game is kept with its result, and what follows is practice."""
        finished = self.match is self.own_match and self.match.state.is_terminal()
        return self._change(message, self._undo) or ({"practice": True} if finished else {})

    def on_lift(self, message: Json) -> Json:
        return self._change(message, self.viewer.lift_curtain)

    def on_call(self, message: Json) -> Json:
        """A call is good at any revision, and is no move: the game goes on until it reaches the caller."""
        self.viewer.call(message.get("seat"))
        return {}

    def on_move(self, message: Json) -> Json:
        match, action = self.match, message.get("action")
        if isinstance(match, FirstGame) and match.done and (action, message.get("revision")) == (GO_ON, self.revision):
            taught, own = match.game, self.next_game
            options = own.options if (own.players, own.variant) == (taught.players, taught.variant) else {}
            setup = {"players": taught.players, "variant": taught.variant, "options": options, "seats": match.seats}
            return {**self.on_new({"setup": setup}), "handedOver": True}
        return self._change(message, lambda: self.viewer.move(action))

    def on_enter(self, message: Json) -> Json:
        if message.get("revision") != self.revision:
            return {"stale": True}
        try:
            readings = typed.readings(self.viewer, message.get("text"))
        except RandolphError as error:
            return {"refusal": str(error)}
        if isinstance(self.match, FirstGame):
            readings = [self.match.meant(readings)]
        if len(readings) > 1:
            return {"choices": typed.choices(readings)}
        return self._change(message, lambda: self.viewer.move_all(readings[0].actions))

    def on_timeout(self, message: Json) -> Json:
        return self._change(message, self.viewer.time_out)

    def on_step(self, message: Json) -> Json:
        return self._resume(message, self.match.step)

    def on_tick(self, message: Json) -> Json:
        inputs = message.get("inputs", [])
        if not isinstance(inputs, list) or not all(_is_input(pair) for pair in inputs):
            raise RandolphError("A tick's inputs are pairs of a seat and an action.")
        return self._resume(message, lambda: self._tick(dict(inputs)))

    def on_hint(self, message: Json) -> Json:
        return self._resume(message, self.viewer.hint)

    def present(self, message: Json, reply: Json) -> Json:
        if {"thinking", "review", "look", "summary", "why"} & set(reply) or message.get("type") in ("list", "file"):
            return {}
        frame = frames.frame(self.viewer, message.get("backdropKey"))
        if isinstance(self.match, Lesson):
            self.match.add_to(frame)
        if isinstance(self.match, Attempt):
            frame["lesson"] |= {"kind": "puzzle", "number": self.puzzle + 1}
        log = frames.log(self.viewer, self.serial, message.get("logKey"), message.get("logLength"))
        shown = {"frame": frame, "revision": self.revision, "log": log}
        self._add_for_saving(shown, message)
        if not str(message.get("logKey")).startswith(f"{self.serial}:"):  # another history, and not only another seat
            offers = {**frames.layout(self.match.view), **lessons.on_offer(self.slug)}
            shown["form"] = {**frames.setup_form(self.next_game), "seats": list(self.own_match.seats), **offers}
        return shown

    def _add_for_saving(self, shown: Json, message: Json) -> None:
        """The browser stores the game, so it gets the record and the seed. They give every secret away."""
        frame = shown["frame"]
        self._key_pad(frame)
        ticking = message.get("type") == frame["next"]["kind"] == "tick" or frame["next"].get("ticking")
        if not ticking or self.revision >= self.record_due:
            shown["record"] = record = self.match.record()
            if self.match is self.own_match:
                shown["progress"] = saved_games.progress(self.match)
            ticks = MS_BETWEEN_RECORDS // (self.match.state.tick_ms() or MS_BETWEEN_RECORDS)
            self.record_due = self.revision + max(ticks, len(record) // RECORD_BYTES_A_TICK if ticks > 1 else 0)

    def _key_pad(self, frame: Json) -> None:
        """A viewer's key tells the sheets of one match apart. The browser's stored ones begin with the match's seed."""
        if frame["pad"]:
            owner = self.match.table.seed if self.match is self.own_match else "lesson"
            frame["pad"]["key"] = f"{owner}:{frame['pad']['key']}"

    def _tick(self, inputs: dict[int, object]) -> Work[None]:
        self.viewer.choose(inputs)
        return self.match.tick()

    def _undo(self) -> None:
        self.viewer.undo()
        self._replace(self.match)

    def _begin(self, record: Record) -> None:
        """The game in hand gives way only to one that can be drawn, and saved in a record that will open."""
        match = Match(record)
        frames.frame(Viewer(match))
        records.check_size(len(match.record()))
        self.own_match = match
        self._replace(match)

    def _replace(self, match: Match) -> Json:
        self.match, self.viewer = match, match.viewer() if isinstance(match, Lesson) else Viewer(match)
        self.serial += 1
        self._moved_on()
        return {}

    def _moved_on(self) -> None:
        self.revision += 1
        self.work = self.review = None

    def _change(self, message: Json, change: Callable[[], object]) -> Json:
        if message.get("revision") != self.revision:
            return {"stale": True}
        try:
            change()
        except WrongMoveError as error:
            return {"refusal": str(error)}
        self._moved_on()
        return {}

    def _resume(self, message: Json, start: Callable[[], Work[Any]]) -> Json:
        if message.get("revision") != self.revision:
            return {"stale": True}
        kind = message["type"]
        work = self.work[1] if self.work and self.work[0] == kind else start()
        self.work = None
        finished, advice = run_slice(work)
        if not finished:
            self.work = (kind, work)
            return {"thinking": True}
        if advice is not None:
            return {"hint": {"action": advice.action, "reason": advice.reason, "odds": advice.odds}}
        self._moved_on()
        return {}


def open_board(
    kind: type[S],
    slug: str,
    *,
    players: int | None = None,
    variant: str | None = None,
    options: Json | None = None,
    seats: object = None,
    seed: int | None = None,
    record: str | None = None,
    remember: bool = False,
    puzzles: bool = False,
) -> tuple[S, Json]:
    """The service of a board that Python code asks for, and the spec that its page gets.

    `remember` keeps the game in the browser too, for a host whose kernel does not outlive a reload.
    """
    from randolph_sim.bots.guests import invite  # a page's own board has no guests

    names, guests = (None, {}) if seats is None else invite(seats)
    setup = {"players": players, "variant": variant, "options": options, "seats": names, "seed": seed}
    service = kind({"game": slug, **setup, "record": record, "puzzles": puzzles}, guests)
    match = service.own_match
    game = match.game
    checked = {"players": game.players, "variant": game.variant, "options": game.options, "seats": match.seats}
    opening = {"seed": None if seed is None else match.table.seed, "record": record, "puzzles": puzzles}
    return service, {"kind": "board", "game": slug, **checked, **opening, "remember": remember}


def _is_input(pair: object) -> bool:
    return isinstance(pair, list) and len(pair) == 2 and type(pair[0]) is int
