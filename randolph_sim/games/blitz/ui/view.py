"""How Blitz is shown, clicked and told."""

from collections.abc import Sequence
from functools import cached_property

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.words import in_words, plural
from randolph_sim.games.blitz.field import ANY_MAN, EMPTY, SPAN, TOWER
from randolph_sim.games.blitz.rules import (
    BUILDING,
    CHASING,
    MOVING,
    PLACED_A_TURN,
    PLACING,
    REMOVED,
    REMOVING,
    STOP,
    Blitz,
    BlitzState,
)
from randolph_sim.games.blitz.search import placing_merit
from randolph_sim.games.blitz.ui import art, reasons
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Point, Svg, circle, join
from randolph_sim.scene.theme import WHITE
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

STOPS = {MOVING: "Pass", CHASING: "Stop capturing", BUILDING: "No tower now"}
GOOD_ENOUGH = 8  # how far below the best point "Choose for me" may go


class BlitzView(View[BlitzState]):
    same_for_all = True
    game: Blitz

    def __init__(self, game: Blitz) -> None:
        super().__init__(game)
        self.dense = game.players > 2
        self.island = game.island

    @cached_property
    def borders(self) -> list[str]:
        return [art.outline(self.island, cells) for cells in self.island.territories]

    @cached_property
    def backdrop(self) -> Svg:
        return art.chart(self.island, self.borders)

    def _at(self, cell: int) -> Point:
        return art.centre(self.island, cell)

    def _land(self, cell: int) -> str:
        return self.island.names[self.island.territory_of[cell]]

    def draw(self, state: BlitzState, seat: int, recent: Sequence[Step[BlitzState]]) -> Scene:
        cells = state.field.cells
        sprites = [
            Sprite(f"realm-{territory}", 0, 0, art.dominion(self.borders[territory], self.livery(cells[keep] - TOWER)))
            for territory, keep in enumerate(state.field.keeps)
            if keep
        ]
        sprites.append(Sprite("traces", 0, 0, join(self._traces(state, recent))))
        route = self._route(recent[-1]) if recent else []
        words = []
        for cell in self.island.points:
            content, place = cells[cell], self._at(cell)
            if content == EMPTY:
                continue
            if content < TOWER:
                via = [self._at(stop) for stop in route[1:-1]] if route and route[-1] == cell else []
                name, figure = f"man-{state.origin(cell)}", art.soldier(self.livery(content))
            else:
                name, figure, via = f"tower-{cell}-{content}", art.tower(self.livery(content - TOWER)), []
            sprites.append(Sprite(name, *place, figure, via=via, entrance="pop", fades=True))
            words.append(f"{self._piece(content)} {self.island.name(cell)}")
        description = f"Blitz. {', '.join(words) or 'The island is empty'}."
        return Scene(*art.size(self.island), self.backdrop, sprites, description)

    def _piece(self, content: int) -> str:
        return f"{self.name(content % TOWER)} {'man' if content < TOWER else 'tower'}"

    def _route(self, step: Step[BlitzState]) -> list[int]:
        order = STOP if step.event.player == CHANCE else self.game.order_of(step.event.action)
        return step.before.field.route(order // SPAN, order % SPAN) if order >= SPAN else []

    def _traces(self, state: BlitzState, recent: Sequence[Step[BlitzState]]) -> list[Svg]:
        """What each other seat did in its last turn, and what has been done so far in this one."""
        marks: list[Svg] = []
        seen: list[int] = []
        for step in reversed(recent):
            mover = step.event.player
            if mover == CHANCE or (mover in seen and mover != seen[-1]):
                break
            if mover == state.player and step is not recent[-1] and mover not in seen:
                break
            seen.append(mover)
            if route := self._route(step):
                marks.append(art.trail([self._at(cell) for cell in route], self.livery(mover)))
            elif step.before.phase == PLACING:
                marks.append(circle(*self._at(self.game.order_of(step.event.action)), 26, WHITE, opacity=0.75))
            for cell in self._losses(step):
                marks.append(art.fallen(self.livery(step.before.field.cells[cell] % TOWER), self._at(cell)))
        return marks[::-1]

    def _losses(self, step: Step[BlitzState]) -> list[int]:
        """The points whose enemy pieces a step took."""
        before, after, side = step.before.field.cells, step.after.field.cells, self.game.terms.side
        enemies = [cell for cell in self.island.points if before[cell] < EMPTY and before[cell] != after[cell]]
        return [cell for cell in enemies if side[before[cell]] != side[step.event.player]]

    def moves(self, state: BlitzState, seat: int) -> list[Move]:
        if seat != state.player:
            return []
        field, orders = state.field, state.orders()
        blows = {order for order in orders if order >= SPAN and field.victims(seat, order // SPAN, order % SPAN)}
        armed = {order // SPAN for order in blows}
        moves = []
        for order in orders:
            action, start, end = self.game.action_of(state.phase, order), order // SPAN, order % SPAN
            if order == STOP:
                moves.append(Move(action, [Button("stop", STOPS[state.phase])]))
            elif order < SPAN:
                moves.append(Move(action, [self._point(state, order)]))
            else:
                kind = ("blow-", "Capture by moving to", art.BLOW) if order in blows else ("to-", "Move to", art.FREE)
                goal = self._spot(kind[0], end, kind[1], kind[2])
                man = self._spot("", start, "Man on", art.ARMED if start in armed else art.PICKABLE, art.PICKED)
                # The man who has just captured is still in the player's hand.
                in_hand = state.phase == CHASING and self.game.terms.same_man
                moves.append(Move(action, [goal] if in_hand else [man, goal]))
        if state.phase == PLACING:
            merits = {cell: placing_merit(field, seat, cell) for cell in orders}
            least, button = max(merits.values()) - GOOD_ENOUGH, Button("by-lot", "Choose for me", primary=True)
            moves += [Move(self.game.action_of(PLACING, cell), [button]) for cell in orders if merits[cell] >= least]
        return moves

    def _spot(self, prefix: str, cell: int, verb: str, mark: Svg, chosen: Svg | None = None) -> Spot:
        name = self.island.name(cell)
        return Spot(prefix + name, *self._at(cell), art.CELL / 2, f"{verb} {name}, {self._land(cell)}", mark, chosen)

    def _point(self, state: BlitzState, cell: int) -> Spot:
        if state.phase == PLACING:
            return self._spot("place-", cell, "Place a man on", art.VACANT)
        if state.phase == REMOVING:
            return self._spot("remove-", cell, f"Remove the {self._piece(state.field.cells[cell])} on", art.TARGET)
        return self._spot("tower-", cell, "Raise a tower on", art.site(self.livery(state.player)))

    def prompt(self, state: BlitzState, seat: int) -> str:
        if state.phase == PLACING:
            return f"Touch a free point to place a man ({state.done + 1} of {PLACED_A_TURN} this turn)."
        if state.phase == REMOVING:
            return f"Touch an enemy man to remove him ({state.done + 1} of {REMOVED})."
        if state.phase == CHASING:
            target = "the crossed swords" if self.game.terms.same_man else "a man in a spiked ring"
            return f"You may capture again: touch {target}, or stop."
        if state.phase == BUILDING:
            lands = list(dict.fromkeys(self._land(cell) for cell in state.offers))
            return f"You are alone in {in_words(lands)}. Touch a point to raise a tower."
        if state.orders() == [STOP]:
            return "None of your men can move."
        partner = f" {self.name((seat + 2) % self.game.players)} is your partner." if self.game.in_teams else ""
        if state.field.strikes(seat, ANY_MAN):
            return f"Touch a man, then where he goes. Those in spiked rings can capture.{partner}"
        return f"Touch a man, then where he steps or jumps to.{partner}"

    def why_not(self, state: BlitzState, seat: int, touch: Touch) -> str:
        cell = touch.nearest({cell: self._at(cell) for cell in self.island.points}, art.CELL * 0.7)
        start = next((man for man in state.field.men[seat] if self.island.name(man) in touch.chosen), None)
        if cell is None:
            return "" if start is None else "A man keeps to the island's points, and never goes into the sea."
        return reasons.against(state, start, cell, self.name)

    def standing(self, state: BlitzState, seat: int) -> str:
        field, terms = state.field, self.game.terms
        men = plural(len(field.men[seat]), "man", "men")
        return f"{men}, {field.towers(terms.side[seat])}/{terms.goal}\u00a0towers"

    def verdict(self, state: BlitzState) -> str:
        if not state.winners:
            return super().verdict(state)
        names = in_words([self.name(seat) for seat in state.winners])
        towers = state.field.towers(self.game.terms.side[state.winners[0]])
        return f"{names} {'win' if self.game.in_teams else 'wins'}, with towers in {towers} territories."

    def narrate(self, step: Step[BlitzState]) -> str:
        if step.event.player == CHANCE:
            return "The armies are drawn up by lot."
        before, name = step.before, self.island.name
        order, losses = self.game.order_of(step.event.action), self._losses(step)
        if before.phase == REMOVING:
            return f"{self.name(before.player)} removes the {self._piece(before.field.cells[order])} on {name(order)}."
        if before.phase == PLACING:
            deed = f"places a man on {name(order)}"
        elif order == STOP:
            deed = {MOVING: "cannot move", CHASING: "stops", BUILDING: "raises no tower"}[before.phase]
        elif order < SPAN:
            deed = f"raises a tower on {name(order)}, in {self._land(order)}"
        else:
            steps = abs(order // SPAN - order % SPAN) in self.island.steps
            deed = f"{'steps' if steps else 'jumps'} {'-'.join(name(cell) for cell in self._route(step))}"
        men = [name(cell) for cell in losses if before.field.cells[cell] < TOWER]
        lands = [self._land(cell) for cell in losses if before.field.cells[cell] >= TOWER]
        captures = f", capturing {in_words(men)}" if men else ""
        conquests = f", and takes the tower of {' and of '.join(lands)}" if lands else ""
        return f"{self.name(before.player)} {deed}{captures}{conquests}."

    def describe(self, state: BlitzState, action: int) -> str:
        order, name = self.game.order_of(action), self.island.name
        if order == STOP:
            return {MOVING: "to pass", CHASING: "to stop capturing", BUILDING: "to raise no tower"}[state.phase]
        if order >= SPAN:
            victims = [name(cell) for cell in state.field.victims(state.player, order // SPAN, order % SPAN)]
            return self.game.action_name(action) + (f", capturing {in_words(victims)}" if victims else "")
        deed = {PLACING: "a man on", REMOVING: "to remove", BUILDING: "a tower on"}[state.phase]
        return f"{deed} {name(order)}"

    def pause_ms(self, step: Step[BlitzState]) -> int:
        if step.before.phase == PLACING:
            return 150
        return 700 if self._losses(step) else 400
