"""Choo-Choo on the screen. Every counter is a stick, whose leans are the places that a finger may drag it to."""

import math
from collections.abc import Sequence
from functools import lru_cache

from randolph_sim.engine.words import plural
from randolph_sim.games.choo_choo.rules import (
    FETCH,
    LAY,
    OPEN_BAG,
    PARK,
    ROLL_HOME,
    ROLL_OUT,
    TICK_MS,
    ChooChoo,
    ChooChooState,
    counter_name,
)
from randolph_sim.games.choo_choo.track import ALIKE, COLOURS, COUNTERS
from randolph_sim.games.choo_choo.ui import art
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Sprite, Stick
from randolph_sim.scene.theme import Livery
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View


def _colours(colours: Sequence[int]) -> str:
    return ", ".join([COLOURS[colour] for colour in colours])


class ChooChooView(View[ChooChooState]):
    game: ChooChoo
    steered = True
    dense = True

    def __init__(self, game: ChooChoo) -> None:
        super().__init__(game)
        self.layout = art.Layout(game.track)
        self.key_moves = [self._key_moves(seat) for seat in (0, 1)]
        # Most ticks change neither frame.
        self.drags = lru_cache(maxsize=256)(self._drags)
        self.pieces = lru_cache(maxsize=4)(self._pieces)

    def livery(self, side: int) -> Livery:
        return art.SEATS[side]

    def draw(self, state: ChooChooState, seat: int, recent: Sequence[Step[ChooChooState]]) -> Scene:
        layout, sprites = self.layout, []
        words = [f"The order is {_colours(state.order)}." if state.order else "No discs are drawn."]
        for owner, frame in enumerate(state.frames):
            drawn, told = self.pieces(owner, tuple(frame.places), frame.hand, tuple(state.order), state.round)
            x, y = layout.disc(owner, 0)
            sprites += [*drawn, Sprite(f"score-{owner}", x - 122, y, art.score(owner, state.discs[owner]))]
            words.append(told)
        middle = layout.frame_height + art.BAND / 2
        clock = f"Round {state.round} · {state.ticks * TICK_MS // 1000} s" if state.round else "Choo-Choo"
        sprites.append(Sprite("bag", 80, middle, art.bag(state.left_in_bag())))
        sprites.append(Sprite("clock", layout.width / 2, middle, art.notice(clock)))
        if state.finishers:
            cheer = f"Choo-choo! +{len(state.order)}" if len(state.finishers) == 1 else "A dead heat"
            banner = art.banner(cheer, self.livery(state.finishers[0]) if len(state.finishers) == 1 else art.NEUTRAL)
            sprites.append(Sprite("cheer", layout.width / 2, middle, banner, entrance="pop"))
        focus = layout.close_up(seat) if seat >= 0 else None
        return Scene(layout.width, layout.height, layout.backdrop, sprites, " ".join(words), focus)

    def _pieces(
        self, seat: int, places: tuple[int, ...], hand: int, order: tuple[int, ...], round_: int
    ) -> tuple[list[Sprite], str]:
        track, points = self.game.track, self.layout.places[seat]
        line = [places.index(place) // ALIKE for place in sorted(places) if place < track.length]
        sprites = []
        for index, colour in enumerate(order):
            picture = art.disc(colour, tuple(line[: index + 1]) == order[: index + 1])
            sprites.append(Sprite(f"berth-{seat}-{index}", *points[index], art.berth(colour)))
            sprites.append(
                Sprite(f"disc-{seat}-{round_}-{index}", *self.layout.disc(seat, index), picture, entrance="pop")
            )
        for counter, place in enumerate(places):
            sprites.append(
                Sprite(f"counter-{seat}-{counter}", *points[place], art.counter(counter // ALIKE, counter == hand))
            )
        parked = [[places.index(place) // ALIKE for place in siding if place in places] for siding in track.sidings]
        sidings = "; ".join(
            f"siding {name}: {_colours(row) or 'empty'}" for name, row in zip("AB", parked, strict=True)
        )
        return sprites, f"{self.name(seat)} has {_colours(line)}; {sidings}."

    def moves(self, state: ChooChooState, seat: int) -> list[Move]:
        if not state.is_racing():
            return [Move(OPEN_BAG, [Button("bag", "Draw the discs", primary=True, key=" ")])]
        frame, moves = state.frames[seat], []
        for counter, place in enumerate(frame.places):
            moves += self.drags(seat, counter, place, counter == frame.hand)
        return moves + self.key_moves[seat]

    def _drags(self, seat: int, counter: int, place: int, held: bool) -> list[Move]:
        """The reach spans the frame, so the nearest lean is the place nearest to the finger, even across a bend."""
        points, box = self.layout.places[seat], self.layout.box(seat)
        (x, y), reach = points[place], round(math.hypot(box[2], box[3]))
        label = f"{self.name(seat)}'s {counter_name(counter)}"
        stick = Stick(f"counter-{seat}-{counter}", x, y, reach, box, label, keyed=False)
        moves = []
        for action in (self.game.pulls if held else self.game.nudges)[counter][place]:
            goal_x, goal_y = points[self.game.slide.pair(action)[1]]
            moves.append(Move(action, [stick], lean=(round((goal_x - x) / reach, 4), round((goal_y - y) / reach, 4))))
        return moves

    def _key_moves(self, seat: int) -> list[Move]:
        keys = Stick(f"keys-{seat}", 0, 0, 1, (0, 0, 0, 0), f"{self.name(seat)}'s keys")
        home = 1 if self.layout.home_is_right() else -1
        leans = {PARK.action(0): (0, -1), PARK.action(1): (0, 1), ROLL_HOME: (home, 0), ROLL_OUT: (-home, 0)}
        moves = [Move(action, [keys], lean=lean) for action, lean in leans.items()]
        for siding, key in enumerate(art.FETCH_KEYS[seat]):
            x, y = self.layout.at(seat, self.layout.past_buffer(siding, 115))
            label = f"{self.name(seat)} fetches from siding {'AB'[siding]}"
            spot = Spot(f"fetch-{seat}-{siding}", x, y, 44, label, art.fetch_button(key), key=key)
            moves.append(Move(FETCH.action(siding), [spot]))
        return moves

    def prompt(self, state: ChooChooState, seat: int) -> str:
        if state.is_racing():
            return "Drag the counters into the order of the discs."
        return "Draw the discs, then race to match their order."

    def keys(self, state: ChooChooState, seat: int) -> str:
        return "← → roll the line, and ↑ ↓ park." if state.is_racing() else ""

    def why_not(self, state: ChooChooState, seat: int, touch: Touch) -> str:
        if not state.is_racing():
            return "No counter may be moved until the discs are drawn."
        _, top, _, height = self.layout.box(1 - seat)
        if top <= touch.at[1] <= top + height:
            return f"That frame is {self.name(1 - seat)}'s. Yours is the {'upper' if seat else 'lower'} one."
        return ""

    def standing(self, state: ChooChooState, seat: int) -> str:
        return plural(state.discs[seat], "disc")

    def narrate(self, step: Step[ChooChooState]) -> str:
        before, after = step.before, step.after
        if after.is_racing() and not before.is_racing():
            return f"Round {after.round}: {_colours(after.order)}."
        if not (before.is_racing() and after.finishers):
            return ""
        seconds = f"{after.ticks * TICK_MS / 1000:.1f} s"
        if len(after.finishers) > 1:
            return f"A dead heat after {seconds}: the discs are set aside."
        return f"{self.name(after.finishers[0])} is home in {seconds} and takes {plural(len(after.order), 'disc')}."

    def runs_on(self, step: Step[ChooChooState]) -> bool:
        return step.event.action in LAY and step.after.laid < 2 * COUNTERS

    def pause_ms(self, step: Step[ChooChooState]) -> int:
        return 1500 if step.after.finishers else 400
