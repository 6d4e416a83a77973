"""Parallel Slalom on the board: hold a pointer where the marble should roll, or lean the knob."""

from collections.abc import Sequence

from randolph_sim.engine.words import plural
from randolph_sim.games._tabletop.floor import FINE
from randolph_sim.games._tabletop.hand import TICK_MS, UNIT, push
from randolph_sim.games._tabletop.ui.stick import leans
from randolph_sim.games.parallel_slalom.course import SIZES
from randolph_sim.games.parallel_slalom.marble import HOLDS
from randolph_sim.games.parallel_slalom.rules import LEFT, NEXT_RACE, SlalomState
from randolph_sim.games.parallel_slalom.ui import art
from randolph_sim.scene.scene import Button, Move, Scene, Sprite, Stick
from randolph_sim.scene.svg import Point, Svg, stroke, text, through
from randolph_sim.scene.theme import WHITE
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

REACH = 64  # a pointer this far from the marble tilts the tray fully
KNOB_REACH = 40
SIDES = ["left", "right"]


def seconds(ticks: int) -> str:
    return f"{ticks * TICK_MS / 1000:.2f} s"


def _at(state: SlalomState, seat: int) -> Point:
    marble = state.marbles[seat]
    return art.place(state.lane(seat), marble.x / FINE, marble.y / FINE)


class SlalomView(View[SlalomState]):
    same_for_all = True
    steered = True

    def draw(self, state: SlalomState, seat: int, recent: Sequence[Step[SlalomState]]) -> Scene:
        course = state.game.course
        sprites = [sprite for skier in range(2) for sprite in self._lane(state, skier, recent)]
        sprites.append(Sprite("clock", art.MIDDLE, 28, text(f"{state.ticks * TICK_MS / 1000:.1f}", 0, 0, 26, WHITE)))
        if state.ticks == 0:
            sprites.append(Sprite("key", art.MIDDLE, art.TOP + course.start_y / FINE, art.key(), fades=True))
        if state.home:
            sprites.append(Sprite("result", art.MIDDLE, art.TOP + 250, self._result(state), entrance="pop"))
        lanes = " ".join(
            f"{self.name(skier)}, in the {SIDES[state.lane(skier)]} lane, has done {self._progress(state, skier)}%."
            for skier in range(2)
        )
        described = f"Race {state.race + 1} of {state.game.races}. {lanes}"
        return Scene(art.WIDTH, art.HEIGHT, art.board(course), sprites, described)

    def _lane(self, state: SlalomState, seat: int, recent: Sequence[Step[SlalomState]]) -> list[Sprite]:
        livery, marble, tilt = self.livery(seat), state.marbles[seat], state.tilts[seat]
        middle, (x, y) = art.lane_middle(state.lane(seat)), _at(state, seat)
        across, down = (art.KNOB_TRAVEL * part / UNIT for part in push(tilt))
        past = [_at(step.before, seat) for step in recent if step.before.choices and step.before.race == state.race]
        track = stroke(through(past), livery.fill, 5, opacity=0.25) if past else Svg()
        ring = art.countdown(marble.held / HOLDS[marble.size]) if marble.held else art.downhill(livery, tilt)
        return [
            Sprite(f"slope-{seat}", middle, (art.TOP + art.BOTTOM) / 2, art.slope(tilt)),
            Sprite(f"track-{seat}", 0, 0, track),
            Sprite(f"ring-{seat}", x, y, ring),
            Sprite(f"marble-{seat}", x, y, art.marble(livery, marble.size)),
            Sprite(f"knob-{seat}", middle + across, art.KNOB_Y + down, art.knob(livery)),
            Sprite(f"score-{seat}", middle, 28, art.scoreboard(livery, state.wins[seat], SIZES[marble.size])),
        ]

    def _result(self, state: SlalomState) -> Svg:
        if state.is_terminal() and state.game.races > 1:
            score = f"{max(state.wins)} to {min(state.wins)}"
            if not state.winners:
                return art.banner(None, "A drawn match", score)
            winner = state.winners[0]
            detail = f"{score}, fastest in {seconds(state.fastest[winner])}"
            return art.banner(self.livery(winner), f"{self.name(winner)} wins the match", detail)
        detail = f"Race {state.race + 1} of {state.game.races}: {seconds(state.ticks)}"
        if len(state.home) > 1:
            return art.banner(None, "A dead heat", detail)
        return art.banner(self.livery(state.home[0]), f"{self.name(state.home[0])} is first", detail)

    def _progress(self, state: SlalomState, seat: int) -> int:
        course, marble = state.game.course, state.marbles[seat]
        whole = max(1, course.left(course.start_x, course.start_y))
        return 100 if seat in state.home else min(99, max(0, 100 - 100 * course.left(marble.x, marble.y) // whole))

    def moves(self, state: SlalomState, seat: int) -> list[Move]:
        if state.home:
            label = "Change lanes and race" if self._changing(state) else "Next race"
            return [Move(NEXT_RACE, [Button("next-race", label, primary=True)])]
        lane, name = state.lane(seat), self.name(seat)
        left = 0 if lane == LEFT else art.MIDDLE
        above, below = (left, 0, art.MIDDLE, art.BOTTOM), (left, art.BOTTOM, art.MIDDLE, art.HEIGHT - art.BOTTOM)
        tray = Stick(f"tray-{seat}", *_at(state, seat), REACH, above, f"{name}'s tray")
        knob = Stick(f"knob-{seat}", art.lane_middle(lane), art.KNOB_Y, KNOB_REACH, below, f"{name}'s knob", False)
        return leans(tray) + leans(knob)

    def _changing(self, state: SlalomState) -> bool:
        return state.game.lane(0, state.race + 1) != state.lane(0)

    def prompt(self, state: SlalomState, seat: int) -> str:
        if state.home:
            return "Half of the races are run: change lanes." if self._changing(state) else "Ready for the next race?"
        return "Hold where your marble should roll, or lean the knob."

    def keys(self, state: SlalomState, seat: int) -> str:
        return "" if state.home else "Tilt by W, A, S, D or the arrows."

    def why_not(self, state: SlalomState, seat: int, touch: Touch) -> str:
        lane = state.lane(seat)
        if state.home:
            return "This race is over. The button starts the next."
        if (touch.at[0] < art.MIDDLE) == (lane == LEFT):
            return ""
        return f"That side is {self.name(1 - seat)}'s. In this race your tray is on the {SIDES[lane]}."

    def standing(self, state: SlalomState, seat: int) -> str:
        return f"{plural(state.wins[seat], 'win')}, {SIDES[state.lane(seat)]} lane"

    def narrate(self, step: Step[SlalomState]) -> str:
        before, after = step.before, step.after
        if after.race > before.race:
            change = " The players change lanes." if after.lane(0) != before.lane(0) else ""
            return f"Race {after.race + 1} of {after.game.races}.{change}"
        if after.home:
            who = "A dead heat" if len(after.home) > 1 else f"{self.name(after.home[0])} is first"
            return f"{who} in race {after.race + 1}, in {seconds(after.ticks)}."
        fallen = [seat for seat in range(2) if after.marbles[seat].falls > before.marbles[seat].falls]
        return " ".join(f"{self.name(seat)} drops into a hollow." for seat in fallen)
