"""The lesson behind "Learn to play": a scripted game, which stands still whenever it is the reader's move."""

from collections.abc import Sequence

from randolph_sim.engine.decisions import ASIDE
from randolph_sim.engine.game import Timer
from randolph_sim.engine.options import whole_number
from randolph_sim.engine.work import Work
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.play import lessons
from randolph_sim.play.frames import Json
from randolph_sim.play.lessons import Lesson, WrongMoveError
from randolph_sim.play.records import HUMAN, Record
from randolph_sim.play.script import Script, ScriptStep
from randolph_sim.play.viewer import Viewer
from randolph_sim.scene import children
from randolph_sim.scene.entry import Reading
from randolph_sim.scene.scene import Button, Spot
from randolph_sim.scene.svg import group

OPPONENT = "easy"
GO_ON = -1  # the action of the button that leads on from a step which is only read
FINGER = "finger"
FINGER_RADIUS = 1 / 15  # of the picture's width
NOT_THAT = "The lesson asks for another move here."


def script_of(slug: str) -> Script:
    content = lessons.stored(slug, lessons.FIRST_GAME)
    if content is None:
        raise RandolphError(f"{catalog.info(slug).title} has no lesson.")
    return Script(slug, content)


class FirstGame(Lesson):
    def __init__(self, script: Script, number: object = 0) -> None:
        self.script = script
        self.number = whole_number("The lesson's step", number, 0, len(script.steps) - 1)
        seats = [HUMAN if seat == script.seat else OPPONENT for seat in range(script.game.players)]
        super().__init__(Record(script.game, seats, 0))
        self._enter(self.number)

    @property
    def present(self) -> ScriptStep:
        return self.script.steps[self.number]

    @property
    def asked(self) -> int | None:
        """The action that the reader is to make now, if any."""
        place = len(self.table.actions)
        if not self.begun:
            return GO_ON
        return self.script.asked.get(place) if place < self.present.end else None

    @property
    def done(self) -> bool:
        return self.number == len(self.script.steps) - 1

    @property
    def passing(self) -> bool:
        return False

    @property
    def can_step(self) -> bool:
        return self.asked is None

    @property
    def can_undo(self) -> bool:
        return self.number > 0

    def remark(self) -> str:
        return self.present.say

    def right_move(self) -> Work[int]:
        yield
        return GO_ON if self.asked is None else self.asked

    def viewer(self) -> Viewer:
        return Pupil(self)

    def move(self, action: object) -> None:
        if self.asked is None:
            raise RandolphError("It is not your turn.")
        if self.asked != GO_ON:
            seat = self.script.seat if self.live else self.state.player
            self._refuse_unless([self._checked(seat, action)], [self.asked])
            self._play_on()
        elif action != GO_ON or self.done:
            raise RandolphError("That move is not legal now.")
        elif self.present.start == self.present.end:
            self._enter(self.number + 1)
        else:
            self.begun = True

    def move_all(self, actions: Sequence[int]) -> None:
        self._refuse_unless(actions, self._to_come())
        for action in actions:
            self.move(action)

    def meant(self, readings: list[Reading]) -> Reading:
        """Of the meanings of typed text, the one that the lesson asks for, or else one to refuse."""
        wanted = self._to_come()
        return next((each for each in readings if list(each.actions) == wanted[: len(each.actions)]), readings[0])

    def step(self) -> Work[None]:
        if not self.can_step:
            raise RandolphError("The lesson is waiting for you.")
        yield
        if len(self.table.actions) == self.present.end:
            return self._enter(self.number + 1)
        by_chance = self.state.is_chance_node()
        self._play_on()
        while by_chance and self._chance_runs_on():
            self._play_on()

    def undo(self) -> None:
        if not self.can_undo:
            raise RandolphError("This is the lesson's first step.")
        self._replay(Record(self.game, self.seats, 0))
        self._enter(self.number - 1)

    def add_to(self, frame: Json) -> None:
        super().add_to(frame)
        step, asked = self.present, self.asked
        unchanged = len(self.table.actions) == step.start
        marks = {"point": step.point, "arrows": step.arrows} if unchanged else {"point": [], "arrows": []}
        frame["lesson"] |= {"kind": "first game", "number": self.number, "count": len(self.script.steps), **marks}
        frame["lesson"]["hand"] = children.HAND
        if step.steer:
            piece, (x, y) = step.steer
            radius = frame["scene"]["width"] * FINGER_RADIUS
            frame["lesson"]["finger"] = {"id": FINGER, "x": x, "y": y, "radius": radius, "leads": piece}
        if asked is None:
            ticking = self.live and len(self.table.actions) < step.end
            recent = self.journal(self.audience).recent
            pause = self.state.tick_ms() if ticking else 0 if unchanged else self.view.pause_ms(recent[-1])
            frame["next"] = {"kind": "step", "ms": pause, "ticking": ticking}
            return
        frame["next"] = {"kind": "rest"}
        if asked == GO_ON:
            self._offer_to_go_on(frame)
            return
        self._steer_by_touch(frame, asked)
        self._leave_out_lots(frame, asked)
        if self.state.decision() == ASIDE:
            self._call_first(frame)
        for move in frame["moves"]:
            if move["action"] != asked:
                move["refusal"] = self.reason_against(move["action"])

    def reason_against(self, action: int) -> str:
        return self.present.reason_against(self.game.action_name(action)) or NOT_THAT

    def _offer_to_go_on(self, frame: Json) -> None:
        label = "Play the easy bot" if self.done else "Next"
        art = children.onward() if self.view.for_children else None
        frame["buttons"] = [Button("go on", label, primary=True, art=art)._asdict()]
        frame["moves"] = [{"seat": self.script.seat, "action": GO_ON, "path": ["go on"]}]

    def _leave_out_lots(self, frame: Json, asked: int) -> None:
        """A way that stands for several actions, as "Choose for me" does, would take the move from the reader."""
        others = {tuple(move["path"]) for move in frame["moves"] if move["action"] != asked}
        ways = {tuple(move["path"]) for move in frame["moves"] if move["action"] == asked}
        if ways - others:
            frame["moves"] = [move for move in frame["moves"] if tuple(move["path"]) not in ways & others]

    def _call_first(self, frame: Json) -> None:
        """A word out of turn begins with the button that a real game has for it."""
        frame["buttons"].append(Button("call", self.view.call_label)._asdict())
        for move in frame["moves"]:
            move["path"].insert(0, "call")

    def _steer_by_touch(self, frame: Json, asked: int) -> None:
        """Time stands still, so the sticks give way to the one place where the step has a finger."""
        frame["moves"], frame["sticks"] = [move for move in frame["moves"] if "lean" not in move], []
        if finger := frame["lesson"].get("finger"):
            spot = Spot(FINGER, finger["x"], finger["y"], finger["radius"], "Steer here", art=group())
            frame["spots"].append(spot._asdict())
            frame["moves"].append({"seat": self.script.seat, "action": asked, "path": [FINGER]})

    def _to_come(self) -> list[int | None]:
        """The rest of this step, with None for each action that is not the reader's, and for its end."""
        return [*map(self.script.asked.get, range(len(self.table.actions), self.present.end)), None]

    def _refuse_unless(self, actions: Sequence[int], wanted: Sequence[int | None]) -> None:
        for action, right in zip(actions, wanted, strict=False):
            if action != right:
                raise WrongMoveError(self.reason_against(action))

    def _chance_runs_on(self) -> bool:
        more = len(self.table.actions) < self.present.end and self.state.is_chance_node()
        return more and self.view.runs_on(self.journal(self.audience).recent[-1])

    def _play_on(self) -> None:
        """One action of the script, or one tick."""
        place = len(self.table.actions)
        for action in self.script.actions[place : place + (len(self.state.polled) if self.live else 1)]:
            self._apply(action)

    def _enter(self, number: int) -> None:
        self.number = number
        step = self.present
        for action in self.script.actions[len(self.table.actions) : step.start]:
            self._apply(action)
        self.begun = step.start < step.end and step.start in self.script.asked


class Pupil(Viewer):
    """The reader of a first game has no clock and no hints, and calls out only where the script does."""

    _match: FirstGame

    @property
    def can_hint(self) -> bool:
        return False

    def choosers(self) -> list[int]:
        if self._match.asked in (None, GO_ON):
            return []
        return self.seats if self.live else [self.state.player]

    def calls(self) -> dict[int, bool]:
        return {}

    def timer(self) -> Timer | None:
        return None

    def move(self, action: object) -> None:
        self._match.move(action)

    def choose(self, inputs: object) -> None:
        raise RandolphError("No clock runs in a lesson.")
