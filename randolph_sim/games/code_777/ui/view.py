"""How Code 777 is shown, clicked and told."""

from collections.abc import Sequence
from functools import cache
from math import dist

from randolph_sim.engine.game import HIDDEN
from randolph_sim.engine.words import plural
from randolph_sim.games.code_777.questions import QUESTIONS
from randolph_sim.games.code_777.rules import CARD, DEAL, DECLARE, EMPTY, READ, STANDS, WAIT, Code777State
from randolph_sim.games.code_777.tiles import CODE_OF, CODES, HIGHEST, ON_A_RACK, RACKS, code_name, rack_name
from randolph_sim.games.code_777.ui import art, view_pad
from randolph_sim.scene import pieces
from randolph_sim.scene.pad import Pad
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import group, text
from randolph_sim.scene.theme import GOLD, INK, PAPER, WHITE, Livery
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

# Seats named after colours would be mistaken for tiles.
AGENTS = [
    Livery("Alfa", "#f08a2c", "#9c4d08", INK, "disc"),
    Livery("Bravo", "#8a4fb5", "#54297a", WHITE, "triangle"),
    Livery("Charlie", "#18a0a6", "#0b5c60", WHITE, "square"),
    Livery("Delta", "#9aa7b1", "#4d5963", INK, "star"),
]
PACK_REACH = 62
KEYS = {(row, number): art.key_centre(row, number) for row in range(ON_A_RACK) for number in range(1, HIGHEST + 1)}


@cache
def _declarations() -> list[Move]:
    """A key in each row, and then a button, because a slip of the finger would cost the rack."""

    def spot(row: int, number: int) -> Spot:
        looks = art.key(number, PAPER, INK), art.key(number, GOLD, INK, WHITE)
        label = f"{art.ROWS[row]} number: {number}"
        return Spot(f"key-{row}-{number}", *art.key_centre(row, number), art.KEY_HEIGHT / 2 + 3, label, *looks)

    return [
        Move(
            DECLARE.action(code),
            [
                *(spot(row, number) for row, number in enumerate(numbers)),
                Button(f"declare-{code_name(code)}", f"Declare {code_name(code)}", primary=True),
            ],
        )
        for code, numbers in enumerate(CODES)
    ]


def _against_declaring(state: Code777State, seat: int) -> str:
    if state.cards_since_deal(seat) >= state.game.cards_first:
        return "You may declare only once between two cards."
    cards = plural(state.game.cards_first, "card")
    return f"New tiles cannot be declared until you have heard {cards}. You have heard {state.cards_since_deal(seat)}."


def _against_key(key: tuple[int, int], touch: Touch) -> str:
    row, number = key
    chosen = [earlier for its_row, earlier in KEYS if f"key-{its_row}-{earlier}" in touch.chosen]
    if row > len(chosen):
        return "Touch one number in each row, from the top down."
    if row and number < chosen[row - 1]:
        return f"A code goes from its lowest number to its highest, so {number} cannot follow {chosen[row - 1]}."
    if chosen[:row].count(number) == number:
        return "There is only one 1 among the tiles, and there are only two 2s."
    return "To change a number, first touch the one that you chose in that row." if 0 < row < len(chosen) else ""


class Code777View(View[Code777State]):
    call_label = "I know my code!"
    dense = True

    def livery(self, side: int) -> Livery:
        return AGENTS[side]

    def owner(self, stand: int) -> str:
        ghost = stand - self.game.players
        return self.name(stand) if ghost < 0 else "Ghost" if self.game.players == STANDS - 1 else f"Ghost {ghost + 1}"

    def draw(self, state: Code777State, seat: int, recent: Sequence[Step[Code777State]]) -> Scene:
        stock = text(str(state.stock_size()), 0, 0, 30, PAPER)
        sprites = [self._card(state), Sprite("stock", *art.STOCK, stock), *self._discards(state)]
        for offset, (x, y) in enumerate([art.OWN, *art.OTHERS]):
            sprites += self._stand(state, (max(0, seat) + offset) % STANDS, x, y)
        return Scene(art.WIDTH, art.HEIGHT, art.table(), sprites, self._description(state))

    def _stand(self, state: Code777State, stand: int, x: float, y: float) -> list[Sprite]:
        if stand < state.game.players:
            active = stand in state.winners if state.is_terminal() else stand == state.mover
            badge = pieces.token(self.livery(stand), 11)
            ledge = art.stand(badge, self.name(stand), state.points[stand], state.game.goal, active)
        else:
            ledge = art.stand(art.ghost(), self.owner(stand), 0, 0, False)
        sprites, rack = [Sprite(f"stand-{stand}", x, y, ledge)], state.rack(stand)
        for slot in range(0 if rack == EMPTY else ON_A_RACK):
            face = art.TILE_BACK if rack == HIDDEN else art.tile(RACKS[rack][slot])
            name = f"tile-{state.stands[stand]}-{slot}"
            sprites.append(Sprite(name, x + art.TILE_STEP * (slot - 1), y, face, entrance="pop"))
        return sprites

    def _discards(self, state: Code777State) -> list[Sprite]:
        if not state.discards:
            return [Sprite("no-discards", 440, 402, text("no discards", 0, 0, 20, art.FAINT, font_weight="400"))]
        kinds = [(deal, *tile) for deal in state.discards for tile in enumerate(RACKS[state.history.racks[deal]])]
        across = max(6, (len(kinds) + 1) // 2)
        step = art.DISCARD_STEP * 5 / (across - 1)
        caption = Sprite("discards", 514, 433, text("discards", 0, 0, 20, art.FAINT, font_weight="400"))
        return [caption] * (len(kinds) <= across + ON_A_RACK) + [
            Sprite(
                f"tile-{deal}-{slot}",
                art.DISCARDS[0] + step * (place % across),
                art.DISCARDS[1] + 62 * (place // across),
                group(art.tile(kind), scale=art.DISCARD_SCALE),
                fades=True,
            )
            for place, (deal, slot, kind) in enumerate(kinds)
        ]

    def _card(self, state: Code777State) -> Sprite:
        if state.declared:
            seat, code, rack = state.declared
            face = art.declaration_card(self.name(seat), code_name(code), RACKS[rack], CODE_OF[rack] == code)
        elif state.history.clues:
            clue = state.history.clues[-1]
            face = art.question_card(clue.card, clue.answer, self.name(clue.reader))
        else:
            face = art.opening_card()
        return Sprite(f"card-{state.turns}", *art.CARD, face, entrance="pop")

    def _description(self, state: Code777State) -> str:
        racks = [
            f"{self.owner(stand)}: {rack_name(state.rack(stand)) if state.rack(stand) >= 0 else 'unseen'}."
            for stand in range(STANDS)
        ]
        discards = ", ".join(rack_name(state.history.racks[deal]) for deal in state.discards) or "none"
        return f"Code 777. {' '.join(racks)} Discards: {discards}."

    def pad(self, state: Code777State, seat: int) -> Pad | None:
        return None if state.is_terminal() else view_pad.pad(state, seat, self.name)

    def moves(self, state: Code777State, seat: int) -> list[Move]:
        declarations = _declarations() if state.may_declare(seat) else []
        if seat != state.mover:
            return [Move(WAIT, [Button("wait", "Not yet")]), *declarations]
        pack = Spot("pack", *art.PACK, PACK_REACH, "Read a card", art.pack_frame(stroke=GOLD, stroke_width=5))
        return [Move(READ, [pack]), Move(READ, [Button("read", "Read a card")]), *declarations]

    def prompt(self, state: Code777State, seat: int) -> str:
        if seat != state.mover:
            return "Declare your code: touch its three numbers, the lowest first."
        if state.may_declare(seat):
            return "Read a card. Or, if you know your code, touch its three numbers."
        cards = plural(state.cards_to_wait(seat), "more card")
        return f"Touch the pack to read a card. You may declare after {cards}."

    def why_not(self, state: Code777State, seat: int, touch: Touch) -> str:
        if key := touch.nearest(KEYS, art.KEY_WIDTH * 0.65):
            return _against_key(key, touch) if state.may_declare(seat) else _against_declaring(state, seat)
        if touch.sprite.startswith(f"tile-{state.stands[seat]}-"):
            return "You may not look at your own tiles. Work them out from what the others say that they see."
        if touch.sprite.startswith("tile-"):
            return "Tiles are only looked at, never taken. Your code is the three that you cannot see."
        if touch.sprite == "stock":
            return "You get new tiles only when you have declared your code."
        if seat != state.mover and dist(touch.at, art.PACK) < PACK_REACH:
            return f"It is {self.name(state.mover)}'s turn to read. You may only declare your code, or wait."
        return ""

    def may_call(self, state: Code777State, seat: int) -> bool:
        return state.stands[seat] != EMPTY and state.may_declare(seat)

    def actor(self, state: Code777State) -> int:
        return state.mover if state.player >= 0 else state.player

    def standing(self, state: Code777State, seat: int) -> str:
        waits = state.game.cards_first and state.stands[seat] != EMPTY and not state.is_terminal()
        cards = state.cards_to_wait(seat) if waits else 0
        return plural(state.points[seat], "point") + (f", wait {plural(cards, 'card')}" if cards else "")

    def describe(self, state: Code777State, action: int) -> str:
        if action in DECLARE:
            return f"to declare {code_name(DECLARE.part(action))}"
        return "to read a card" if action == READ else "to wait"

    def narrate(self, step: Step[Code777State]) -> str:
        before, action = step.before, step.event.action
        if action == HIDDEN or action in DEAL:
            if not before.turns:
                return ""
            owner = self.owner(before.stands.index(EMPTY))
            shuffled = "" if step.after.discards or not before.discards else " The discards go back into the stock."
            return f"{owner} gets {'new tiles' if action == HIDDEN else rack_name(DEAL.part(action))}.{shuffled}"
        if action in CARD:
            question = QUESTIONS[CARD.part(action)]
            return f"{self.name(before.mover)}: {question.text} {question.say(step.event.revealed[0])}."
        if action in DECLARE:
            code, rack = DECLARE.part(action), step.event.revealed[0]
            result = "right!" if CODE_OF[rack] == code else "wrong."
            return f"{self.name(before.player)} declares {code_name(code)}: {result} It was {rack_name(rack)}."
        return ""

    def runs_on(self, step: Step[Code777State]) -> bool:
        return EMPTY in step.after.stands

    def pause_ms(self, step: Step[Code777State]) -> int:
        """The pause after a card is a person's time to call, before the bots are asked."""
        action = step.event.action
        if action == HIDDEN or action in DEAL:
            return 900
        if action in CARD:
            return 3000
        if action in DECLARE:
            return 2200
        return 200 if action == READ else 0
