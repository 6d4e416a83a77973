"""The board from one seat. It forgets what a table would: a number shows for one turn, unless `memory_aid` is on."""

import math
from collections.abc import Iterator, Sequence

from randolph_sim.engine.game import CHANCE, HIDDEN
from randolph_sim.engine.words import plural
from randolph_sim.games.casablanca import pieces as p
from randolph_sim.games.casablanca import rules
from randolph_sim.games.casablanca.pieces import DOMES, NUMBERS, SYMBOL_NAMES, SYMBOLS
from randolph_sim.games.casablanca.rules import CasablancaState
from randolph_sim.games.casablanca.ui import art, reasons
from randolph_sim.games.casablanca.ui import view_words as words
from randolph_sim.games.casablanca.ui.art import DOME_RING, MIDDLE_X, MIDDLE_Y, PAWN_RING, TOKEN_RING, at, dollars
from randolph_sim.scene import cards, pieces
from randolph_sim.scene.cards import Place, Size
from randolph_sim.scene.marks import halo, ring
from randolph_sim.scene.scene import Box, Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Point, Svg, circle, group, join, rect, stroke, text, through
from randolph_sim.scene.theme import GOLD, INK, PAPER, SERIF, WHITE
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

PRIZE, OWN, SMALL, PANEL = Size(80, 112), Size(56, 80), Size(34, 48), Size(228, 100)
FACE_UP = Place(MIDDLE_X + 50, MIDDLE_Y - 12, 0, PRIZE.width)
TOP_ROW, BOTTOM_ROW = 60, art.HEIGHT - 60
HAND_X, HAND_ROOM = 478, 456
HEADLINES = 3
RING_TOP = MIDDLE_Y - art.WIDTH / 2
CHIPS_ROOM = 620
# Where pawns that share a dome stand: so much nearer the middle, and so much of a dome farther on
CROWDS = [[(0, 0.0)], [(0, -0.27), (0, 0.27)], [(-8, -0.3), (-8, 0.3), (20, 0.0)]]
CROWDS.append([(-8, -0.3), (-8, 0.3), (22, -0.35), (22, 0.35)])
SETTING_UP = (rules.SETTING_ASIDE, rules.DEALING, rules.LAYING)
PAUSES_MS = {rules.DECLARING: 1000, rules.BETTING: 1100, rules.PAYING: 1200, rules.RECYCLING: 1500}
SHOWN_MS = 2400

State = CasablancaState
Steps = Sequence[Step[State]]


def this_turn(recent: Steps) -> Steps:
    """The steps since a player last began something. They stay in sight until the next one does."""
    starts = [place for place, step in enumerate(recent) if step.before.phase == rules.CHOOSING]
    return recent[starts[-1] if starts else 0 :]


class CasablancaView(View[State]):
    dense = True

    def draw(self, state: State, seat: int, recent: Sequence[Step[State]]) -> Scene:
        turn = this_turn(recent)
        numbers = self._numbers_shown(state, seat, turn)
        headlines = [line for step in turn if (line := words.headline(step, self.name))]
        sprites = [*self._last_move(state, turn), *self._tokens(state, numbers, turn), *self._court(state, headlines)]
        for owner in range(self.game.players):
            sprites.append(Sprite(f"panel {owner}", *self._chair(owner, seat), self._panel(state, owner, seat, turn)))
        sprites += [*self._near_hand(state, seat), *self._prize(state, seat), *self._pawns(state, turn)]
        description = self._description(state, seat, numbers, headlines)
        return Scene(art.WIDTH, art.HEIGHT, art.board(), sprites, description, self._focus(state, seat))

    def _focus(self, state: State, seat: int) -> Box | None:
        """The seats above the picture tell what the rivals' panels do, unless these show cards or take a touch."""
        if state.player == seat and state.phase in (rules.STARTING, rules.DECLARING):
            return 0, RING_TOP, art.WIDTH, art.WIDTH
        if self._aided(state) or state.phase in (rules.COLLECTING, rules.STEALING):
            return None
        return 0, RING_TOP, art.WIDTH, art.HEIGHT - RING_TOP

    def moves(self, state: State, seat: int) -> list[Move]:
        actions = state.actions_of(seat)
        if state.phase == rules.DECLARING:
            return self._declarations(state)
        if state.phase in (rules.DOUBTING, rules.BETTING):
            return self._bets(state, seat, actions)
        return [Move(action, self._path(state, seat, action)) for action in actions]

    def prompt(self, state: State, seat: int) -> str:
        return words.prompt(state, seat, self.name)

    def why_not(self, state: State, seat: int, touch: Touch) -> str:
        return reasons.why_not(state, touch)

    def narrate(self, step: Step[State]) -> str:
        return words.narrate(step, self.name)

    def describe(self, state: State, action: int) -> str:
        return words.describe(state, action)

    def standing(self, state: State, seat: int) -> str:
        if state.retired[seat]:
            return "retired"
        held = plural(len(state.cards.hands[seat]), "card").replace(" ", "\N{NO-BREAK SPACE}")
        return f"{dollars(state.money[seat])}, {held}"

    def runs_on(self, step: Step[State]) -> bool:
        return step.before.phase in SETTING_UP

    def pause_ms(self, step: Step[State]) -> int:
        if step.event.action == p.CALL:
            return SHOWN_MS
        if step.after.phase == rules.LOOKING:
            return 100
        return PAUSES_MS.get(step.before.phase, 600 if step.event.player == CHANCE else 450)

    def _aided(self, state: State) -> bool:
        return state.is_terminal() or rules.MEMORY_AID.of(self.game)

    def _numbers_shown(self, state: State, seat: int, turn: Steps) -> dict[int, tuple[int, bool]]:
        """By token: its number, and whether that is for this seat's eyes only."""
        shown = {}
        for token in range(len(state.places)):
            in_hand = token == state.token and seat == state.mover and state.phase != rules.LOOKING
            if state.numbers[token] >= 0 and (in_hand or self._aided(state)):
                shown[token] = (state.numbers[token], not state.is_terminal())
        for step in turn:
            if step.event.action == p.CALL:
                shown[step.event.revealed[0]] = (step.event.revealed[1], False)
        return shown

    def _tokens(self, state: State, numbers: dict[int, tuple[int, bool]], turn: Steps) -> Iterator[Sprite]:
        handled = {step.after.token: step.after.mover for step in turn} | {state.token: state.mover}
        for token, dome in enumerate(state.places):
            picture = art.token(*numbers.get(token, (HIDDEN, False)))
            if token in handled:
                picture = join([halo(29, self.livery(handled[token]).fill, 7), picture])
            yield Sprite(f"token {token} {sum(state.shuffles)}", *at(TOKEN_RING, dome), picture, entrance="roll")

    def _last_move(self, state: State, turn: Steps) -> Iterator[Sprite]:
        for dome in range(state.face_up, DOMES, SYMBOLS) if state.face_up >= 0 else []:
            yield Sprite(f"goal {dome}", *at(DOME_RING, dome), ring(25, GOLD, 6), entrance="pop")
        for before, event, _ in turn:
            if before.phase == rules.DECLARING:
                colour, start = self.livery(before.mover).shade, before.pawns[before.mover]
                left = ring(19, colour, 3, "6 5")
                yield Sprite("left", *at(TOKEN_RING, before.places[before.token]), left)
                if state.pawns[before.mover] != start:
                    trail = through(
                        at(PAWN_RING, start + half / 2) for half in range(2 * p.DECLARE.part(event.action) + 1)
                    )
                    yield Sprite("trail", 0, 0, stroke(trail, colour, 7, stroke_dasharray="1 14"))

    def _pawns(self, state: State, turn: Steps) -> Iterator[Sprite]:
        playing = [seat for seat in range(len(state.pawns)) if not state.retired[seat]]
        for seat in playing:
            dome = state.pawns[seat]
            crowd = [other for other in playing if state.pawns[other] == dome]
            inward, onward = CROWDS[len(crowd) - 1][crowd.index(seat)]
            walked = bool(turn) and turn[-1].before.phase == rules.DECLARING and turn[-1].before.mover == seat
            steps = p.DECLARE.part(turn[-1].event.action) if walked else 0
            via = [at(PAWN_RING, dome - back) for back in range(steps - 1, 0, -1)]
            place = at(PAWN_RING - inward, dome + onward)
            yield Sprite(f"pawn {seat}", *place, art.pawn(self.livery(seat)), via=via, entrance="pop")

    def _court(self, state: State, headlines: list[str]) -> Iterator[Sprite]:
        yield Sprite("pot", MIDDLE_X, MIDDLE_Y - 101, art.pot(state.pot))
        yield Sprite("deck", MIDDLE_X - 50, FACE_UP.y, cards.pile(PRIZE, art.back(PRIZE), state.cards.left()))
        # What was said outlasts the raises, and pushes out the look before it.
        said = headlines[1:] or headlines or ["Four of a kind", "takes the pot"]
        lines = said[:1] + said[1:][1 - HEADLINES :]
        top = -12.5 * len(lines)
        rows = [text(line, 0, top + 12.5 + 25 * row, 22, font_family=SERIF) for row, line in enumerate(lines)]
        plaque = rect(-124, top - 5, 248, 10 - 2 * top, PAPER, rx=18, stroke=GOLD, stroke_width=2)
        yield Sprite("news", MIDDLE_X, MIDDLE_Y + 100, join([plaque, *rows]))

    def _prize(self, state: State, seat: int) -> Iterator[Sprite]:
        if state.face_up >= 0:
            yield Sprite("prize", FACE_UP.x, FACE_UP.y, art.face(state.face_up, PRIZE), entrance="pop")
        elif state.phase == rules.PAYING and not state.is_terminal():
            yield Sprite("prize", *self._chair(state.taker, seat), art.face(state.won, OWN), turn=8, fades=True)

    def _chair(self, owner: int, seat: int) -> Point:
        """The viewer sits at the bottom, and the others clockwise along the top."""
        away = (owner - max(0, seat)) % self.game.players
        if away == 0:
            return PANEL.width / 2 + 10, BOTTOM_ROW
        return MIDDLE_X + (PANEL.width + 8) * (away - self.game.players / 2), TOP_ROW

    def _cards_shown(self, state: State, owner: int, seat: int) -> list[int]:
        hand = state.cards.hands[owner]
        return hand if owner == seat or self._aided(state) else [HIDDEN] * len(hand)

    def _panel(self, state: State, owner: int, seat: int, turn: Steps) -> Svg:
        active = owner == state.player or owner in state.winners
        ink = INK if active else PAPER
        parts = [
            cards.outline(PANEL, PAPER if active else art.DUSK, stroke=GOLD, stroke_width=4 if active else 1),
            group(pieces.token(self.livery(owner), 12), x=-95, y=-28),
            text(self.name(owner), -78, -28, 22, ink, "start"),
            text(dollars(state.money[owner]), 106, -28, 24, ink, "end"),
        ]
        if state.shuffles[owner]:
            parts.append(group(art.shuffle_mark(ink), x=6, y=-27))
        if owner != max(0, seat):
            hand = self._cards_shown(state, owner, seat)
            for card, place in zip(hand, cards.hand(len(hand), SMALL, -38, 18, 136, gap=2), strict=True):
                parts.append(group(art.back(SMALL) if card < 0 else art.face(card, SMALL), x=place.x, y=place.y))
        elif owner == seat and (aside := state.numbers[state.game.tokens + seat]) >= 0:
            parts += [group(art.token(aside, True), x=-82, y=17), text("out of", -50, 6, 22, ink, "start")]
            parts.append(text("play", -50, 29, 22, ink, "start"))
        change = state.money[owner] - turn[0].before.money[owner] if turn else 0
        if state.stakes[owner]:
            parts += [rect(30, -4, 78, 46, GOLD, rx=8), text("bets", 69, 7, 17)]
            parts.append(text(dollars(state.stakes[owner]), 69, 28, 21))
        elif change:
            parts.append(text(f"{change:+,}".replace("-", "\N{MINUS SIGN}"), 106, 19, 23, ink, "end"))
        return group(*parts, opacity=0.45 if state.retired[owner] else None)

    def _stacks(self, hand: list[int]) -> dict[int, Place]:
        kinds = sorted(set(hand))
        return dict(zip(kinds, cards.hand(len(kinds), OWN, HAND_X, BOTTOM_ROW + 6, HAND_ROOM, gap=26), strict=True))

    def _near_hand(self, state: State, seat: int) -> Iterator[Sprite]:
        """Like cards lie in one stack."""
        hand = self._cards_shown(state, max(0, seat), seat)
        for kind, place in self._stacks(hand).items():
            count, picture = hand.count(kind), art.back(OWN) if kind < 0 else art.face(kind, OWN)
            parts = [group(picture, x=3 * depth, y=-6 * depth) for depth in range(min(count, p.QUARTET) - 1, -1, -1)]
            if count > 1:
                parts += [circle(20, 34, 15, GOLD, stroke=INK, stroke_width=1.5), text(str(count), 20, 34, 22)]
            yield Sprite(f"hand {seat} {kind} {count}", place.x, place.y, join(parts), entrance="pop")

    def _path(self, state: State, seat: int, action: int) -> list[Spot | Button]:
        name = self.game.action_name(action)
        if state.phase == rules.STARTING:
            dome = p.START.part(action)
            return [Spot(name, *at(DOME_RING, dome), 33, f"Start on {_dome(dome)}", ring(25, GOLD, 4))]
        if action in p.LOOK:
            dome = p.LOOK.part(action)
            mark = ring(art.TOKEN_RADIUS + 1, GOLD, 4)
            return [Spot(name, *at(TOKEN_RING, dome), 28, f"Look at the token at {_dome(dome)}", mark)]
        if action == p.SHUFFLE:
            return [Button(name, "Shuffle tokens (once)")]
        if action == p.TAKE:
            return [cards.spot(name, f"Take the {SYMBOL_NAMES[state.face_up]}", FACE_UP, PRIZE)]
        if action == p.STEAL:
            rival = state.rival_of(seat)
            place = Place(*self._chair(rival, seat), 0, PANEL.width)
            return [cards.spot(name, f"Draw one of {self.name(rival)}'s cards", place, PANEL)]
        kind = p.card_given_up(action)
        price = f" for {words.amount(min(p.CARD_PRICE, state.pot))}" if action in p.SELL else ""
        card = cards.spot(name, name.capitalize() + price, self._stacks(state.cards.hands[seat])[kind], OWN)
        return [card] if action in p.RETURN else [Button("sell", "Sell a card…"), card]

    def _declarations(self, state: State) -> list[Move]:
        """A number is said with its button, or by touching the dome that it leads to."""
        truth, needed, start = state.numbers[state.token], state.needed(state.mover), state.pawns[state.mover]
        doorway = ring(20, art.TILE, 4, "7 5")
        doorways = {
            dome: Spot(f"doorway {dome + 1}", *at(TOKEN_RING, dome), 28, f"Put the token at {_dome(dome)}", doorway)
            for dome in state.empty_domes()
        }
        moves = []
        for number in range(NUMBERS):
            notes = ["true"] * (number == truth) + [SYMBOL_NAMES[state.face_up]] * (number == needed)
            label = f"Say {number}" + (f" ({', '.join(notes)})" if notes else "")
            marks = [_number_mark(number, start + number, fill) for fill in (WHITE, GOLD)]
            dome = Spot(f"walk {number}", *at(DOME_RING, start + number), 30, label, *marks)
            for saying in (dome, Button(f"say {number}", str(number), primary=number == truth)):
                moves += [Move(p.DECLARE.action(number, to), [saying, spot]) for to, spot in doorways.items()]
        return moves

    def _bets(self, state: State, seat: int, actions: list[int]) -> list[Move]:
        faced, doubting = state.stakes[state.rival_of(seat)], state.phase == rules.DOUBTING
        labels = {
            p.PASS: "Let it pass",
            p.WITHDRAW: "Back down",
            p.CALL: f"Call {dollars(faced)}" if faced else "Show the token",
        }
        plain = [action for action in actions if action in labels]
        moves = [
            Move(action, [Button(p.ACTIONS.name(action), labels[action], action != p.WITHDRAW)]) for action in plain
        ]
        stakes = actions[len(plain) :]
        if doubting:
            least = stakes.pop(0)
            stake = state.stake_of(least, seat)
            doubt = f"Doubt it: {dollars(stake)}" if stake else "Doubt it, for a card alone"
            moves.append(Move(least, [Button(p.ACTIONS.name(least), doubt)]))
        more = Button("more", "More…" if doubting else "Raise…")
        return moves + [Move(action, [more, chip]) for action, chip in _chips(state, seat, stakes).items()]

    def _description(self, state: State, seat: int, numbers: dict[int, tuple[int, bool]], headlines: list[str]) -> str:
        parts = [*headlines, f"The pot holds {dollars(state.pot)}"]
        if state.face_up >= 0:
            parts.append(f"The card is a {SYMBOL_NAMES[state.face_up]}")
        for owner, dome in enumerate(state.pawns):
            hand = self._cards_shown(state, owner, seat)
            held = [words.counted_symbol(hand.count(kind), kind) for kind in range(SYMBOLS) if kind in hand]
            held += [plural(hand.count(HIDDEN), "hidden card")] * (HIDDEN in hand)
            parts.append(
                f"{self.name(owner)} is on {_dome(dome)} with {', '.join([dollars(state.money[owner]), *held])}"
            )
        tokens = [
            f"{dome + 1}"
            + " (in play)" * (token == state.token)
            + (f" (a {numbers[token][0]})" if token in numbers else "")
            for token, dome in sorted(enumerate(state.places), key=lambda placed: placed[1])
        ]
        return ". ".join(parts + [f"Tokens at domes {', '.join(tokens)}"] * bool(tokens)) + "."


def _chips(state: State, seat: int, stakes: list[int]) -> dict[int, Spot]:
    """Up to sixty stakes would not fit on buttons, so they are laid out over the board."""
    columns = max(4, math.ceil(math.sqrt(len(stakes))))
    rows, pitch, chips = math.ceil(len(stakes) / columns), CHIPS_ROOM / columns, {}
    for index, action in enumerate(stakes):
        row, column = divmod(index, columns)
        x = MIDDLE_X + pitch * (column - (min(columns, len(stakes)) - 1) / 2)
        y = MIDDLE_Y + pitch * (row - (rows - 1) / 2)
        stake, radius = state.stake_of(action, seat), 0.47 * pitch
        label = f"Stake {dollars(stake)}" + (", the limit" if action == p.ALL_IN else "")
        chips[action] = Spot(p.ACTIONS.name(action), x, y, radius, label, group(art.chip(stake), scale=radius / 50))
    return chips


def _dome(dome: int) -> str:
    return f"dome {dome + 1} ({SYMBOL_NAMES[dome % SYMBOLS]})"


def _number_mark(number: int, dome: int, fill: str) -> Svg:
    """A ring round the symbol, with the number on the dome's tip."""
    (x, y), (tip_x, tip_y) = at(DOME_RING, dome), at(DOME_RING + 35, dome)
    badge = [circle(0, 0, 16, fill, stroke=INK, stroke_width=2), text(str(number), 0, 0, 25)]
    wash = circle(0, 0, 25, GOLD, opacity=0.45 if fill == GOLD else 0)
    return join([wash, group(*badge, x=tip_x - x, y=tip_y - y, pointer_events="all")])
