"""The card table, seen from one seat: its own hand below, and the others' backs around it."""

from collections.abc import Iterator, Sequence

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.words import plural
from randolph_sim.games.indiscretion.deck import NO_SUIT, RANKS, SUIT_NAMES, SUIT_POINTS, spoken, suit_of
from randolph_sim.games.indiscretion.rules import PLAY, TRUMP, Indiscretion, IndiscretionState
from randolph_sim.games.indiscretion.ui import art
from randolph_sim.scene import cards, pieces
from randolph_sim.scene.cards import Place, Size
from randolph_sim.scene.scene import Move, Scene, Sprite
from randolph_sim.scene.svg import Svg, circle, group, join, rect, text
from randolph_sim.scene.theme import GOLD, INK, PAPER, SERIF, WHITE, Livery
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

# Red, blue and green belong to the suits.
LIVERIES = [
    Livery("Amber", "#f3c433", "#8a6606", INK, "disc"),
    Livery("Violet", "#9a62c8", "#54297a", WHITE, "triangle"),
    Livery("Coral", "#f58a62", "#9c4322", INK, "square"),
    Livery("Teal", "#1f9c9c", "#0f5858", WHITE, "star"),
]
MIDDLE_X, MIDDLE_Y = art.WIDTH / 2, 316
OWN, PLAYED, SMALL, STOCK = art.FACE, Size(77, 110), Size(49, 70), Size(66, 94)
UPRIGHT, SIDEWAYS = Size(54, 76), Size(76, 54)
LONGEST_ROW, ROW_HEIGHT, FIRST_ROW = 10, 128, 590
BELOW, LEFT, ABOVE, RIGHT = range(4)
CHAIRS = {2: [BELOW, ABOVE], 3: [BELOW, LEFT, RIGHT], 4: [BELOW, LEFT, ABOVE, RIGHT]}
PLATES = [(MIDDLE_X, 496), (92, 98), (MIDDLE_X, 136), (art.WIDTH - 92, 98)]
IN_TRICK = [(0, 62, -2), (-84, 0, -7), (0, -62, 3), (84, 0, 6)]

State = IndiscretionState


class IndiscretionView(View[State]):
    game: Indiscretion

    def __init__(self, game: Indiscretion) -> None:
        super().__init__(game)
        self.rows = 1 + (game.hand_size > LONGEST_ROW)
        self.dense = self.rows > 1
        self.height = FIRST_ROW + 88 + ROW_HEIGHT * (self.rows - 1)

    def livery(self, side: int) -> Livery:
        return LIVERIES[side]

    def side_name(self, side: int) -> str:
        return " and ".join(self.name(seat) for seat in range(side, self.game.players, self.game.sides))

    def draw(self, state: State, seat: int, recent: Sequence[Step[State]]) -> Scene:
        sprites = [Sprite("scores", 502, 212, self._score_sheet(state)), *self._stock(state)]
        if not self.game.dump:
            sprites.append(Sprite("values", 156, 428, _suit_values()))
        for owner in range(self.game.players):
            chair = self._chair(owner, seat)
            sprites.append(Sprite(f"plate {owner}", *PLATES[chair], self._plate(state, owner, seat)))
            sprites += self._own_hand(state, seat) if owner == seat else self._backs(state, owner, chair)
        sprites += self._tricks(state, seat)
        if state.match.rounds and (state.between_hands() or not any(state.played)):
            y = FIRST_ROW if state.between_hands() else MIDDLE_Y
            sprites.append(Sprite("result", MIDDLE_X, y, self._result(state), entrance="pop"))
        backdrop = art.table(self.height, self.game.info.variant(self.game.variant).label, MIDDLE_Y)
        return Scene(art.WIDTH, self.height, backdrop, sprites, self._description(state, seat))

    def moves(self, state: State, seat: int) -> list[Move]:
        places = dict(zip(state.hands[seat], self._own_places(len(state.hands[seat])), strict=True))
        return [
            Move(card, [cards.spot(self.game.action_name(card), f"Play the {spoken(card)}", places[card], OWN)])
            for card in state.actions_of(seat)
        ]

    def prompt(self, state: State, seat: int) -> str:
        trumps = "" if state.trump == NO_SUIT else f" {SUIT_NAMES[state.trump].capitalize()} are trumps."
        if not state.trick:
            return f"Lead any card.{trumps}"
        led, suits = state.trick[0] // RANKS, {card // RANKS for card in state.hands[seat]}
        if led in suits:
            return f"Follow with one of your {SUIT_NAMES[led]}."
        if state.trump in suits:
            return f"You have no {SUIT_NAMES[led]}, so you must trump with one of your {SUIT_NAMES[state.trump]}."
        return f"You have no {SUIT_NAMES[led]}: throw away any card."

    def why_not(self, state: State, seat: int, touch: Touch) -> str:
        if touch.sprite == "stock" and state.trump != NO_SUIT:
            return "A card is drawn for you after each trick. Until then, the back on top shows trumps."
        for owner in range(self.game.players):
            backs = [] if owner == seat else self._backs(state, owner, self._chair(owner, seat))
            if any(back.id == touch.sprite for back in backs):
                return f"That is {self.name(owner)}'s card. Yours lie face up, along the bottom."
        legal = state.actions_of(seat)
        if not any(touch.sprite == self._own_id(state, card) for card in state.hands[seat] if card not in legal):
            return ""
        led, due = (SUIT_NAMES[card // RANKS] for card in (state.trick[0], legal[0]))
        if led == due:
            return f"You must follow suit: {led} were led, and you still hold that suit."
        return f"With no {led} you must play a trump if you can, and {due} are trumps."

    def narrate(self, step: Step[State]) -> str:
        before, event, after = step
        if event.player == CHANCE:
            if event.action in TRUMP:
                return f"{SUIT_NAMES[after.trump].capitalize()} are trumps."
            if not any(before.hands):
                times = "" if after.multiplier() == 1 else f" Its score is multiplied by {after.multiplier()}."
                return f"Hand {after.match.rounds + 1} is dealt.{times}"
            ran_out = after.player != CHANCE and not self.game.dump
            return "The stock has run out: there are no more trumps." if ran_out else ""
        line = f"{self.name(event.player)} {'plays' if before.trick else 'leads'} the {spoken(event.action)}."
        if not after.trick:
            line += f" {self.name(after.leader)} takes the trick: {self._points(self._pot(after.last_trick))}."
        if after.between_hands():
            line += f" {'; '.join(self._scorers(after))}."
        return line

    def standing(self, state: State, seat: int) -> str:
        return f"{state.match.totals[seat % self.game.sides]} of {self.game.target}"

    def runs_on(self, step: Step[State]) -> bool:
        return True

    def pause_ms(self, step: Step[State]) -> int:
        if step.after.between_hands():
            return 2800
        if step.event.player == CHANCE:
            return 500 if step.after.last_trick else 1200
        if step.after.trick:
            return 450
        return 500 if step.after.player == CHANCE else 1000

    def describe(self, state: State, action: int) -> str:
        return f"the {spoken(action)}" if action in PLAY else super().describe(state, action)

    def _chair(self, owner: int, seat: int) -> int:
        return CHAIRS[self.game.players][(owner - max(0, seat)) % self.game.players]

    def _points(self, points: int) -> str:
        return str(points) if self.game.dump else art.signed(points)

    def _pot(self, trick: list[int]) -> int:
        return sum(self.game.points[card] for card in trick)

    def _face(self, card: int, size: Size) -> Svg:
        points = self.game.points[card]
        return art.face(card, size, self._points(points) if points and size != SMALL else "")

    def _own_places(self, count: int) -> list[Place]:
        upper = count if self.rows == 1 or count <= LONGEST_ROW else (count + 1) // 2
        y = FIRST_ROW + (ROW_HEIGHT / 2 if self.rows > 1 and upper == count else 0)
        lower = cards.hand(count - upper, OWN, MIDDLE_X, FIRST_ROW + ROW_HEIGHT, 606, gap=3)
        return cards.hand(upper, OWN, MIDDLE_X, y, 606, gap=3) + lower

    def _own_hand(self, state: State, seat: int) -> Iterator[Sprite]:
        hand, legal = state.hands[seat], state.actions_of(seat)
        for card, place in zip(hand, self._own_places(len(hand)), strict=True):
            veil = cards.outline(OWN, art.CLOTH, opacity=0.4) if legal and card not in legal else Svg("")
            picture = join([self._face(card, OWN), veil])
            yield Sprite(self._own_id(state, card), place.x, place.y, picture, entrance="pop")

    def _own_id(self, state: State, card: int) -> str:
        return f"{state.match.rounds - state.between_hands()} {card}"

    def _back_id(self, state: State, owner: int, suit: int, later: int) -> str:
        """Backs are numbered in the order in which they will leave the hand, so that one glides to the trick."""
        gone = sum(card // RANKS == suit for card in state.played[owner])
        return f"{state.match.rounds - state.between_hands()} back {owner} {suit} {gone + later}"

    def _backs(self, state: State, owner: int, chair: int) -> Iterator[Sprite]:
        suits = sorted(suit_of(card) for card in state.hands[owner])
        if chair in (BELOW, ABOVE):
            size, y, room = (OWN, FIRST_ROW, 606) if chair == BELOW else (UPRIGHT, 68, 560)
            room = 316 if chair == ABOVE and self.game.in_teams else room
            points = [(place.x, place.y) for place in cards.hand(len(suits), size, MIDDLE_X, y, room, gap=-8)]
        else:
            size, x = SIDEWAYS, 66 if chair == LEFT else art.WIDTH - 66
            points = [(x, place.x) for place in cards.hand(len(suits), UPRIGHT, MIDDLE_Y + 4, 0, 380, gap=-14)]
        for index, (suit, point) in enumerate(zip(suits, points, strict=True)):
            name = self._back_id(state, owner, suit, index - suits.index(suit))
            yield Sprite(name, *point, art.back(suit, size), entrance="pop")

    def _played_id(self, state: State, owner: int, card: int, seat: int) -> str:
        if owner == seat:
            return self._own_id(state, card)
        same = [other for other in state.played[owner] if other // RANKS == card // RANKS]
        return self._back_id(state, owner, card // RANKS, same.index(card) - len(same))

    def _tricks(self, state: State, seat: int) -> Iterator[Sprite]:
        """A finished trick stays in the middle until the next lead, and then moves aside."""
        players = self.game.players
        trick, leader = (state.trick, state.leader) if state.trick else (state.last_trick, state.last_leader)
        if state.trick and state.last_trick:
            yield Sprite("last", 494, 476, text(f"{self.name(state.leader)} took", 0, 0, 17, PAPER))
            for index, place in enumerate(cards.hand(players, SMALL, 494, 425, 116)):
                card = state.last_trick[index]
                name = self._played_id(state, (state.last_leader + index) % players, card, seat)
                yield Sprite(name, place.x, place.y, self._face(card, SMALL), fades=True)
        for index, card in enumerate(trick):
            owner = (leader + index) % players
            across, down, turn = IN_TRICK[self._chair(owner, seat)]
            won = not state.trick and owner == state.leader
            picture = join([cards.outline(PLAYED, GOLD, -6) if won else "", self._face(card, PLAYED)])
            yield Sprite(self._played_id(state, owner, card, seat), MIDDLE_X + across, MIDDLE_Y + down, picture, turn)
        if trick and not state.trick:
            across, down, _ = IN_TRICK[self._chair(state.leader, seat)]
            worth = text(self._points(self._pot(trick)), 0, 0, 21)
            seal = join([circle(0, 0, 25, GOLD, stroke=INK, stroke_width=2), worth])
            yield Sprite("won", MIDDLE_X + across + 34, MIDDLE_Y + down + 42, seal, entrance="pop")

    def _stock(self, state: State) -> Iterator[Sprite]:
        if self.game.dump and self.game.players != 3:
            return
        drawable = len(state.stock) >= self.game.players
        suit = suit_of(state.stock[0]) if len(state.stock) == 1 else state.trump
        pile = cards.pile(STOCK, art.back(suit, STOCK), len(state.stock), numbered=drawable)
        if state.trump != NO_SUIT:
            label = [rect(-54, -84, 108, 30, WHITE, rx=15), art.pip(suit, -36, -69, 10), text("trumps", 14, -69, 18)]
        else:
            label = [text("" if drawable else "left out" if self.game.dump else "no trumps", 0, -66, 18, PAPER)]
        yield Sprite("stock", 164, 228, join([pile, *label]))

    def _plate(self, state: State, owner: int, seat: int) -> Svg:
        active, sides = owner == state.player, self.game.sides
        partner = seat >= 0 and owner != seat and (owner - seat) % sides == 0
        ink, half = INK if active else PAPER, 112 if partner else 72
        return join(
            [
                rect(-half, -17, 2 * half, 34, GOLD if active else art.CLOTH_SHADE, rx=17, stroke=GOLD),
                group(pieces.token(self.livery(owner), 11), x=17 - half),
                text(self.name(owner) + (", partner" if partner else ""), 32 - half, 0, 17, ink, "start"),
                text(self._points(state.taken[owner % sides]), half - 9, 0, 18, ink, "end"),
            ]
        )

    def _score_sheet(self, state: State) -> Svg:
        rules, times = self.game, state.multiplier() - (state.between_hands() and not self.game.dump)
        heading = f"to {rules.target}" + (f" \N{MULTIPLICATION SIGN}{times}" if times > 1 else "")
        parts = [
            rect(-48, -58, 96, 38 + 25 * rules.sides, PAPER, rx=3, stroke=INK),
            text(heading, 0, -42, 18, font_family=SERIF),
            rect(-40, -29, 80, 1.5, art.SUIT_COLOURS[1]),
        ]
        for seat in range(rules.players):
            row, column = seat % rules.sides, seat // rules.sides
            parts.append(group(pieces.token(self.livery(seat), 8.5), x=-33 + 19 * column, y=-12 + 25 * row))
        parts += [text(str(total), 41, -12 + 25 * row, 21, INK, "end") for row, total in enumerate(state.match.totals)]
        return group(*parts, turn=3)

    def _scorers(self, state: State) -> list[str]:
        verb = "score" if self.game.in_teams else "scores"
        scored = [f"{self.side_name(side)} {verb} {score}" for side, score in enumerate(state.last_scores) if score]
        return scored or ["Nobody scores"]

    def _result(self, state: State) -> Svg:
        taken = " to ".join(self._points(points) for points in sorted(state.last_taken, reverse=True))
        lines = [f"Hand {state.match.rounds}: {taken}", *self._scorers(state)]
        top = -14 * len(lines)
        words = [text(line, 0, top + 14 + 28 * row, 20, font_family=SERIF) for row, line in enumerate(lines)]
        return join([rect(-150, top - 12, 300, 24 - 2 * top, PAPER, rx=8, stroke=GOLD, stroke_width=3), *words])

    def _description(self, state: State, seat: int) -> str:
        parts = [] if state.trump == NO_SUIT else [f"Trumps: {SUIT_NAMES[state.trump]}"]
        if state.trick:
            parts.append("On the table: " + ", ".join(map(spoken, state.trick)))
        for owner, hand in enumerate(state.hands):
            suits = [suit_of(card) for card in hand]
            backs = [plural(suits.count(suit), name[:-1]) for suit, name in enumerate(SUIT_NAMES) if suit in suits]
            backs += [plural(suits.count(NO_SUIT), "plain back")] * (NO_SUIT in suits)
            held = ", ".join(map(spoken, hand) if owner == seat else backs)
            parts.append(f"{self.name(owner)} holds {held or 'no cards'}")
        return ". ".join(parts) + "."


def _suit_values() -> Svg:
    rows = [
        join([art.pip(suit, -22, 23 * suit - 35, 9), text(art.signed(points), 34, 23 * suit - 35, 19, INK, "end")])
        for suit, points in enumerate(SUIT_POINTS)
    ]
    return group(rect(-40, -52, 82, 104, PAPER, rx=3, stroke=INK), *rows, turn=-3)
