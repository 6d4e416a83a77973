"""Dubio on the screen. A swallowed marble's colour is never shown or logged again until it comes out."""

from collections.abc import Sequence
from itertools import pairwise

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.words import plural
from randolph_sim.games.les_mabouls.house import NAMES, ROOMS
from randolph_sim.games.les_mabouls.rules import (
    BELLY_HOLDS,
    CALL,
    CALLING,
    COLOURS,
    FILLING,
    GO,
    GOAL,
    MOVING,
    NONE,
    PUT,
    RETURNING,
    ROOM_HOLDS,
    SPREADING,
    LesMaboulsState,
)
from randolph_sim.games.les_mabouls.ui import art, reasons
from randolph_sim.scene.scene import Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Point, group, join, text
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

Recent = Sequence[Step[LesMaboulsState]]

BUBBLE_HALF_WIDTH = art.BUBBLE_PITCH * len(COLOURS) / 2 + 8


def _pawn_at(state: LesMaboulsState, seat: int) -> Point:
    """On the pedestal, or at the marble that it is about to swallow."""
    x, y = art.room_at(state.game.house, state.rooms[seat])
    if seat != state.mover or state.target == NONE:
        return x, y
    across, down = art.HOLES[state.target % ROOM_HOLDS]
    return x + across * 0.3, y + down * 0.3


def _way(step: Step[LesMaboulsState], seat: int) -> list[Point]:
    before, house, end = step.before, step.before.game.house, step.after.rooms[seat]
    if step.event.player != seat or step.event.action not in GO:
        return []
    passable = [True] * ROOMS if before.phase == FILLING else before.passable(seat)
    rooms = [before.rooms[seat], *house.route(before.rooms[seat], end, passable)]
    return [
        point for one, other in pairwise(rooms) for point in (art.door_at(house, one, other), art.room_at(house, other))
    ][:-1]


def _call_at(state: LesMaboulsState, colour: int) -> Point:
    x, y = art.bubble_at(art.room_at(state.game.house, state.rooms[state.mover]), BUBBLE_HALF_WIDTH)
    return x + art.BUBBLE_PITCH * (colour - 2), y + 13


def _free_hole(state: LesMaboulsState, room: int) -> int:
    return state.holes.index(NONE, room * ROOM_HOLDS)


class LesMaboulsView(View[LesMaboulsState]):
    same_for_all = True
    dense = True

    def draw(self, state: LesMaboulsState, seat: int, recent: Recent) -> Scene:
        sprites = [
            Sprite(
                f"marble {hole} {colour}",
                *art.hole_at(state.game.house, hole),
                art.marble(colour),
                entrance="pop",
                fades=True,
            )
            for hole, colour in enumerate(state.holes)
            if colour != NONE
        ]
        sprites += self._edges(state)
        for each in range(self.game.players):
            active = each in state.winners or (each == state.mover and state.player >= 0 and state.phase != SPREADING)
            via = _way(recent[-1], each) if recent else []
            sprites.append(Sprite(f"pawn {each}", *_pawn_at(state, each), art.question_mark(each, active), via=via))
        sprites += self._news(state, recent)
        if state.phase == CALLING and not state.is_terminal():
            sprites += self._question(state)
        return Scene(art.WIDTH, art.HEIGHT, art.backdrop(state.game.house), sprites, self._description(state))

    def _edges(self, state: LesMaboulsState) -> list[Sprite]:
        """The marbles still to be placed; later, the stores and the count of calls."""
        if state.phase == SPREADING:
            heaps = enumerate(state.supply)
            return [Sprite(f"heap {colour}", *art.supply_at(colour), art.heap(colour, left)) for colour, left in heaps]
        sprites = []
        for seat, corner in enumerate(state.game.corners):
            sprites.append(Sprite(f"store {seat}", *art.store_at(state.game.house, corner), art.store(seat)))
            sprites += [
                Sprite(
                    f"stored {seat} {place}",
                    *art.stored_at(state.game.house, corner, place),
                    art.marble(seat, 15),
                    entrance="pop",
                )
                for place in range(state.stored[seat])
            ]
        if state.is_terminal():
            words = f"{self.name(state.winners[0])} wins" if state.winners else "No winner"
        elif state.phase == FILLING:
            words = f"Marble {len(state.visited) + 1} of {BELLY_HOLDS}"
        else:
            words = f"Call {state.calls + (state.phase != RETURNING)} of {state.game.calls}"
        return [*sprites, Sprite("sign", art.MIDDLE[0], art.HEIGHT - art.STRIP_Y, art.sign(words))]

    def _news(self, state: LesMaboulsState, recent: Recent) -> list[Sprite]:
        """The marble that has just come out, or been put down."""
        last = recent[-1] if recent else None
        if state.phase == RETURNING or (last and last.before.phase == CALLING):
            seat = last.event.player if last and last.before.phase == CALLING else state.mover
            x, y = art.room_at(state.game.house, state.rooms[seat])
            shown = art.outcome(seat if state.loose == NONE else state.loose, not state.miscalled)
            return [Sprite(f"out {state.turns} {state.calls}", x, y - 60, shown, entrance="pop")]
        if last and last.event.action in PUT and last.event.player != CHANCE:
            hole = _free_hole(last.before, PUT.pair(last.event.action)[1])
            return [Sprite(f"put {hole}", *art.hole_at(state.game.house, hole), art.star_ring(), entrance="pop")]
        return []

    def _question(self, state: LesMaboulsState) -> list[Sprite]:
        pawn = art.room_at(state.game.house, state.rooms[state.mover])
        x, y = art.bubble_at(pawn, BUBBLE_HALF_WIDTH)
        choices = [
            group(art.marble(colour, 24), x=_call_at(state, colour)[0] - x, y=13) for colour in range(len(COLOURS))
        ]
        balloon = art.bubble(BUBBLE_HALF_WIDTH, 48, (pawn[0] - x, pawn[1] - y))
        return [
            Sprite(
                "target",
                *art.hole_at(state.game.house, state.target),
                join([art.marble(state.holes[state.target]), art.ring()]),
            ),
            Sprite("question", x, y, join([balloon, text("Which comes out?", 0, -29, 21), *choices]), entrance="pop"),
        ]

    def _description(self, state: LesMaboulsState) -> str:
        parts = [f"{self.name(seat)} is in the {NAMES[room]}." for seat, room in enumerate(state.rooms)]
        if state.target != NONE:
            parts.append(f"The marble about to be swallowed is {COLOURS[state.holes[state.target]]}.")
        for room, name in enumerate(NAMES):
            held = [COLOURS[each] for each in state.holes[room * ROOM_HOLDS :][:ROOM_HOLDS] if each != NONE]
            parts.append(f"{name.capitalize()}: {', '.join(held) or 'empty'}.")
        return " ".join(parts)

    def moves(self, state: LesMaboulsState, seat: int) -> list[Move]:
        return [Move(action, self._path(state, action)) for action in state.actions_of(seat)]

    def _path(self, state: LesMaboulsState, action: int) -> list[Spot]:
        if action in CALL:
            name = COLOURS[CALL.part(action)]
            return [Spot(f"call {name}", *_call_at(state, CALL.part(action)), 34, f"Call {name}", art.ring(28))]
        if action in GO:
            label = f"Swallow {self._marble(state, action)}"
            return [
                Spot(f"hole {GO.part(action)}", *art.hole_at(state.game.house, GO.part(action)), 30, label, art.ring())
            ]
        colour, room = PUT.pair(action)
        ghost = art.ghost(colour if state.phase == RETURNING else None)
        place = Spot(
            NAMES[room],
            *art.hole_at(state.game.house, _free_hole(state, room)),
            34,
            f"Put it in the {NAMES[room]}",
            ghost,
        )
        if state.phase == RETURNING:
            return [place]
        label = f"Take a {COLOURS[colour]} marble"
        return [Spot(f"heap {colour}", *art.supply_at(colour), 28, label, art.ring(), art.star_ring()), place]

    def _marble(self, state: LesMaboulsState, action: int) -> str:
        return f"the {COLOURS[state.holes[GO.part(action)]]} marble in the {NAMES[GO.part(action) // ROOM_HOLDS]}"

    def prompt(self, state: LesMaboulsState, seat: int) -> str:
        if state.phase == SPREADING:
            return "Touch a marble below the house, then a room to put it in."
        if state.phase == FILLING:
            return "Swallow one marble in each room beside your corner. Remember the order!"
        if state.phase == MOVING:
            offered = state.game.on_offer(state.holes, seat)
            safe = [self.name(colour) for hole, colour in enumerate(state.holes) if colour != offered[hole]]
            task = "Touch a ringed marble to go and swallow it."
            if len(safe) > 1:
                return f"{task} A rival's last marble is safe from you."
            return f"{task} {safe[0]}'s last marble is safe from you." if safe else task
        if state.phase == CALLING:
            return "Call the colour that will come out: the oldest of your three."
        colour = COLOURS[state.loose]
        if seat != state.mover:
            return f"{self.name(state.mover)} miscalled their own marble. Put it back in any marked place."
        return f"{'No, it was' if state.miscalled else 'Yes,'} {colour}. Put it back in any marked place."

    def why_not(self, state: LesMaboulsState, seat: int, touch: Touch) -> str:
        return reasons.why_not(state, seat, touch)

    def narrate(self, step: Step[LesMaboulsState]) -> str:
        before, action, after = step.before, step.event.action, step.after
        if step.event.player == CHANCE:
            return "" if after.phase == SPREADING else "The marbles are scattered."
        name = self.name(step.event.player)
        if before.phase == FILLING:
            return f"{name} has swallowed three marbles." if after.turns > before.turns else ""
        if before.phase == MOVING:
            return ""
        if before.phase == SPREADING:
            return f"{name} places a marble in the {NAMES[PUT.pair(action)[1]]}."
        if before.phase == RETURNING:
            line = f"{name} puts it in the {NAMES[PUT.pair(action)[1]]}."
        elif after.miscalled:
            line = f"{name} calls {COLOURS[CALL.part(action)]}, but it is {COLOURS[after.loose]}."
        elif after.phase == RETURNING:
            line = f"{name} calls {COLOURS[CALL.part(action)]}: right."
        else:
            line = f"{name} calls {COLOURS[CALL.part(action)]}, and stores it: {after.stored[before.mover]} of {GOAL}."
        spent = after.turns > before.turns and not before.miscalled
        return f"{line} That ends {self.name(before.mover)}'s turn." if spent else line

    def standing(self, state: LesMaboulsState, seat: int) -> str:
        return f"{state.stored[seat]} of {plural(GOAL, 'marble')}"

    def pause_ms(self, step: Step[LesMaboulsState]) -> int:
        return {SPREADING: 300, FILLING: 800, MOVING: 800, CALLING: 900, RETURNING: 450}[step.before.phase]

    def runs_on(self, step: Step[LesMaboulsState]) -> bool:
        return True

    def describe(self, state: LesMaboulsState, action: int) -> str:
        if action in CALL:
            return f"to call {COLOURS[CALL.part(action)]}"
        if action in GO:
            return f"to swallow {self._marble(state, action)}"
        return f"to put {COLOURS[PUT.part(action)]} in the {NAMES[PUT.pair(action)[1]]}"
