"""How a round is shown. Each game gives it a skin."""

from collections.abc import Sequence

from randolph_sim.engine.auction import NOBODY
from randolph_sim.engine.game import Game
from randolph_sim.engine.words import plural
from randolph_sim.games._corona import actions as act
from randolph_sim.games._corona import rules as course
from randolph_sim.games._corona.greedy import GRADES
from randolph_sim.games._corona.layout import A_DIE
from randolph_sim.games._corona.position import NONE, SQUARES
from randolph_sim.games._corona.rules import CoronaState
from randolph_sim.games._corona.ui import art, reasons
from randolph_sim.games._corona.ui.view_places import Places, best_of, showing_best
from randolph_sim.games._corona.ui.view_touches import Touches, keypad_of
from randolph_sim.games._corona.ui.view_words import Words, bet, listed
from randolph_sim.scene import pieces
from randolph_sim.scene.scene import Move, Scene, Sprite
from randolph_sim.scene.svg import Point, Svg, group, join, polar, text
from randolph_sim.scene.theme import GOLD, PAPER, SERIF, WHITE, Livery
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

RED_PLANET = "#d8332a"
SOFT = "#d9d2c2"
WAITING_RADIUS = 23
CORNER = 50
PLACING_MS, MOVING_MS, SHOWING_MS, INTERVAL_MS = 250, 650, 1100, 3000


class CoronaView(View[CoronaState]):
    same_for_all = True
    skin: art.Skin
    dense = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.words = Words(self.skin, self.name)

    def livery(self, side: int) -> Livery:
        return art.SEAT_LIVERIES[side % len(art.SEAT_LIVERIES)]

    def draw(self, state: CoronaState, seat: int, recent: Sequence[Step[CoronaState]]) -> Scene:
        places = Places(state)
        caption = art.fitted(self.words.rules_in_brief(state.rules), 0, 19, SOFT)
        sprites = [
            Sprite("round", CORNER, CORNER, self._round(state)),
            Sprite("clock", art.WIDTH - CORNER, CORNER, self._clock(state)),
            Sprite("hub", art.MIDDLE, art.MIDDLE, self._hub(state, places)),
            Sprite("banner", art.MIDDLE, art.BANNER_Y, self._banner(state)),
            Sprite("desk", 0, 0, self._desk(state)),
            Sprite("caption", art.MIDDLE, art.CAPTION_Y, caption),
            *self._prizes(state, places),
            *self._moons(state, places),
            *self._dice(state, places),
        ]
        return Scene(art.WIDTH, art.HEIGHT, self.skin.backdrop(), sprites, self._description(state, places))

    def _description(self, state: CoronaState, places: Places) -> str:
        layout, skin, position = state.layout, self.skin, places.position
        prizes = [f"{value} on {star}" for star, value in zip(layout.planets, state.rules.planets, strict=False)]
        parts: dict[str, Sequence[object]] = {
            f"{skin.piece}s on": sorted((position.stars or layout.moons)[moon] for moon in places.moons),
            f"{skin.prize}s of": prizes,
            "the red planet on": [] if layout.favourite == NONE else [layout.favourite],
            "free dice": sorted(position.free_dice()),
            "dice placed": [f"{die} on {star}" for star, die in position.loaded()],
            "scored so far": [position.score] if position.line else [],
        }
        told = "".join(f" {name.capitalize()} {listed(items)}." for name, items in parts.items() if items)
        return f"{self.game.info.title}. {self.words.banner(state)[1]}.{told}"

    def _round(self, state: CoronaState) -> Svg:
        game, number = state.game, state.rounds + (state.phase < course.INTERVAL)
        title = "Problem" if game.trainer else "Turn" if game.relaxed else "Round"
        count = f"{number}/{game.problems}" if game.trainer else str(number)
        return join([text(title, -38, -28, 19, SOFT, "start"), text(count, -38, 4, 30, PAPER, "start")])

    def seconds_left(self, state: CoronaState) -> int | None:
        return state.auction.seconds_left if state.phase == course.BIDDING and state.auction.terms.timed else None

    def _clock(self, state: CoronaState) -> Svg:
        if self.seconds_left(state) is not None:
            return self.skin.draw_clock(state.auction)
        if not state.game.trainer:
            return join(
                [text("To win", 38, -28, 19, SOFT, "end"), text(str(state.game.target), 38, 4, 30, PAPER, "end")]
            )
        if not state.start.stars:
            return Svg()
        dots = "●" * (state.grade + 1) + "○" * (len(GRADES) - state.grade - 1)
        return join([text(GRADES[state.grade].title(), 38, -28, 19, SOFT, "end"), text(dots, 38, 0, 20, GOLD, "end")])

    def _hub(self, state: CoronaState, places: Places) -> Svg:
        if state.is_terminal():
            return self._winners(state)
        if not places.moving:
            title = text(self.game.info.title, 0, 0, 36, GOLD, font_family=SERIF, font_style="italic")
            return Svg() if state.layout.dice else title
        best = text(f"Best {best_of(state).score}", 0, 56, 26, GOLD) if state.phase >= course.INTERVAL else Svg()
        if state.prover == NOBODY and not showing_best(state):
            return join([text("No bid", 0, -8, 40, PAPER), best])
        owner = "Solver" if showing_best(state) else self.name(state.prover)
        aim = Svg() if state.game.relaxed else text(f"of {state.auction.bid}", 0, 56, 26, GOLD)
        return join([text(owner, 0, -58, 22, SOFT), text(str(places.position.score), 0, 0, 70, PAPER), best or aim])

    def _winners(self, state: CoronaState) -> Svg:
        if state.game.trainer:
            outcome = "Passed" if state.winners else "Not yet"
            return join([text(outcome, 0, -20, 40, GOLD), text(f"{state.scores[0]} of {state.par}", 0, 30, 26, PAPER)])
        shown = state.winners[:3]
        tokens = [
            group(pieces.token(self.livery(seat), 26), x=56 * (n - (len(shown) - 1) / 2), y=-34)
            for n, seat in enumerate(shown)
        ]
        words = f"{self.name(shown[0])} wins" if len(shown) == 1 else "A shared win" if shown else "Stopped"
        return join([*tokens, art.fitted(words, 26, 30, GOLD, 180)])

    def _banner(self, state: CoronaState) -> Svg:
        seat, words = self.words.banner(state)
        if (left := self.seconds_left(state)) is not None:  # a reason may lie over the clock
            words = f"{words} · {left} s"
        line = art.fitted(words, 0, 28, PAPER, art.WIDTH - 110)
        if seat == NOBODY:
            return line
        return join([line, *(group(pieces.token(self.livery(seat), 15), x=x) for x in (-272, 272))])

    def _desk(self, state: CoronaState) -> Svg:
        if state.phase in (course.BIDDING, course.BETTING):
            return keypad_of(state, state.player).sockets()
        if state.phase == course.LAST_CALL:
            return text("Last call for challenges", art.MIDDLE, art.DESK_TOP + art.DESK_HEIGHT / 2, 24, SOFT)
        return Svg()

    def _rack(self, state: CoronaState) -> tuple[list[Point], list[Point]]:
        """Where the prizes and the moons wait to be set out."""
        rules = state.rules
        prizes = len(rules.planets_in_play()) + rules.favourite
        pitch = min(art.PITCH, (art.WIDTH - 36) / rules.moons)
        return art.row(prizes, art.UPPER_ROW, 84), art.row(rules.moons, art.LOWER_ROW, pitch)

    def _prizes(self, state: CoronaState, places: Places) -> list[Sprite]:
        layout, rack, position = state.layout, self._rack(state)[0], places.position
        sprites = []
        for index, value in enumerate(state.rules.planets_in_play()):
            if index < len(layout.planets):
                star = layout.planets[index]
                picture = self.skin.draw_prize(value, star * art.SECTOR)
                sprites.append(Sprite(f"prize {index}", *art.at(art.SEATS, star), picture))
            else:
                sprites.append(
                    Sprite(f"prize {index}", *rack[index], group(self.skin.draw_prize(value, 0), scale=0.85))
                )
        if state.rules.scoring == SQUARES:
            for star in sorted({move[2] for move in position.line}):
                total = sum(gain for move, gain in zip(position.line, position.gains, strict=True) if move[2] == star)
                sprites.append(Sprite(f"total {star}", *art.at(art.SEATS, star), art.badge(str(total), 27)))
        if state.rules.favourite:
            star = layout.favourite
            place = rack[-1] if star == NONE else polar(31, star * art.SECTOR + 48, *art.at(art.SEATS, star))
            sprites.append(Sprite("favourite", *place, art.badge("×2", 18, RED_PLANET, WHITE)))
        return sprites

    def _moons(self, state: CoronaState, places: Places) -> list[Sprite]:
        position, sprites, via = places.position, [], []
        if position.line:
            star, steps = position.line[-1][0], art.stride(position.moving, position.line[-1])
            sprites.append(Sprite("trail", 0, 0, art.trail(star, steps)))
            via = art.passed(star, steps)
        gains, rack = dict(zip(position.moved, position.gains, strict=True)), self._rack(state)[1]
        for moon in range(state.rules.moons):
            if moon in places.moons:
                place, radius = places.moons[moon]
                label = str(gains[moon]) if moon in gains and position.scoring != SQUARES else ""
                picture = self.skin.draw_piece(radius, position.carried[moon] if moon in gains else None, label)
                way = via if position.moved[-1:] == [moon] else []
                sprites.append(Sprite(f"moon {moon}", *place, picture, via=way, fades=True))
            elif not position.stars:
                radius = min(WAITING_RADIUS, (rack[1][0] - rack[0][0]) / 2 - 1) if len(rack) > 1 else WAITING_RADIUS
                sprites.append(Sprite(f"moon {moon}", *rack[moon], self.skin.draw_piece(radius, None, "")))
        return sprites

    def _dice(self, state: CoronaState, places: Places) -> list[Sprite]:
        position, sprites = places.position, []
        for index, place in places.dice.items():
            face, moon = state.layout.dice[index], position.carried.index(index) if index in position.carried else NONE
            picture = self.skin.draw_die(index, face, places.side)
            if moon in position.moved:
                gain = text(f"+{position.gains[position.moved.index(moon)]}", 0, 58, min(26, places.side / 2), GOLD)
                picture = join([group(picture, opacity=0.55), gain])
            elif moon != NONE:
                place, radius = places.moons[moon]
                picture = self.skin.draw_die(index, face, radius * 1.45)
            elif position.stars and position.all_placed:
                picture = group(picture, opacity=0.2)
            sprites.append(Sprite(f"die {index}", *place, picture, entrance="roll"))
        return sprites

    def moves(self, state: CoronaState, seat: int) -> list[Move]:
        return Touches(self.skin, state, seat).moves()

    def prompt(self, state: CoronaState, seat: int) -> str:
        return self.words.prompt(state, seat)

    def why_not(self, state: CoronaState, seat: int, touch: Touch) -> str:
        return reasons.why_not(self.skin, state, seat, touch)

    def narrate(self, step: Step[CoronaState]) -> str:
        return self.words.narrate(step)

    def narrate_time_out(self, step: Step[CoronaState]) -> str:
        return self.words.narrate(step, self.out_of_time(step))

    def describe(self, state: CoronaState, action: int) -> str:
        return self.words.describe(action)

    def standing(self, state: CoronaState, seat: int) -> str:
        score = state.scores[seat]
        if state.game.trainer and state.rounds:
            return f"{score} of {state.par}"
        doing = self._doing(state, seat)
        return f"{score} · {doing}" if doing else plural(score, "point")

    def _doing(self, state: CoronaState, seat: int) -> str:
        if state.phase >= course.INTERVAL:
            change = state.changes[seat]
            return f"{'gained' if change > 0 else 'lost'} {abs(change)}" if change else ""
        if state.stakes[seat]:
            return bet(state.stakes[seat])
        if seat == state.auction.leader:
            return f"bids {state.auction.bid}"
        if seat in state.challengers:
            return "challenges"
        if seat == state.barred:
            return "sits out"
        return "passed" if state.phase == course.BIDDING and seat not in state.auction.speakers else ""

    def actor(self, state: CoronaState) -> int:
        if state.phase == course.SETTING:
            return state.dealer
        return NOBODY if state.phase == course.INTERVAL else state.player

    def runs_on(self, step: Step[CoronaState]) -> bool:
        """The throws for the deal are one step, the scattering another, and the dice a third."""
        after = step.after
        if after.phase == course.SETTING:
            return bool(after.layout.dice) or after.layout.wants(after.rules) != A_DIE
        return after.phase in (course.CUTTING, course.DRAWING)

    def pause_ms(self, step: Step[CoronaState]) -> int:
        phase, action = step.after.phase, step.event.action
        if phase == course.INTERVAL:
            return INTERVAL_MS
        if phase == course.SHOWING:
            return SHOWING_MS
        return MOVING_MS if action in act.MOVE or phase < course.SETTING or phase == course.BETTING else PLACING_MS

    def verdict(self, state: CoronaState) -> str:
        if state.game.trainer:
            outcome = "The test is passed." if state.winners else "To pass takes nine tenths."
            return f"You scored {state.scores[0]} of a possible {state.par}. {outcome}"
        return super().verdict(state)
