"""How Due Secoli di Guerre is shown and clicked."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property

from randolph_sim.engine.words import plural
from randolph_sim.games.due_secoli_di_guerre import actions as act
from randolph_sim.games.due_secoli_di_guerre.cup import HIT, THROWS, TOTALS
from randolph_sim.games.due_secoli_di_guerre.field import CAMP, FALL_BACK, GONE, MARCH, PACE, REDEPLOY
from randolph_sim.games.due_secoli_di_guerre.rules import (
    AIM,
    ANSWER,
    CEDE,
    CLAIM,
    FIRE,
    LOT,
    MUSTER,
    SHAKE,
    DueSecoli,
    DueSecoliState,
)
from randolph_sim.games.due_secoli_di_guerre.ui import art, reasons
from randolph_sim.games.due_secoli_di_guerre.ui import view_words as words
from randolph_sim.scene.focus import close_up
from randolph_sim.scene.scene import Box, Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Point, Svg, circle, group, join, stroke, text, through
from randolph_sim.scene.theme import GOLD, INK, PAPER, WHITE
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

TOUCH = art.CELL / 2
FIGHT = (SHAKE, CLAIM, ANSWER)
NEAR = 7  # cells: an enemy so close could be fought after one move by each side
READY = stroke("M-18 2A21 12.5 0 1 0 18 2", WHITE, 3.5)
PICKED = art.hexagon(art.CORNER, GOLD, fill_opacity=0.3, stroke=INK, stroke_width=4)
SIGHTS = join(
    [circle(0, 0, 21, stroke=art.RED, stroke_width=3), stroke("M0-27v11M0 27v-11M-27 0h11M27 0h-11", art.RED, 3)]
)
SABRES = stroke("M-9-9L9 9M9-9L-9 9M-10 3l7 7M10 3l-7 7", INK, 2.8)

Recent = Sequence[Step[DueSecoliState]]


class DueSecoliView(View[DueSecoliState]):
    game: DueSecoli
    dense = True
    choice_rows = 2

    def __init__(self, game: DueSecoli) -> None:
        super().__init__(game)
        self.terms = game.terms
        self.sheet = art.Sheet(game.land)

    @cached_property
    def backdrop(self) -> Svg:
        holders = {home: self.livery(seat) for seat, home in enumerate(self.terms.homes)}
        return join([art.campaign_map(self.sheet, holders), art.cell_names(self.sheet)])

    def draw(self, state: DueSecoliState, seat: int, recent: Recent) -> Scene:
        field, fighting = state.field, state.phase in FIGHT and not state.is_terminal()
        sprites = [Sprite("tracks", 0, 0, self._tracks(recent))]
        if fighting:
            involved = field.involved(state.speaker(), state.listener()) + field.involved(
                state.listener(), state.speaker()
            )
            for unit in involved:
                glow = art.hexagon(
                    art.CORNER, GOLD if unit in state.fighters else "#f6c9a8", stroke=art.RED, stroke_width=3
                )
                sprites.append(Sprite(f"fight-{unit}", *self._spot(state, unit), glow))
        units = [unit for unit, place in enumerate(field.places) if place != GONE]
        marching = state.phase <= REDEPLOY and state.player == seat
        for unit in sorted(units, key=lambda unit: (self._spot(state, unit)[1], -unit)):
            spent = marching and field.owners[unit] == seat and state.has_moved(unit)
            figure = art.unit(self.livery(field.owners[unit]), field.flags[unit], spent)
            sprites.append(Sprite(f"unit-{unit}", *self._spot(state, unit), figure, fades=True))
        camps = Counter((field.owners[unit], field.flags[unit]) for unit in units if field.places[unit] == CAMP)
        for (owner, flags), count in camps.items():
            place = self.sheet.camp(self.terms.homes[owner], flags)
            sprites.append(Sprite(f"camp-{owner}-{flags}", *place, art.count_badge(count)))
        sprites += self._recruits(state) + self._fallen_frontiers(state) + self._bursts(recent)
        if fighting and state.phase == ANSWER:
            bubble = art.speech(str(state.claim), self.livery(state.speaker()))
            x, y = min((self._spot(state, unit) for unit in state.fighters), key=lambda point: point[1])
            sprites.append(Sprite(f"claim-{state.claim}", x, y, bubble, entrance="pop"))
        # The buttons for an army or a claim need the tray's room, so the claimant's cup lies beside the fight.
        claiming = fighting and state.phase == CLAIM and state.player == seat
        if claiming:
            x, y = self._spot(state, state.fighters[0])
            x += 120 if x < self.sheet.width / 2 else -120
            cup = art.cup(THROWS[state.cup()])
            sprites.append(Sprite(f"cup-{state.shakes_left}", x, y, group(cup, scale=1.2), entrance="roll"))
        tray = None if claiming or state.phase == MUSTER else self._tray(state, recent)
        listing = ", ".join(f"{self.name(field.owners[unit])} {words.unit_name(state, unit)}" for unit in units)
        description = f"Due Secoli di Guerre. {listing or 'The map is empty'}."
        focus = self._focus(state, seat)
        return Scene(self.sheet.width, self.sheet.height, self.backdrop, sprites, description, focus, tray)

    def _spot(self, state: DueSecoliState, unit: int) -> Point:
        field = state.field
        if field.places[unit] == CAMP:
            return self.sheet.camp(self.terms.homes[field.owners[unit]], field.flags[unit])
        return self.sheet.cells[field.places[unit]]

    def _focus(self, state: DueSecoliState, seat: int) -> Box | None:
        """A fight, or the seat's own army with the enemies near it."""
        if state.is_terminal():
            return None
        if state.phase in FIGHT:
            units = state.fighters
        elif state.phase <= REDEPLOY and state.player == seat:
            field, land = state.field, self.game.land
            units = field.units(seat)
            posts = [field.places[unit] for unit in units if field.places[unit] >= 0]
            posts += land.frontiers[self.terms.homes[seat]]
            foes = [foe for foe in field.enemies(seat) if field.places[foe] >= 0]
            units += [foe for foe in foes if any(land.distance(field.places[foe], post) <= NEAR for post in posts)]
        else:
            return None
        return close_up([self._spot(state, unit) for unit in units], self.sheet.width, self.sheet.height)

    def _tracks(self, recent: Recent) -> Svg:
        """Where the units of the last army to move came from."""
        lines: list[str] = []
        mover = -1
        for step in reversed(recent):
            before, after = step.before.field.places, step.after.field.places
            if step.before.phase > REDEPLOY or before == after:
                continue
            if mover not in (-1, step.before.player):
                break
            mover = step.before.player
            lines += [
                through([self._spot(step.before, unit), self._spot(step.after, unit)])
                for unit, place in enumerate(after)
                if place not in (before[unit], GONE) and before[unit] != CAMP
            ]
        return (
            stroke("".join(lines), self.livery(mover).shade, 4, stroke_dasharray="1 7", opacity=0.7)
            if lines
            else Svg("")
        )

    def _bursts(self, recent: Recent) -> list[Sprite]:
        if not recent or recent[-1].before.phase not in (AIM, SHAKE, ANSWER):
            return []
        before, after = recent[-1].before, recent[-1].after
        return [
            Sprite(
                f"burst-{unit}",
                *self._spot(before, unit),
                group(art.burst(13), x=13, y=-13) if flags else art.burst(23),
                entrance="pop",
                fades=True,
            )
            for unit, flags in enumerate(after.field.flags)
            if flags < before.field.flags[unit]
        ]

    def _recruits(self, state: DueSecoliState) -> list[Sprite]:
        """The three kinds of unit, in each camp whose army has yet to be chosen."""
        return [
            Sprite(f"recruit-{seat}-{flags}", *self.sheet.camp(home, flags), art.unit(self.livery(seat), flags))
            for seat, home in enumerate(self.terms.homes)
            if state.phase == MUSTER and seat >= state.player
            for flags in range(1, PACE)
        ]

    def _fallen_frontiers(self, state: DueSecoliState) -> list[Sprite]:
        label = group(art.hexagon(30, PAPER, stroke=INK, stroke_width=2), text("OUT", 0, 0, 18))
        return [
            Sprite(f"out-{seat}", *self.sheet.camp(home, 2), label)
            for seat, home in enumerate(self.terms.homes)
            if state.field.is_out(seat)
        ]

    def _tray(self, state: DueSecoliState, recent: Recent) -> Scene:
        if state.phase in FIGHT and not state.is_terminal():
            throw, lines = words.duel_lines(state, self.name)
        else:
            thrown = [step for step in recent if step.before.phase in (LOT, FIRE, SHAKE, ANSWER)]
            throw, lines = words.cup_lines(state, thrown[-1] if thrown else None, self.name)
        top = art.TRAY_HEIGHT / 2 - 12 * (len(lines) - 1)
        caption = [
            text(line, 104, top + 24 * row, 17 if row else 19, WHITE if row else GOLD, "start")
            for row, line in enumerate(lines)
        ]
        sprites = [
            Sprite(
                f"cup-{throw}", 54, art.TRAY_HEIGHT / 2, art.cup(THROWS[throw] if throw >= 0 else None), entrance="roll"
            ),
            Sprite("caption", 0, 0, join(caption)),
        ]
        return Scene(art.TRAY_WIDTH, art.TRAY_HEIGHT, art.tray(), sprites, " ".join(lines))

    def moves(self, state: DueSecoliState, seat: int) -> list[Move]:
        if state.phase <= REDEPLOY:
            return self._orders(state) + self._marches(state)
        if state.phase == AIM:
            return [
                Move(action, [self._unit(state, act.SHELL.part(action), "Shell", SIGHTS)])
                for action in state.actions_of(seat)
            ]
        return [Move(action, [self._button(state, action)]) for action in state.actions_of(seat)]

    def _unit(self, state: DueSecoliState, unit: int, verb: str, mark: Svg) -> Spot:
        label = f"{verb} {self.name(state.field.owners[unit])}'s {words.unit_name(state, unit)}"
        return Spot(f"unit-{unit}", *self._spot(state, unit), TOUCH, label, mark, PICKED)

    def _button(self, state: DueSecoliState, action: int) -> Button:
        name = self.game.action_name(action)
        if action in act.MUSTER:
            mix = act.MIXES[act.MUSTER.part(action)]
            return Button(name, "-".join(map(str, mix)), primary=len(set(mix)) == 1)
        if action in act.CLAIM:
            return Button(name, str(act.CLAIM.number(action)), primary=act.CLAIM.number(action) == TOTALS[state.cup()])
        done = {MARCH: "End turn", FALL_BACK: "Fall back and finish"}.get(state.phase, "Finish")
        labels = {act.DONE: done, act.CEDE_TURN: f"Give it to {self.name(state.player ^ 1)}"}
        return Button(name, labels.get(action, name.capitalize()), primary=action == act.DONE and state.phase != MARCH)

    def _orders(self, state: DueSecoliState) -> list[Move]:
        orders = state.orders()
        moves = [Move(action, [self._button(state, action)]) for action in orders if action not in act.ATTACK]
        pairs = [act.ATTACK.pair(action) for action in orders if action in act.ATTACK]
        for unit, foe in pairs:
            path = [self._unit(state, foe, "Attack", SIGHTS)]
            if [other for _, other in pairs].count(foe) > 1:
                path.append(self._unit(state, unit, "Lead with", READY))
            moves.append(Move(act.ATTACK.action(unit, foe), path))
        if len(pairs) == 1:
            moves.append(Move(act.ATTACK.action(*pairs[0]), [Button("attack", "Attack", primary=True)]))
        return moves

    def _marches(self, state: DueSecoliState) -> list[Move]:
        moves, field = [], state.field
        for unit in field.distinct(state.unmoved()):
            piece = self._unit(state, unit, "Move", READY)
            for place, steps in state.reach(unit).items():
                shed = max(0, field.flags[unit] + steps - PACE)
                moves.append(Move(self.game.move_action(unit, place), [piece, self._destination(state, place, shed)]))
        return moves

    def _destination(self, state: DueSecoliState, place: int, shed: int) -> Spot:
        contact, name = place >= 0 and state.zone[place], words.place_name(state, place)
        point = self.sheet.camp(self.terms.homes[state.player], 2) if place == CAMP else self.sheet.cells[place]
        label = (
            f"To {name}"
            + (", into contact" if contact else "")
            + (f", shedding {plural(shed, 'flag')}" if shed else "")
        )
        return Spot(f"to-{name}-{shed}", *point, TOUCH, label, _landing(contact, shed))

    def prompt(self, state: DueSecoliState, seat: int) -> str:
        if state.phase == MUSTER:
            return "Choose how many units have 1, 2 and 3 flags. Fewer flags move faster."
        if state.phase == AIM:
            return "A hit! Touch the enemy unit that loses a flag."
        if state.phase == CLAIM:
            above = f" above {state.standing}" if state.standing > 1 else ""
            again = ", or shake again" if state.shakes_left else ""
            total = TOTALS[state.cup()]
            return f"You have {total}{', which all have seen' if total == HIT else ''}. Claim any number{above}{again}."
        if state.phase == ANSWER:
            stake = plural(len(state.field.involved(seat, state.speaker())), "unit")
            return f"{self.name(state.speaker())} claims {state.claim}. If you call and it is true, you lose {stake}."
        if state.phase == CEDE:
            return "You have won the fight. Take the next turn, or give it to your ally."
        if state.phase == FALL_BACK:
            return "You lost. Move units sideways or back. Any left in contact will fall back."
        if state.phase == REDEPLOY:
            return "The others have fought. You may move your units, but not into contact."
        if state.field.contacts(seat):
            return f"{'Move more units, or touch' if state.unmoved() else 'Touch'} the enemy to attack."
        return "Touch a unit, then a cell. A cell marked −1 or −2 costs that many flags."

    def why_not(self, state: DueSecoliState, seat: int, touch: Touch) -> str:
        cell = touch.nearest(dict(enumerate(self.sheet.cells)), art.CORNER)
        return reasons.why_not(state, seat, touch, cell)

    def narrate(self, step: Step[DueSecoliState]) -> str:
        return words.narrate(step, self.name)

    def describe(self, state: DueSecoliState, action: int) -> str:
        if action in self.game.moves:
            unit, place = self.game.move_of(action)
            return f"{words.place_name(state, state.field.places[unit])} to {words.place_name(state, place)}"
        if action in act.ATTACK:
            return f"to attack the {words.unit_name(state, act.ATTACK.pair(action)[1])}"
        if action in act.SHELL:
            return f"to shell the {words.unit_name(state, act.SHELL.part(action))}"
        return super().describe(state, action)

    def standing(self, state: DueSecoliState, seat: int) -> str:
        if state.field.is_out(seat):
            return "out"
        units = state.field.units(seat)
        if state.phase == MUSTER and not units:
            return f"ally of {self.name(seat ^ 1)}" if self.game.in_teams else "mustering"
        if self.game.in_teams:
            return f"{plural(len(units), 'unit')}, with {self.name(seat ^ 1)}"
        return f"{plural(len(units), 'unit')}, {plural(sum(state.field.flags[unit] for unit in units), 'flag')}"

    def actor(self, state: DueSecoliState) -> int:
        if not state.is_chance_node():
            return state.player
        return state.speaker() if state.phase == SHAKE else state.mover

    def pause_ms(self, step: Step[DueSecoliState]) -> int:
        if step.event.action in self.game.moves and step.after.phase == step.before.phase:
            return 60
        return 1500 if step.event.action in (act.CALL, act.RETREAT) else 700


@cache
def _landing(contact: bool, shed: int) -> Svg:
    ground = art.hexagon(
        art.CORNER - 4, "#f5a58c" if contact else WHITE, stroke=INK, stroke_width=1.5, opacity=0.6 if shed else 0.95
    )
    if shed:
        return join([ground, text(f"−{shed}", 0, 0, 19, art.RED)])
    return join([ground, SABRES if contact else circle(0, 0, 6, INK)])
