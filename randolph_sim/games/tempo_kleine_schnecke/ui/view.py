"""How the snail race is shown, touched and told."""

from collections.abc import Sequence

from randolph_sim.bots.base import percent
from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.info import CAPPED
from randolph_sim.engine.words import in_words, plural
from randolph_sim.games._luck.ui import art as table
from randolph_sim.games._luck.ui.view_table import LuckView
from randolph_sim.games.tempo_kleine_schnecke.prospects import Prospect, prospects
from randolph_sim.games.tempo_kleine_schnecke.rules import COLOURS, DICE, MOVE, SNAILS, SPARE, THROW, Tempo, TempoState
from randolph_sim.games.tempo_kleine_schnecke.ui import art
from randolph_sim.scene import children
from randolph_sim.scene.marks import glow
from randolph_sim.scene.scene import Move, Scene, Sprite
from randolph_sim.scene.svg import Svg, join
from randolph_sim.scene.theme import LIVERIES
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step

FACES_WIDTH = 540
PLAQUE_AT = (330, 310)
ARRIVALS = ["first", "second", "third", "fourth", "fifth", "last"]


class TempoView(LuckView[TempoState]):
    same_for_all = True
    game: Tempo

    def draw(self, state: TempoState, seat: int, recent: Sequence[Step[TempoState]]) -> Scene:
        outlook, room = prospects(state), min(150, FACES_WIDTH / self.game.players)
        sprites = [
            *(sprite for snail in range(SNAILS) for sprite in self._gauges(snail, outlook[snail])),
            *self._snails(state),
            *(
                self.face(state, player, 18 + room * (player + 0.5), art.TABLE_Y, min(46, room / 2.8))
                for player in range(self.game.players)
            ),
            *self.cup_and_dice(state, art.TABLE_Y, state.throws(), self._dice(state)),
            *self.celebration(state, art.HEIGHT, PLAQUE_AT, 0.9),
        ]
        if state.ending == SPARE:
            plaque = art.spare_winners(state.prize_snails())
            sprites.append(Sprite("winners", *PLAQUE_AT, plaque, entrance="pop"))
        words = (self._told(snail, need, outlook[snail]) for snail, need in enumerate(state.needs()))
        backdrop = art.board(self.game.track, tuple(self.game.owners))
        return Scene(table.WIDTH, art.HEIGHT, backdrop, sprites, "A snail race. " + " ".join(words))

    def _told(self, snail: int, need: int, prospect: Prospect) -> str:
        last = f", last {percent(float(prospect.last))}" if self.game.last_wins else ""
        return f"{LIVERIES[snail].name}: {plural(need, 'step')} to go, first {percent(float(prospect.first))}{last}."

    def _gauges(self, snail: int, prospect: Prospect) -> list[Sprite]:
        y = art.place_at(snail, 0, self.game.track)[1]
        if not self.game.last_wins:
            return [
                Sprite(
                    f"first-{snail}", art.GAUGE_X, y, art.gauge(snail, float(prospect.first), art.first_prize(30), 58)
                )
            ]
        return [
            Sprite(
                f"first-{snail}", art.GAUGE_X, y - 21, art.gauge(snail, float(prospect.first), art.first_prize(28), 39)
            ),
            Sprite(f"last-{snail}", art.GAUGE_X, y + 21, art.gauge(snail, float(prospect.last), art.lantern(30), 39)),
        ]

    def _snails(self, state: TempoState) -> list[Sprite]:
        trails, snails = [], []
        moved = [state.dice[die] for die in range(state.used) if not state.idle >> die & 1]
        for snail, place in enumerate(state.places):
            x, y = art.place_at(snail, place, self.game.track)
            trails.append(Sprite(f"slime-{snail}", art.START_X, y, art.slime(snail, x - art.START_X)))
            figure = art.racer(snail, snail in state.home[:1], snail in state.home[SNAILS - 1 :])
            under = [glow(60, 44)] if snail in moved and state.player != CHANCE else []
            snails.append(Sprite(f"snail-{snail}", x, y, join([*under, figure])))
        return trails + snails

    def _dice(self, state: TempoState) -> list[Svg]:
        faces = [table.colour_die(LIVERIES[snail]) for snail in state.dice] if state.throws() else []
        return [table.wasted(face) if state.idle >> die & 1 else face for die, face in enumerate(faces)]

    def moves(self, state: TempoState, seat: int) -> list[Move]:
        if state.used == DICE:
            return self.touch_cup(THROW, art.TABLE_Y)
        snail = state.dice[state.used]
        x, y = art.place_at(snail, state.places[snail], self.game.track)
        return [Move(MOVE, [children.touch_here("snail", x, y, table.REACH, f"Move the {COLOURS[snail]} snail")])]

    def prompt(self, state: TempoState, seat: int) -> str:
        if state.used == DICE:
            return "Touch the cup to throw the dice."
        return f"Touch the {COLOURS[state.dice[state.used]]} snail."

    def why_not(self, state: TempoState, seat: int, touch: Touch) -> str:
        lanes = {snail: (touch.at[0], art.place_at(snail, 0, self.game.track)[1]) for snail in range(SNAILS)}
        snail = touch.nearest(lanes, art.LANE / 2)
        if snail is not None and snail in state.home:
            return f"The {COLOURS[snail]} snail is home already."
        if state.used == DICE:
            return "" if snail is None else "The dice say which snails move. Touch the cup first."
        due = state.dice[state.used]
        if snail is None:
            return f"The {COLOURS[due]} snail must move before the next throw." if touch.sprite == "cup" else ""
        if snail == due:
            return f"A die is worth one step. Touch the {COLOURS[due]} snail itself, and it will take that step."
        if snail in state.dice[state.used :]:
            return f"The left die goes first, and it shows {COLOURS[due]}."
        return f"A die moves only the snail of its colour, and this one shows {COLOURS[due]}."

    def describe(self, state: TempoState, action: int) -> str:
        return "a throw" if action == THROW else f"a step for the {COLOURS[state.dice[state.used]]} snail"

    def narrate(self, step: Step[TempoState]) -> str:
        before, after, lines = step.before, step.after, []
        if step.event.player == CHANCE:
            lines.append(f"{self.name(before.mover)} throws {self.game.action_name(step.event.action)}.")
        for rank in range(len(before.home), len(after.home)):
            lines.append(f"The {COLOURS[after.home[rank]]} snail is home {ARRIVALS[rank]}.")
        return " ".join(lines)

    def standing(self, state: TempoState, seat: int) -> str:
        needs = [
            str(need or "home") for need, owner in zip(state.needs(), self.game.owners, strict=True) if owner == seat
        ]
        return "home" if needs == ["home"] else f"to go: {', '.join(needs)}"

    def verdict(self, state: TempoState) -> str:
        if state.ending == CAPPED:
            return super().verdict(state)
        names = [self.name(seat) for seat in state.winners] or ["Nobody"]
        last = f", and the {COLOURS[state.home[-1]]} snail last" if self.game.last_wins else ""
        result = f"{in_words(names)} {'wins' if len(names) == 1 else 'win'}."
        return f"{result} The {COLOURS[state.home[0]]} snail is first{last}."
