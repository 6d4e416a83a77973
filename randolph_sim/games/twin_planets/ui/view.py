"""The twin planets game on the screen."""

from collections.abc import Sequence
from functools import cache

from randolph_sim.engine.game import CHANCE, HIDDEN
from randolph_sim.engine.info import CAPPED
from randolph_sim.engine.words import plural
from randolph_sim.games.twin_planets.rules import (
    AREAS,
    DRAW,
    EMPTY,
    HAND,
    LAY,
    NOBODY,
    TICKS_A_SECOND,
    TwinPlanets,
    TwinState,
)
from randolph_sim.games.twin_planets.ui import art
from randolph_sim.games.twin_planets.ui.view_places import BOARD_X, SIDE_X, WIDTH, Grid, Places
from randolph_sim.scene.marks import ring
from randolph_sim.scene.scene import Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Svg, group, join, text
from randolph_sim.scene.theme import GOLD, LIVERIES, WHITE, Livery
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

PAIRS = ["Sun", "Moon"]
HAND_KEYS = "ASDFGHJKL"
SEAT_LIVERIES = [
    LIVERIES[0],
    LIVERIES[2],
    LIVERIES[0]._replace(fill=LIVERIES[0].shade, emblem="triangle"),
    LIVERIES[2]._replace(fill=LIVERIES[2].shade, mark=WHITE, emblem="cross"),
]


def _points(count: int) -> str:
    return plural(count, "point").replace("-", "−")


def _board(grid: Grid) -> Svg:
    rows = [[grid.place(area * grid.cells + column) for column in range(grid.cells)] for area in range(AREAS)]
    return join(art.area(area, [x for x, _ in row], row[0][1], grid.pitch, grid.row) for area, row in enumerate(rows))


@cache
def _backdrop(pairs: int, cells: int, role: int) -> Svg:
    places = Places(pairs, cells, role)
    xs = [places.own.place(column)[0] for column in range(cells)]
    numbers = [text(str(column), x, places.numbers_y, 16, art.STARLIGHT) for column, x in enumerate(xs, 1)]
    rivals = [group(art.shelf(WIDTH - 16, 112, False), x=WIDTH / 2, y=63), _board(places.rivals)] if pairs == 2 else []
    return join([art.sky(WIDTH, places.height), *rivals, _board(places.own), *numbers])


@cache
def _hand_shelf(lit: bool) -> Svg:
    xs = [Places(1, 1, 0).in_hand(slot)[0] - WIDTH / 2 for slot in range(HAND + 1)]
    keys = [text(key, x, 36, 13, art.STARLIGHT, opacity=0.7) for key, x in zip(HAND_KEYS, xs, strict=True)]
    return join([art.shelf(WIDTH - 16, 100, lit), group(*keys, class_="rnd-key")])


@cache
def _partner_shelf(name: str, tokens: int, lit: bool) -> Svg:
    backs = [group(art.back(13), x=232 - 25 * slot) for slot in range(tokens)]
    return join([art.shelf(506, 40, lit), text(name, -240, 0, 18, GOLD if lit else art.STARLIGHT, "start"), *backs])


@cache
def _rival(name: str, tokens: int, lit: bool) -> Svg:
    backs = [group(art.back(7), x=226 - 12 * slot) for slot in range(tokens)]
    return join([text(name, 0, 0, 16, GOLD if lit else art.STARLIGHT, "start"), *backs])


@cache
def _score(points: int, caption: str) -> Svg:
    return join([text(str(points).replace("-", "−"), 0, 0, 46, GOLD), text(caption, 0, 34, 16, art.STARLIGHT)])


@cache
def _offered(planet: int) -> Svg:
    """The token is drawn again, so that the ring does not cross its number."""
    return join([ring(31), art.planet(planet)])


@cache
def _picked(planet: int) -> Svg:
    return group(ring(36, art.GLOW), art.planet(planet, 34), y=-6)


@cache
def _draw_here() -> Svg:
    return join([ring(44), text("DRAW", 0, -59, 19, GOLD)])


class TwinView(View[TwinState]):
    game: TwinPlanets

    def __init__(self, game: TwinPlanets) -> None:
        super().__init__(game)
        self.dense = game.live  # a race cannot be pinched
        self.places = [Places(game.pairs, game.cells, role) for role in (0, 1)]

    def livery(self, side: int) -> Livery:
        return SEAT_LIVERIES[side]

    def name(self, side: int) -> str:
        return self.seat_name(side) if self.game.pairs == 2 else self.livery(side).name

    def seat_name(self, seat: int) -> str:
        return f"{PAIRS[seat // 2]} {self.livery(seat).name}"

    def draw(self, state: TwinState, seat: int, recent: Sequence[Step[TwinState]]) -> Scene:
        seat, rules = max(0, seat), self.game
        pair, places = seat // 2, self.places[seat % 2]
        partner = _partner_shelf(
            f"{self.name(seat ^ 1)}, partner", len(state.hands[seat ^ 1]), self._has_turn(state, seat ^ 1)
        )
        caption = f"par {rules.par}" if rules.pairs == 1 else f"for {PAIRS[pair]}"
        sprites = [
            Sprite("partner", BOARD_X, places.partner_y, partner),
            Sprite("clock", *places.clock, self._clock(state)),
            Sprite("score", *places.score, _score(state.points(pair), caption)),
            Sprite("pile", *places.pile, art.pile(len(state.pile))),
            *self._planets(state, pair, places.own, marked=True),
            *self._hand(state, seat),
        ]
        if rules.pairs == 2:
            sprites += self._rivals(state, 1 - pair, places.rivals)
        backdrop = _backdrop(rules.pairs, rules.cells, seat % 2)
        return Scene(WIDTH, places.height, backdrop, sprites, self._description(state, seat))

    def _has_turn(self, state: TwinState, seat: int) -> bool:
        return seat == state.player or seat in state.polled

    def _hands_are_down(self, state: TwinState) -> bool:
        """Nobody may look before the game begins."""
        return state.player == CHANCE or (self.game.live and state.ticks == 0)

    def seconds_left(self, state: TwinState) -> int | None:
        rules = self.game
        if not rules.live or rules.race:
            return None
        return rules.last_tick // TICKS_A_SECOND - state.ticks // TICKS_A_SECOND

    def _clock(self, state: TwinState) -> Svg:
        if (left := self.seconds_left(state)) is not None:
            return art.hourglass(left, self.game.last_tick // TICKS_A_SECOND)
        return art.rocket(state.ticks // TICKS_A_SECOND if self.game.live else None)

    def _planets(self, state: TwinState, pair: int, grid: Grid, marked: bool) -> list[Sprite]:
        laid, radius = state.laid[pair], grid.radius
        twins = [
            (cell, grid.place(cell)[0], grid.halves[cell // (2 * grid.cells)][1])
            for cell in laid
            if cell < state.facing(cell) and state.is_twinned(pair, cell)
        ]
        frame = art.twin_frame(radius, grid.row)
        sprites = [Sprite(f"twins {pair} {cell}", x, y, frame, entrance="pop") for cell, x, y in twins]
        if laid:
            sprites.append(Sprite(f"last {pair} {laid[-1]}", *grid.place(laid[-1]), ring(radius + 3, WHITE)))
        for cell in laid:
            token = art.planet(state.boards[pair][cell], radius)
            sprites.append(Sprite(f"laid {pair} {cell}", *grid.place(cell), token, entrance="pop"))
        for cell, x, y in twins if marked else []:
            sprites.append(
                Sprite(f"gain {cell}", x - radius / 1.6, y, art.score_mark("+1", art.GLOW, 13), entrance="pop")
            )
        for cell in state.doubles(pair):
            x, y = grid.place(cell)
            mark = art.score_mark("−1", art.ALARM, radius * 0.45)
            sprites.append(Sprite(f"double {pair} {cell}", x + radius * 0.6, y - radius * 0.6, mark, entrance="pop"))
        if state.open_area(2 * pair) == 0:
            words = min(19, grid.pitch * grid.cells / 20) if marked else 0
            veil = art.veil(grid.pitch * grid.cells + 8, 2 * grid.row + 2, words)
            sprites.append(Sprite(f"veil {pair}", *grid.halves[1], veil, fades=True))
        return sprites

    def _hand(self, state: TwinState, seat: int) -> list[Sprite]:
        places, hand, down = self.places[seat % 2], state.hands[seat], self._hands_are_down(state)
        sprites = [Sprite("hand", WIDTH / 2, places.hand_y, _hand_shelf(self._has_turn(state, seat)))]
        for slot, planet in enumerate(hand):
            hidden = down or planet == HIDDEN
            name = f"back {slot}" if hidden else f"held {seat} {planet} {hand[:slot].count(planet)}"
            token = art.back() if hidden else art.planet(planet)
            sprites.append(Sprite(name, *places.in_hand(slot), token, entrance="" if hidden else "pop"))
        return sprites

    def _rivals(self, state: TwinState, pair: int, grid: Grid) -> list[Sprite]:
        sprites = [Sprite("rivals' score", SIDE_X - 4, 54, _score(state.points(pair), f"for {PAIRS[pair]}"))]
        for role, seat in enumerate((2 * pair, 2 * pair + 1)):
            hand = _rival(self.name(seat), len(state.hands[seat]), self._has_turn(state, seat))
            sprites.append(Sprite(f"rival {role}", grid.halves[role][0] - 118, 24, hand))
        return sprites + self._planets(state, pair, grid, marked=False)

    def _description(self, state: TwinState, seat: int) -> str:
        def numbers(planets: list[int]) -> str:
            return ", ".join("empty" if planet == EMPTY else str(planet + 1) for planet in planets)

        number, hand = state.open_area(seat), state.hands[seat]
        areas = [
            f"{art.AREA_LIVERIES[each].name} area: {numbers(state.area(seat // 2, each))}."
            for each in (number, number ^ 1)
        ]
        held = [] if HIDDEN in hand or self._hands_are_down(state) else [f"In hand: {numbers(hand) or 'nothing'}."]
        return " ".join([*areas, *held, f"{plural(len(state.pile), 'token')} in the pile."])

    def moves(self, state: TwinState, seat: int) -> list[Move]:
        places, number = self.places[seat % 2], state.open_area(seat)
        if state.must_draw(seat):
            return [Move(DRAW, [Spot("pile", *places.pile, 50, "Draw from the pile", _draw_here(), key=" ")])]
        grid, facing = places.own, state.area(seat // 2, number ^ 1)
        vacant, cells = ring(grid.radius, WHITE, dashes="7 6"), {}
        for column, planet in enumerate(state.area(seat // 2, number)):
            if planet == EMPTY:
                opposite = "an empty cell" if facing[column] == EMPTY else f"planet {facing[column] + 1}"
                label, place = f"Column {column + 1}, facing {opposite}", grid.place(number * grid.cells + column)
                cells[column] = Spot(
                    f"column {column + 1}", *place, grid.radius + 4, label, vacant, key=str(column + 1)
                )
        moves = []
        for slot, planet in enumerate(state.hands[seat]):
            x, y = places.in_hand(slot)
            label, key = f"Planet {planet + 1}", HAND_KEYS[slot]
            token = Spot(f"token {slot + 1}", x, y, 34, label, _offered(planet), _picked(planet), key)
            moves += [Move(LAY.action(planet, column), [token, cell]) for column, cell in cells.items()]
        return moves

    def prompt(self, state: TwinState, seat: int) -> str:
        if state.must_draw(seat):
            return "Touch the pile to draw a planet."
        return f"Touch a planet, then a {art.AREA_LIVERIES[state.open_area(seat)].name.lower()} cell."

    def keys(self, state: TwinState, seat: int) -> str:
        return "Or press Space." if state.must_draw(seat) else "Or press its letter, then the column's digit."

    def why_not(self, state: TwinState, seat: int, touch: Touch) -> str:
        places, rules = self.places[seat % 2], self.game
        if touch.at[1] < places.top:
            return "That is the other pair's board. Yours is the large one."
        if touch.sprite == "partner":
            return "Partners never see each other's planets."
        cells = {cell: places.own.place(cell) for cell in range(AREAS * rules.cells)}
        cell = touch.nearest(cells, places.own.row * 0.6)
        if state.must_draw(seat):
            in_hand = touch.sprite.startswith(("hand", "held", "back"))
            return "Draw first: a turn begins with a planet from the pile." if in_hand or cell is not None else ""
        if touch.sprite == "pile":
            return "You draw only one planet a turn. Now lay one." if state.pile else "The pile is empty. Lay a planet."
        if cell is None:
            return ""
        area, own = cell // rules.cells, state.open_area(seat)
        if state.boards[seat // 2][cell] != EMPTY:
            return "That cell is taken, and a planet stays where it was laid."
        if area // 2 > own // 2:
            return "Green and purple open only when red and yellow are both full."
        if area != own:
            return f"That row is your partner's. Yours is the {art.AREA_LIVERIES[own].name.lower()} one."
        return "" if touch.chosen else "First touch the planet in your hand that you want to lay."

    def meanwhile(self, state: TwinState, seat: int) -> str:
        if seat < 0:
            return "The planets are being laid…"
        mover = state.movers[seat // 2]
        return "Your pair has finished. The others play on…" if mover == NOBODY else f"{self.name(mover)} is playing…"

    def narrate(self, step: Step[TwinState]) -> str:
        before, state = step.before, step.after
        lines = []
        for pair, laid in enumerate(state.laid):
            if len(laid) > len(before.laid[pair]):
                cell = laid[-1]
                notes = ["twins"] * state.is_twinned(pair, cell) + ["a double"] * (cell in state.doubles(pair))
                what = f"planet {state.boards[pair][cell] + 1} in column {cell % self.game.cells + 1}"
                lines.append(f"{self.name(before.movers[pair])} lays {what}{': ' * bool(notes)}{', but '.join(notes)}.")
        if before.pile and not state.pile:
            lines.append("The pile is empty.")
        return " ".join(lines)

    def standing(self, state: TwinState, seat: int) -> str:
        return _points(state.points(seat // 2))

    def pause_ms(self, step: Step[TwinState]) -> int:
        return 0 if step.event.player == CHANCE else 250 if step.event.action == DRAW else 500

    def runs_on(self, step: Step[TwinState]) -> bool:
        return True

    def describe(self, state: TwinState, action: int) -> str:
        if action == DRAW or action == self.game.wait:
            return f"to {self.game.action_name(action)}"
        planet, column = LAY.pair(action)
        return f"planet {planet + 1} in column {column + 1}"

    def verdict(self, state: TwinState) -> str:
        why, points = self.game.info.endings[state.ending], [state.points(pair) for pair in range(self.game.pairs)]
        if self.game.pairs == 1:
            score, par = _points(points[0]), self.game.par
            if state.winners:
                return f"{why} With {score}, you make par, which is {par}."
            return f"{why} With {score}, you are short of par, which is {par}."
        if state.winners:
            lower = str(min(points)).replace("-", "−")
            return f"{PAIRS[state.winners[0] // 2]} wins, by {_points(max(points))} to {lower}. {why}"
        return why if state.ending == CAPPED else f"A tie, at {_points(points[0])} each. {why}"
