"""Iago. A turn is a series of tiles laid and lifted, which is judged as a whole when the player ends it."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine import cards
from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import CHANCE, HIDDEN, Event, Game, State, Timer
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.options import Switch, Text, Whole
from randolph_sim.engine.rng import Rng
from randolph_sim.engine.wordlist import WordList
from randolph_sim.errors import IllegalActionError, quoted
from randolph_sim.games.iago import meaning, wording
from randolph_sim.games.iago.crossword import (
    ACROSS,
    BLANK,
    BOARD,
    CELLS,
    DOWN,
    NOBODY,
    Crossword,
    Play,
    Word,
    put,
    way_name,
)
from randolph_sim.games.iago.lexicon import ALPHABET, LETTERS, lexicon_of, number
from randolph_sim.native import mypyc_attr

RACK: Final = 12
MINUTES: Final = 5  # each, at the start

SQUARES: Final = [BOARD.name(cell) for cell in range(CELLS)]

ACTIONS: Final = Actions()
LAY: Final = ACTIONS.many("{1} {0}", SQUARES, ALPHABET)
LIFT: Final = ACTIONS.many("take back {}", SQUARES)
CLEAR: Final = ACTIONS.one("take all back")
END_TURN: Final = ACTIONS.one("end turn")
MINUTE: Final = ACTIONS.one("minute")
GIVE_UP: Final = ACTIONS.one("give up")
ACCEPT: Final = ACTIONS.one("accept")
OBJECT: Final = ACTIONS.many("object to {} {}", SQUARES, [way_name(ACROSS), way_name(DOWN)])
DRAW: Final = ACTIONS.many("draw {}", ALPHABET)

WORDS: Final = WordList("words", "Your own word list")
HOURGLASS: Final = Whole("hourglass", "Hourglass, in seconds (0 for none)", 60, 0, 600)
ADDED: Final = Whole("added", "Most letters added in a steal", 1, 1, 9)
ENDINGS: Final = Text("endings", "Endings that steal nothing (english, none, or a list)", meaning.endings_in)
FAMILIES: Final = Switch("families", "English: irregular forms and other spellings steal nothing", True)
ACCENTED: Final = Switch("accented", "English: words that can carry an accent, such as CAFE", True)
MAX_MOVES: Final = Whole("max_moves", "Stop after this many moves", 3000, 10, 100_000)

INFO: Final = Info(
    slug="iago",
    title="Iago",
    players=[2],
    secrets=True,
    variants=[Variant("standard", "The board checks words"), Variant("challenge", "Challenge: any word, if it stands")],
    options=[WORDS, HOURGLASS, ADDED, ENDINGS, FAMILIES, ACCENTED, MAX_MOVES],
    endings={
        "outnumbered": "The other player could not end a turn with more tiles on the board.",
        "time": "The other player's minutes ran out.",
        CAPPED: "The game was stopped at its limit of moves.",
    },
    rules_version=2,
    older_rules={1: {"families": False, "accented": False}},
)


def lay(cell: int, letter: str) -> int:
    return LAY.action(cell, number(letter))


def objection(word: Word) -> int:
    return OBJECT.action(word.start, int(word.way == DOWN))


@mypyc_attr(allow_interpreted_subclasses=True)
class Iago(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS)
        self.fingerprint = WORDS.of(setup) or ""
        self.lexicon = lexicon_of(self.fingerprint, ACCENTED.of(setup))
        self.challenges = setup.variant == "challenge"
        self.hourglass = HOURGLASS.of(setup)
        self.max_moves = MAX_MOVES.of(setup)
        usual = meaning.NONE if self.fingerprint else meaning.ENGLISH
        endings = meaning.endings_in(ENDINGS.of(setup) or usual)
        if endings == [meaning.ENGLISH] and not FAMILIES.of(setup):
            endings = [meaning.SUFFIXES]
        self.bare = Crossword(BLANK * CELLS, [NOBODY] * CELLS, [], ADDED.of(setup), endings)
        self.actions_by_name: dict[str, int] = {}

    def new_state(self) -> IagoState:
        return IagoState(self)

    def action_named(self, name: str) -> int:
        if not self.actions_by_name:
            self.actions_by_name = {self.action_name(action): action for action in range(self.action_count)}
        return self.actions_by_name.get(name, -1)


class IagoState(State[Iago]):
    def __init__(self, game: Iago) -> None:
        super().__init__(game, CHANCE)
        self.board = game.bare
        self.draft = game.bare.letters  # the board with this turn's tiles on it
        self.laid: list[int] = []
        self.racks: list[list[int]] = [[], []]  # in rising order
        self.shown: list[list[int]] = [[], []]  # the tiles on a rack that have been seen on the board and taken back
        self.bag = game.lexicon.tiles.copy()
        self.in_bag = sum(self.bag)
        self.aside: list[int] = []  # tiles that were replaced
        self.minutes = [MINUTES, MINUTES]
        self.last: list[int] = []  # the cells that the last turn won
        self.moves = 0
        self.glasses = 0  # how often the hourglass has been turned
        self.minutes_spent = 0  # in this turn
        self.caught = 0  # how many objections have been upheld in this turn

    def judging(self) -> bool:
        """Whether the opponent is deciding to accept the turn or to object."""
        return self.player == 1 - self.mover

    def assess(self, draft: str, laid: list[int]) -> Play:
        """Where words may be challenged, this never opens the dictionary."""
        return self.board.assess(draft, laid, self.mover, None if self.game.challenges else self.game.lexicon)

    def play(self) -> Play:
        return self.assess(self.draft, self.laid)

    def objected_to(self, action: int) -> Word:
        return next(word for word in self.play().words if objection(word) == action)

    def laid_letters(self) -> list[int]:
        return [number(self.draft[cell]) for cell in self.laid]

    def drawer(self) -> int:
        return 0 if len(self.racks[0]) < RACK else 1

    def timer(self) -> Timer | None:
        # Nobody's sand runs before the first tile, so that a reader may take their time over the chapter.
        if self.player != self.mover or self.game.hourglass == 0 or self.moves == 0:
            return None
        return Timer(self.mover, self.game.hourglass, MINUTE, self.glasses)

    def is_legal(self, action: int) -> bool:
        if self.player != self.mover:
            return action in self.legal_actions()
        if action in LAY:
            cell, letter = LAY.pair(action)
            return letter in self.racks[self.mover] and cell not in self.laid and self.draft[cell] != ALPHABET[letter]
        if action == END_TURN:
            return self.play().ends_the_turn()
        return action in self._others()

    def string_to_action(self, name: str) -> int:
        action = self.game.action_named(name)
        if not self.is_legal(action):
            raise IllegalActionError(f"{quoted(name)} is not legal now.{self._advice(name)}")
        return action

    def event(self, action: int, seat: int) -> Event:
        if action in DRAW and seat != self.drawer():
            return Event(CHANCE, HIDDEN)
        if action in OBJECT:
            return Event(self.player, action, [1 if self.game.lexicon.has(self.objected_to(action).text) else 0])
        return Event(self.player, action)

    def reveals(self, action: int) -> bool:
        return action in OBJECT or action in DRAW

    def _advice(self, name: str) -> str:
        if self.player == self.mover and name == self.game.action_name(END_TURN):
            return f" {wording.objection_to(self.play())}"
        return super()._advice(name)

    def _actions(self, seat: int) -> list[int]:
        if self.judging():
            return [ACCEPT, *sorted([objection(word) for word in self.play().words])]
        letters = sorted({letter for letter in self.racks[seat] if letter != HIDDEN})
        actions: list[int] = []
        for cell in range(CELLS):
            if cell not in self.laid:
                there, first = number(self.draft[cell]), LAY.action(cell)
                actions += [first + letter for letter in letters if letter != there]
        return actions + sorted(self._others() + ([END_TURN] if self.play().ends_the_turn() else []))

    def _others(self) -> list[int]:
        lifts = [LIFT.action(cell) for cell in self.laid]
        return lifts + ([CLEAR] if lifts else []) + ([MINUTE] if self.game.hourglass else []) + [GIVE_UP]

    def _outcomes(self) -> list[tuple[int, int]]:
        bag = self.bag
        if HIDDEN in bag:  # whoever looks can only tell what they have not seen
            bag = cards.unseen(self.game.lexicon.tiles, self._piles())
        return cards.draws(bag, DRAW.first)

    def _apply(self, action: int) -> None:
        if action in DRAW:
            self._draw(DRAW.part(action))
            return
        self.moves += 1
        if action in LAY:
            cell, letter = LAY.pair(action)
            self._lay(cell, letter)
        elif action in LIFT:
            self._lift(LIFT.part(action))
        elif action == CLEAR:
            self._clear()
        elif action == END_TURN and self.game.challenges:
            self.player = 1 - self.mover
        elif action in (END_TURN, ACCEPT):
            self._settle()
        elif action == MINUTE:
            self.minutes_spent += 1
            self._lose_minute(self.mover)
        elif action == GIVE_UP:
            self._clear()
            self._finish("outnumbered", [1 - self.mover])
        else:
            self._look_up(self.objected_to(action).text)
        if not self.ending and self.moves >= self.game.max_moves:
            self._finish(CAPPED, [])

    def _draw(self, letter: int) -> None:
        seat = self.drawer()
        self.racks[seat] = sorted([*self.racks[seat], letter])
        self.bag[letter] -= 1
        self.in_bag -= 1
        self._draw_or_play()

    def _draw_or_play(self) -> None:
        self.player = CHANCE if self.in_bag and len(self.racks[self.drawer()]) < RACK else self.mover

    def _lay(self, cell: int, letter: int) -> None:
        self.racks[self.mover].remove(letter)
        if letter in self.shown[self.mover]:
            self.shown[self.mover].remove(letter)
        self.draft = put(self.draft, cell, ALPHABET[letter])
        self.laid.append(cell)

    def _lift(self, cell: int) -> None:
        letter, mover = number(self.draft[cell]), self.mover
        self.racks[mover] = sorted([*self.racks[mover], letter])
        self.shown[mover] = sorted([*self.shown[mover], letter])
        self.draft = put(self.draft, cell, self.board.letters[cell])
        self.laid.remove(cell)

    def _clear(self) -> None:
        for cell in self.laid.copy():
            self._lift(cell)

    def _settle(self) -> None:
        play, letters = self.play(), self.board.letters
        self.aside += [number(letters[cell]) for cell in self.laid if letters[cell] != BLANK]
        self.board = self.board.after(self.draft, play, self.mover)
        self.last, self.laid = play.won, []
        self.mover = 1 - self.mover
        self.turns += 1
        self.glasses += 1
        self.minutes_spent = self.caught = 0
        self._draw_or_play()

    def _look_up(self, word: str) -> None:
        """Whoever was wrong loses a minute."""
        if self.game.lexicon.has(word):
            self._settle()
        else:
            self._clear()
            self.caught += 1
            self.player = self.mover
        self._lose_minute(self.mover)

    def _lose_minute(self, seat: int) -> None:
        self.minutes[seat] -= 1
        self.minutes[1 - seat] += 1
        self.glasses += 1
        if self.minutes[seat] == 0:
            self._clear()
            self._finish("time", [1 - seat])

    def _piles(self) -> list[list[int]]:
        """Every tile that is out of the bag."""
        on_board = [number(letter) for letter in self.board.letters if letter != BLANK]
        return [self.racks[0], self.racks[1], on_board, self.laid_letters(), self.aside]

    def _hide(self, seat: int) -> None:
        self.bag = [HIDDEN] * LETTERS
        for other in range(2):
            if other != seat:
                self.racks[other] = [HIDDEN] * (len(self.racks[other]) - len(self.shown[other])) + self.shown[other]

    def _guess(self, rng: Rng) -> None:
        self.bag = cards.redeal(rng, self.game.lexicon.tiles, self._piles())
        self.racks = [sorted(rack) for rack in self.racks]

    def _copy(self) -> IagoState:
        twin = IagoState(self.game)
        twin.board, twin.draft, twin.laid = self.board, self.draft, self.laid.copy()
        twin.racks = [rack.copy() for rack in self.racks]
        twin.shown = [shown.copy() for shown in self.shown]
        twin.bag, twin.in_bag, twin.aside = self.bag.copy(), self.in_bag, self.aside.copy()
        twin.minutes, twin.last = self.minutes.copy(), self.last.copy()
        twin.moves, twin.glasses = self.moves, self.glasses
        twin.minutes_spent, twin.caught = self.minutes_spent, self.caught
        return twin

    def _features(self) -> dict[str, list[int]]:
        former = [0] * CELLS  # for each cell, a bit for each letter that an earlier form of a word had there
        for key in self.board.former:
            start, way, text = key.split("/")
            for place, letter in enumerate(text):
                former[int(start) + place * int(way)] |= 1 << number(letter)
        return {
            "letters": [NOBODY if letter == BLANK else number(letter) for letter in self.board.letters],
            "owners": self.board.owners.copy(),
            "laid": [number(self.draft[cell]) if cell in self.laid else NOBODY for cell in range(CELLS)],
            "former": former,
            "racks": cards.counted(self.racks[0], LETTERS) + cards.counted(self.racks[1], LETTERS),
            "sizes": [len(self.racks[0]), len(self.racks[1]), self.in_bag],
            "aside": cards.counted(self.aside, LETTERS),
            "minutes": self.minutes.copy(),
            "turn": [self.mover, self.turns, self.moves, self.minutes_spent, self.caught],
        }

    def _bounds(self) -> Bounds:
        rules, letter, minutes = self.game, (NOBODY, LETTERS - 1), (0, 2 * MINUTES)
        return {
            "letters": [letter],
            "owners": [(NOBODY, 1)],
            "laid": [letter],
            "former": [(0, (1 << LETTERS) - 1)],
            "racks": [(0, min(RACK, count)) for count in rules.lexicon.tiles],
            "sizes": [(0, RACK), (0, RACK), (0, sum(rules.lexicon.tiles))],
            "aside": [(0, count) for count in rules.lexicon.tiles],
            "minutes": [minutes],
            "turn": [FLAG, (0, rules.max_moves // 2), (0, rules.max_moves), minutes, minutes],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "letters": "The letter on each square, row by row from the top left: 0 for A to 25 for Z; -1 for none.",
            "owners": "The seat that owns each square's tile; -1 for none.",
            "laid": "The letter laid on each square in this turn; -1 for none.",
            "former": "For each square, a bit for each letter that an earlier form of a word had there.",
            "racks": "For each seat, how many of each letter from A to Z its rack is seen to hold.",
            "sizes": "The number of tiles on each rack, then in the bag.",
            "aside": "How many tiles of each letter have been replaced and set aside.",
            "minutes": "The minutes that each seat has left.",
            "turn": "The seat whose turn it is, turns played, moves made, and the minutes spent and objections upheld "
            "in this turn.",
        }
