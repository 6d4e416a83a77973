"""How Push Over is shown, clicked and told."""

from collections.abc import Sequence

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.words import plural
from randolph_sim.games.push_over.rules import NOBODY, OFF, PIPS, ROLL, STOP, THROW, PushOver, PushOverState
from randolph_sim.games.push_over.ui import art
from randolph_sim.scene import pieces
from randolph_sim.scene.marks import halo
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Point, text
from randolph_sim.scene.theme import GOLD, WHITE
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

DIE_SIDE = 62
RIDER_LIFT = 34
ALARM = "#ffb3a3"

Steps = Sequence[Step[PushOverState]]


def die_at(index: int, dice: int) -> Point:
    return art.MIDDLE + min(80, 320 // dice) * (index - (dice - 1) / 2), art.MIDDLE - 20


def throw_of(step: Step[PushOverState]) -> tuple[int, int]:
    """How many dice lie on the table after a step, and their total."""
    rolled = step.event.player == CHANCE
    return step.before.thrown + rolled, step.before.total + (PIPS[ROLL.part(step.event.action)] if rolled else 0)


def ended_turn(step: Step[PushOverState]) -> bool:
    return step.after.turns > step.before.turns


class PushOverView(View[PushOverState]):
    same_for_all = True
    game: PushOver

    def draw(self, state: PushOverState, seat: int, recent: Steps) -> Scene:
        sprites = [Sprite("pot", *art.SPOT_AT, art.pot(state.pot))]
        for owner, rings in enumerate(state.rings):
            column = art.column(self.livery(owner), rings, self.game.goal)
            sprites.append(Sprite(f"column-{owner}", *art.CORNERS[owner], column))
        sprites += [*self._dice(state, recent), *self._figures(state, recent)]
        places = [f"{self.name(owner)} {self.standing(state, owner)}" for owner in range(self.game.players)]
        description = f"Push Over. The Spot holds {plural(state.pot, 'ring')}. " + "; ".join(places) + "."
        board = art.board(tuple(self.game.push_offs), self.game.stations)
        return Scene(art.SIZE, art.SIZE, board, sprites, description)

    def _dice(self, state: PushOverState, recent: Steps) -> list[Sprite]:
        sprites = [
            Sprite(f"slot-{index}", *die_at(index, self.game.dice), pieces.die_slot(DIE_SIDE, WHITE))
            for index in range(self.game.dice)
        ]
        # The last turn's dice stay on the table until the next player throws.
        turn = recent[-1].before.turns if recent else state.turns
        rolls = [step for step in recent if step.before.turns == turn and step.event.player == CHANCE]
        for index, step in enumerate(rolls):
            face = pieces.pip_die(PIPS[ROLL.part(step.event.action)], DIE_SIDE)
            sprites.append(
                Sprite(
                    f"die-{turn}-{index}", *die_at(index, self.game.dice), face, (-7, 5, -3)[index % 3], entrance="roll"
                )
            )
        caption = text(f"Stay at {self.game.limit} or under", 0, 0, 22, WHITE)
        if rolls:
            thrown, total = throw_of(rolls[-1])
            name = self.name(rolls[-1].before.mover)
            caption = (
                text(f"{name}: {total} is a bust!", 0, 0, 22, ALARM)
                if total > self.game.limit
                else text(f"{name}: {total} × {thrown} = {plural(total * thrown, 'station')}", 0, 0, 21, WHITE)
            )
        return [*sprites, Sprite("caption", art.MIDDLE, art.MIDDLE + 40, caption)]

    def _figures(self, state: PushOverState, recent: Steps) -> list[Sprite]:
        carriers, riders = [], []
        for carrier, rider in enumerate(state.riders):
            x, y = self._carrier_at(state, carrier)
            via = self._route(recent[-1], carrier) if recent else []
            carriers.append(Sprite(f"carrier-{carrier}", x, y, art.carrier(), via=via))
            if rider != NOBODY:
                lifted = [(across, down - RIDER_LIFT) for across, down in via]
                riders.append(Sprite(f"rider-{rider}", x, y - RIDER_LIFT, art.rider(self.livery(rider)), via=lifted))
        for seat in range(self.game.players):
            if seat not in state.riders:
                x, y = art.CORNERS[seat]
                riders.append(Sprite(f"rider-{seat}", x + 22, y - 20, art.rider(self.livery(seat))))
        return carriers + riders

    def _carrier_at(self, state: PushOverState, carrier: int) -> Point:
        if state.places[carrier] != OFF:
            return art.station_at(state.places[carrier], self.game.stations)
        if state.riders[carrier] != NOBODY:
            x, y = art.CORNERS[state.riders[carrier]]
            return x + 22, y + 2
        free = [other for other, place in enumerate(state.places) if place == OFF and state.riders[other] == NOBODY]
        return art.FREE_CARRIERS_AT[free.index(carrier)]

    def _route(self, step: Step[PushOverState], carrier: int) -> list[Point]:
        """Where a carrier stands at each station of the mover's ride, so that the pushing is seen."""
        thrown, total = throw_of(step)
        if not ended_turn(step) or total > self.game.limit or step.before.places[carrier] == OFF:
            return []
        route: list[tuple[int, int]] = []
        for places in step.before.ride_places(thrown * total):
            if places[carrier] == OFF:
                last = route[-1][0] if route else step.before.places[carrier]
                route.append((last, art.TRACK + 90))
            else:
                route.append((places[carrier], art.TRACK))
        return [art.station_at(station, self.game.stations, radius) for station, radius in route]

    def moves(self, state: PushOverState, seat: int) -> list[Move]:
        label = "Throw another die" if state.thrown else "Throw a die"
        invitation = pieces.die(text("?", 0, 0, 32), DIE_SIDE - 6, GOLD)
        moves = [
            Move(THROW, [Button("throw", label, primary=state.thrown == 0)]),
            Move(THROW, [Spot("die", *art.NEXT_DIE_AT, 42, label, invitation)]),
        ]
        if state.thrown:
            distance = state.thrown * state.total
            landing = (state.places[state.carrier_of(seat)] + distance - 1) % self.game.stations + 1
            x, y = art.station_at(landing, self.game.stations)
            mark = halo(36, self.livery(seat).fill, 6, 5, WHITE)
            moves.append(Move(STOP, [Button("stop", f"Stop and move {distance}")]))
            moves.append(Move(STOP, [Spot("landing", x, y, 40, f"Move to station {landing}", mark)]))
        return moves

    def prompt(self, state: PushOverState, seat: int) -> str:
        if state.thrown == 0:
            return "Throw a die to set off from Start." if state.entering else "Throw a die."
        safe = [str(pips) for pips in PIPS if state.total + pips <= self.game.limit]
        risk = (
            "any face goes bust"
            if not safe
            else "it is safe"
            if len(safe) == len(PIPS)
            else "you need " + " or ".join(safe)
        )
        return f"Move {state.thrown * state.total}, or throw again ({risk})."

    def why_not(self, state: PushOverState, seat: int, touch: Touch) -> str:
        stations = {number: art.station_at(number, self.game.stations) for number in range(1, self.game.stations + 1)}
        if touch.sprite == "pot":
            return f"The rings go to whoever reaches or passes station {self.game.stations}."
        own = touch.sprite in (f"rider-{seat}", f"carrier-{state.carrier}")
        if not own and touch.sprite.startswith(("rider", "carrier")):
            return "You move only your own carrier. It pushes any other that is in its way."
        if not own and touch.nearest(stations, 45) is None:
            return ""
        if not state.thrown:
            return "The dice say how far you ride. Throw one first."
        distance = state.thrown * state.total
        return f"The total times the number of dice makes {distance}. Move exactly that far, or throw again."

    def describe(self, state: PushOverState, action: int) -> str:
        return "another die" if action == THROW else f"a move of {state.thrown * state.total}"

    def actor(self, state: PushOverState) -> int:
        return state.mover if state.player == CHANCE else state.player

    def standing(self, state: PushOverState, seat: int) -> str:
        carrier = state.carrier_of(seat)
        if carrier == NOBODY and state.free_carrier() == NOBODY:
            where = "no carrier"
        else:
            where = "off track" if carrier == NOBODY or state.places[carrier] == OFF else f"on {state.places[carrier]}"
        return f"{plural(state.rings[seat], 'ring')}, {where}"

    def pause_ms(self, step: Step[PushOverState]) -> int:
        return 1000 if ended_turn(step) else 750 if step.event.player == CHANCE else 60

    def narrate(self, step: Step[PushOverState]) -> str:
        if not ended_turn(step):
            return ""
        before, after = step.before, step.after
        thrown, total = throw_of(step)
        own = before.carrier_of(before.mover)
        opening = f"{self.name(before.mover)} throws {total} with {plural(thrown, 'die', 'dice')}"
        if total > self.game.limit:
            places = before.bust_places()
            news = [f"{opening} and goes bust; the Spot now holds {after.pot}."]
            if places[own] == OFF:
                news.append("No rider is left, so the track is cleared.")
            elif places[own] != before.places[own]:
                news.append(f"The empty carrier is left on {places[own]}.")
        else:
            places = before.ride_places(thrown * total)[-1]
            news = [f"{opening} and moves {thrown * total} to station {places[own]}."]
            news += self._pushes(before, before.places, places)
        for seat, (had, has) in enumerate(zip(before.rings, after.rings, strict=True)):
            if has > had:
                news.append(f"{self.name(seat)} takes {plural(has - had, 'ring')}.")
        seat = (before.mover + 1) % self.game.players
        while not after.ending and seat != after.mover:
            news.append(f"{self.name(seat)} waits for a carrier.")
            seat = (seat + 1) % self.game.players
        if pushes := self._pushes(after, places, after.places):
            news += [f"{self.name(after.mover)} enters.", *pushes]
        return " ".join(news)

    def _pushes(self, state: PushOverState, was: list[int], now: list[int]) -> list[str]:
        """What the mover of `state` did to the other carriers."""
        return [
            ("An empty carrier" if rider == NOBODY else self.name(rider))
            + (" is pushed off!" if new == OFF else f" is pushed to {new}.")
            for rider, old, new in zip(state.riders, was, now, strict=True)
            if rider != state.mover and old != new
        ]
