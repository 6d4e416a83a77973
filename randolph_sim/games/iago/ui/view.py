"""Iago on the screen. All that it marks comes from `IagoState.play`, which keeps the dictionary shut for challenges."""

from collections.abc import Sequence
from functools import lru_cache

from randolph_sim.engine.game import CHANCE, HIDDEN
from randolph_sim.engine.words import in_words, plural
from randolph_sim.games.iago import wording
from randolph_sim.games.iago.crossword import (
    ACROSS,
    BLANK,
    BOARD,
    CELLS,
    INFLECTED,
    LENGTHENED,
    SOUND,
    Play,
    Word,
    all_words,
)
from randolph_sim.games.iago.lexicon import ALPHABET, number
from randolph_sim.games.iago.rules import (
    ACCEPT,
    CLEAR,
    END_TURN,
    GIVE_UP,
    LAY,
    LIFT,
    MINUTE,
    OBJECT,
    IagoState,
    lay,
    objection,
)
from randolph_sim.games.iago.ui import art, view_typing
from randolph_sim.scene.entry import Entry, Reading
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import circle, group, join
from randolph_sim.scene.theme import GOLD, WHITE
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

REACH = art.CELL / 2
UNMARKED = group()
IN_RACK = -1
LETTERS_ON_BUTTONS = 48  # as many as fit two rows beside Accept
NO_STEAL = {
    INFLECTED: "No steal: {new} and {old} count as one word.",
    LENGTHENED: "No steal: {new} adds too many letters to {old}.",
}


def _rack(state: IagoState, seat: int, face_up: bool) -> list[tuple[int, int]]:
    """Each slot's letter and the cell that it has gone to, so that a tile leaves a gap and the rest stay put."""
    laid = [(number(state.draft[cell]), cell) for cell in state.laid] if seat == state.mover else []
    if not face_up:
        return [(HIDDEN, IN_RACK)] * len(state.racks[seat]) + laid[::-1]
    return sorted(laid + [(letter, IN_RACK) for letter in state.racks[seat]], key=lambda slot: slot[0])


def _counts(state: IagoState) -> list[int]:
    """The tiles of each colour if the turn ended now, so that the tally agrees with the prompt."""
    counts = state.board.counts.copy()
    if state.laid and (play := state.play()).fault == SOUND:
        for cell in play.won:
            counts[state.mover] += 1
            if state.board.letters[cell] != BLANK:
                counts[state.board.owners[cell]] -= 1
    return counts


def _moves_tiles(action: int) -> bool:
    return action in LAY or action in LIFT or action == CLEAR


def _query_spot(word: Word) -> Spot:
    """On the first letter's left or top edge, where the marks of two words from one square stay apart."""
    x, y = art.cell_at(word.start)
    x, y = (x - REACH, y) if word.way == ACROSS else (x, y - REACH)
    return Spot(f"query {word.place()}", x, y, 17, f"Query {word.text}, {word.place()}", art.query(0, 0))


def _objections(words: list[Word]) -> list[Move]:
    """Each word's mark leads to its button. Where all the buttons fit, they are there from the start."""
    buttons = {word: Button(f"object {word.place()}", f"Object to {word.text}") for word in words}
    moves = [Move(objection(word), [_query_spot(word), button]) for word, button in buttons.items()]
    if sum(len(button.label) for button in buttons.values()) > LETTERS_ON_BUTTONS:
        return moves
    return [*(Move(objection(word), [button]) for word, button in buttons.items()), *moves]


def _failed_steal(play: Play) -> str:
    """The first only, because the prompt shares its room with the clock."""
    for word in play.words:
        if play.fault == SOUND and word.contested and word.fate in NO_STEAL:
            return NO_STEAL[word.fate].format(new=word.text, old=word.was)
    return ""


@lru_cache(maxsize=4 * CELLS)
def _square(cell: int, there: str) -> Spot:
    name = BOARD.name(cell)
    if there == BLANK:
        return Spot(name, *art.cell_at(cell), REACH, name, circle(0, 0, 3, WHITE, opacity=0.3))
    return Spot(name, *art.cell_at(cell), REACH, f"{name}, in place of {there}", UNMARKED)


@lru_cache(maxsize=32)
def _on_blanks(tile: Spot, letter: str) -> list[Move]:
    """By cell. A full rack can be laid in some hundreds of ways, and each frame lists them all."""
    return [Move(lay(cell, letter), (tile, _square(cell, BLANK))) for cell in range(CELLS)]


class IagoView(View[IagoState]):
    dense = True
    choice_rows = 2

    def draw(self, state: IagoState, seat: int, recent: Sequence[Step[IagoState]]) -> Scene:
        near = max(seat, 0)
        sprites = [
            Sprite("bag", 32, art.PANEL_Y + 22, art.bag(state.in_bag)),
            Sprite("tally", art.TALLY_X, art.PANEL_Y, art.tally(_counts(state))),
            Sprite("minutes", art.GLASS_X, art.PANEL_Y, art.minutes(state.minutes)),
            Sprite("hourglass", art.GLASS_X, art.PANEL_Y, art.hourglass(state.mover)),
            *self._settled(state),
            *self._tiles_of(state, 1 - near, False, state.is_terminal()),
            *self._tiles_of(state, near, True, seat == near or state.is_terminal()),
            *self._marks(state, seat),
        ]
        return Scene(art.WIDTH, art.HEIGHT, art.backdrop(), sprites, self._in_words(state, seat))

    def _settled(self, state: IagoState) -> list[Sprite]:
        board, sprites = state.board, []
        for cell, letter in enumerate(board.letters):
            if letter != BLANK:
                owner = board.owners[cell]
                fresh = [art.frame(GOLD)] if cell in state.last else []
                # The owner is in the id, so that a stolen tile is seen to turn.
                name, face = f"{BOARD.name(cell)} {owner}", join([art.tile(letter, owner), *fresh])
                sprites.append(Sprite(name, *art.cell_at(cell), face, entrance="pop"))
        return sprites

    def _tiles_of(self, state: IagoState, seat: int, near: bool, face_up: bool) -> list[Sprite]:
        sprites, turns_had = [], (state.turns + 1 - seat) // 2
        for slot, (letter, cell) in enumerate(_rack(state, seat, face_up)):
            name = f"tile {seat} {turns_had} {slot}"
            if cell == IN_RACK:
                face = art.tile(ALPHABET[letter] if face_up else "", seat, art.TILE if near else art.SMALL_TILE)
                sprites.append(Sprite(name, *art.rack_at(slot, near), face))
            else:
                sprites.append(Sprite(name, *art.cell_at(cell), art.loose(ALPHABET[letter], seat)))
        return sprites

    def _marks(self, state: IagoState, seat: int) -> list[Sprite]:
        if not state.laid:
            return []
        play = state.play()
        if play.fault == SOUND:
            turned = [cell for cell in play.won if cell not in state.laid]
            return [Sprite(f"turning {cell}", *art.cell_at(cell), art.turning(state.mover)) for cell in turned]
        if seat == state.mover and play.culprit.text:
            return [Sprite("fault", *art.cell_at(play.culprit.start), art.around(play.culprit, art.FAULT))]
        return []

    def _in_words(self, state: IagoState, seat: int) -> str:
        def told(word: Word) -> str:
            owners = [state.mover if cell in state.laid else state.board.owners[cell] for cell in word.cells()]
            return f"{word.text}, {word.place()}, {owners.count(0)} red and {owners.count(1)} blue"

        words = "; ".join(map(told, all_words(state.draft))) or "none"
        rack = f" Your rack: {' '.join(ALPHABET[letter] for letter in state.racks[seat])}." if seat >= 0 else ""
        return f"Words on the board: {words}.{rack}"

    def moves(self, state: IagoState, seat: int) -> list[Move]:
        if state.judging():
            return [Move(ACCEPT, [Button("accept", "Accept", primary=True)]), *_objections(state.play().words)]
        moves = self._layings(state, seat)
        for cell in state.laid:
            name = BOARD.name(cell)
            spot = Spot(f"laid {name}", *art.cell_at(cell), REACH, f"Take back {state.draft[cell]} on {name}", UNMARKED)
            moves.append(Move(LIFT.action(cell), [spot]))
        if state.is_legal(END_TURN):
            moves.append(Move(END_TURN, [Button("end", "End turn", primary=True)]))
        if state.laid:
            moves.append(Move(CLEAR, [Button("clear", "Take back")]))
        if state.is_legal(MINUTE):
            glass = Spot("hourglass", art.GLASS_X, art.PANEL_Y, REACH, "The hourglass", UNMARKED)
            moves.append(Move(MINUTE, [glass, Button("minute", "Turn it, and lose a minute")]))
        return [*moves, Move(GIVE_UP, [Button("give up", "Give up", confirm="Give up, and lose the game?")])]

    def _layings(self, state: IagoState, seat: int) -> list[Move]:
        squares = [(cell, there) for cell, there in enumerate(state.draft) if cell not in state.laid]
        moves = []
        for slot, (kind, gone_to) in enumerate(_rack(state, seat, True)):
            if gone_to == IN_RACK:
                letter = ALPHABET[kind]
                held = group(art.tile(letter, seat), art.frame(GOLD, 4), scale=1.15)
                tile = Spot(f"rack {slot}", *art.rack_at(slot, True), REACH - 1, f"Tile {letter}", UNMARKED, held)
                ways = _on_blanks(tile, letter)
                moves += [
                    ways[cell] if there == BLANK else Move(ways[cell].action, (tile, _square(cell, there)))
                    for cell, there in squares
                    if there != letter
                ]
        return moves

    def entry(self, state: IagoState, seat: int) -> Entry | None:
        if state.judging():
            return None
        placeholder = "Another word?" if state.laid else "Type a word"
        return Entry("A word to lay. Leave it empty to end your turn.", placeholder, "Play")

    def read(self, state: IagoState, seat: int, text: str) -> list[Reading]:
        return view_typing.read(state, text)

    def prompt(self, state: IagoState, seat: int) -> str:
        play = state.play()
        if state.judging():
            return "Accept, or touch a “?” to object. Being wrong costs a minute."
        if failed := _failed_steal(play):
            return failed
        if play.ends_the_turn():
            return f"That puts you {wording.standing(play.lead)}. End your turn, or lay more."
        if state.laid:
            return wording.objection_to(play)
        if not state.racks[seat]:
            return "With no tiles you cannot get ahead. You must give up."
        if state.board.is_bare():
            return "Type a word or drag its tiles. It must cover the star."
        return f"You are {wording.standing(play.lead)}. Lay or steal words until you are ahead."

    def why_not(self, state: IagoState, seat: int, touch: Touch) -> str:
        if state.judging():
            return "It is not your turn to lay tiles yet. First accept these words, or object to one."
        if touch.sprite == "bag":
            return "Your rack is filled up after each turn. Tiles cannot be exchanged."
        if touch.sprite.startswith(f"tile {1 - seat} "):
            return "That is your opponent's rack, which you may not see. Yours is at the bottom."
        cell = touch.nearest({cell: art.cell_at(cell) for cell in range(CELLS)}, art.CELL * 0.71)
        if cell is None or cell in state.laid:
            return ""
        holding = any(target.startswith("rack") for target in touch.chosen)
        if state.draft[cell] == BLANK:
            return "" if holding else "First touch a tile on your rack, and then its square. Or type a whole word."
        if holding:
            return "A letter can be replaced only by a different one."
        return "A tile on the board cannot be moved. To replace it, touch a tile on your rack, and then this square."

    def narrate(self, step: Step[IagoState]) -> str:
        before, action = step.before, step.event.action
        if step.event.player == CHANCE or _moves_tiles(action):
            return ""
        who = self.name(step.event.player)
        if action == END_TURN:
            return f"{who} {wording.play_in_words(before.play())}: {wording.standing(before.play().lead)}."
        if action == MINUTE:
            return f"{who} uses up a minute, and has {step.after.minutes[before.mover]} left."
        if action == GIVE_UP:
            return f"{who} gives up."
        if action == ACCEPT:
            return f"{who} accepts."
        objects = f"{who} objects to {before.objected_to(action).text}"
        if step.event.revealed[0]:
            return f"{objects}, but it is a word. {who} loses a minute."
        return f"{objects}, and it is no word. {self.name(before.mover)} takes the tiles back and loses a minute."

    def narrate_time_out(self, step: Step[IagoState]) -> str:
        mover = step.before.mover
        return f"{self.name(mover)}'s sand runs out, which costs a minute: {step.after.minutes[mover]} left."

    def standing(self, state: IagoState, seat: int) -> str:
        return f"{plural(_counts(state)[seat], 'tile')}, {state.minutes[seat]} min"

    def pause_ms(self, step: Step[IagoState]) -> int:
        return 200 if step.event.player == CHANCE or _moves_tiles(step.event.action) else 600

    def runs_on(self, step: Step[IagoState]) -> bool:
        return True

    def describe(self, state: IagoState, action: int) -> str:
        if action in LAY:
            cell, letter = LAY.pair(action)
            return f"to lay {ALPHABET[letter]} on {BOARD.name(cell)}"
        if action in LIFT:
            return f"to take back the tile on {BOARD.name(LIFT.part(action))}"
        if action == END_TURN:
            return f"to end the turn with {in_words([word.text for word in state.play().words])}"
        if action in OBJECT:
            return f"to object to {state.objected_to(action).text}"
        plain = {CLEAR: "to take the tiles back and start again", MINUTE: "to use up a minute", GIVE_UP: "to give up"}
        return plain.get(action, "to accept")
