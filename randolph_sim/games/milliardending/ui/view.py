"""Milliardending on the screen. The border of coins takes the declarations and counts the moves."""

from collections.abc import Sequence

from randolph_sim.engine.auction import NOBODY, PASS, WAIT
from randolph_sim.engine.game import CHANCE, Game
from randolph_sim.engine.words import plural
from randolph_sim.games.milliardending.rules import (
    ANSWERING,
    BID,
    BIDDING,
    DEALING,
    DOUBT,
    GIVE_UP,
    GO_ON,
    OPENING,
    RESTING,
    SHOW_BEST,
    SHOW_NEXT,
    SHOWING,
    SLIDE,
    SLIDING,
    TAKE_OVER,
    MilliardendingState,
)
from randolph_sim.games.milliardending.tiles import COLOURS, CROSS, GAP, TRAY, Tray
from randolph_sim.games.milliardending.ui import art
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.theme import LIVERIES, WHITE, Livery
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

# Red and blue are the tiles' colours, so no seat has them.
SEATS = [
    LIVERIES[4],
    LIVERIES[3],
    Livery("Pink", "#d6578f", "#85254f", WHITE, "disc"),
    Livery("Black", "#3a3632", "#000000", WHITE, "triangle"),
    LIVERIES[5],
    LIVERIES[2],
]
WAYS = ["up", "up and right", "right", "down and right", "down", "down and left", "left", "up and left"]
URGENT_SECONDS = 5
CELLS = {cell: art.cell_at(cell) for cell in range(TRAY.size)}
COINS = {number: art.coin_at(number) for number in range(1, art.COINS + 1)}


def _kind(tray: Tray, cell: int) -> str:
    tile = tray.cells[cell]
    return f"{['blue', 'white', 'red'][COLOURS[tile]]} {['plus', 'cross'][tray.signs[tile]]}"


def _slide(tray: Tray, cell: int) -> str:
    return f"{_kind(tray, cell)} {WAYS[TRAY.direction(cell, tray.gap)]}"


def _heading(start: int, end: int) -> tuple[int, int]:
    return TRAY.x(end) - TRAY.x(start), TRAY.y(end) - TRAY.y(start)


def _against_slide(tray: Tray, cell: int) -> str:
    if cell == tray.gap:
        return "Touch the tile that is to slide into the gap, and not the gap itself."
    if max(map(abs, _heading(cell, tray.gap))) > 1:
        return "A tile moves just one step, into the gap, and that one is too far away."
    if cell in tray.movable():
        return ""
    if tray.signs[tray.cells[cell]] == CROSS:
        return "A \u00d7 slides only diagonally, and the gap is straight beside that one."
    return "A + slides only up, down or sideways, and the gap is diagonal to that one."


def _points(count: int) -> str:
    return plural(count, "point")


class MilliardendingView(View[MilliardendingState]):
    same_for_all = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.dense = game.players > 1  # bids are made on the coins

    def livery(self, side: int) -> Livery:
        return SEATS[side]

    def draw(self, state: MilliardendingState, seat: int, recent: Sequence[Step[MilliardendingState]]) -> Scene:
        tray, sprites = state.tray, []
        if recent and (recent[-1].event.action == SHOW_NEXT or recent[-1].event.action in SLIDE):
            heading = _heading(tray.gap, recent[-1].before.tray.gap)
            sprites.append(Sprite("trail", *art.cell_at(tray.gap), art.trail(*heading)))
        for tile, colour in enumerate(COLOURS):
            place = art.cell_at(tray.cells.index(tile))
            sprites.append(Sprite(f"tile {tile}", *place, art.tile(colour, tray.signs[tile])))
        sprites += self._markers(state)
        left = self.seconds_left(state)
        urgent = left is not None and left <= URGENT_SECONDS
        caption = self._caption(state)
        sprites.append(Sprite("caption", art.MIDDLE, art.CAPTION_Y, art.caption(caption, urgent)))
        tiles = ", ".join(
            f"{_kind(tray, cell)} on {TRAY.name(cell)}" for cell, tile in enumerate(tray.cells) if tile != GAP
        )
        return Scene(art.SIZE, art.SIZE, art.backdrop(), sprites, f"{caption}. {tiles}.")

    def seconds_left(self, state: MilliardendingState) -> int | None:
        return state.auction.seconds_left if state.auction is not None and state.game.clock else None

    def _markers(self, state: MilliardendingState) -> list[Sprite]:
        markers, fewest = [], state.problem.fewest
        if state.rounds and fewest and (state.alone or state.phase in (RESTING, SHOWING, DEALING)):
            markers.append(Sprite("best", *art.coin_at(fewest), art.best_coin(fewest), entrance="pop"))
        if state.declared:
            coin = art.bid_coin(state.declared, self.livery(state.declarer))
            markers.append(Sprite("bid", *art.coin_at(state.declared), coin, entrance="pop"))
        if count := (state.shown if state.shown or state.phase == SHOWING else state.slides):
            markers.append(Sprite("counter", *art.coin_at(count), art.counter(count), entrance="pop"))
        return markers

    def _caption(self, state: MilliardendingState) -> str:
        problem = state.problem
        if not state.rounds:
            return "Red to the top, blue to the bottom"
        if state.shown or state.phase == SHOWING:
            return f"The best solution: move {state.shown} of {problem.fewest}"
        best = f"best possible {problem.fewest}" if problem.line else "no solution"
        if state.alone:
            return f"{problem.grade.capitalize()} · {plural(state.slides, 'move')} · {best}"
        if state.phase in (RESTING, DEALING):
            return f"Declared {state.declared} · {best}"
        if state.phase == SLIDING:
            return f"{self.name(state.prover)} has {plural(state.declared - state.slides, 'move')} left"
        words = f"{self.name(state.declarer)} says {state.declared}" if state.declared else "How many moves?"
        if (left := self.seconds_left(state)) is not None:
            return f"{words} · {left} s"
        if state.stake > 1:
            return f"{words} · points \u00d7 {state.stake}"
        return f"{words} · going lower doubles" if state.phase == ANSWERING else words

    def moves(self, state: MilliardendingState, seat: int) -> list[Move]:
        actions = [action for action in state.actions_of(seat) if action != WAIT]
        return [Move(action, self._path(state, seat, action)) for action in actions]

    def _path(self, state: MilliardendingState, seat: int, action: int) -> list[Spot | Button]:
        if action in SLIDE:
            cell, tray = SLIDE.part(action), state.tray
            mark = art.slide_mark(*_heading(cell, tray.gap))
            return [Spot(TRAY.name(cell), *art.cell_at(cell), 52, f"Slide the {_slide(tray, cell)}", mark)]
        if action in BID:
            number = BID.number(action)
            place = art.coin_at(number)
            return [Spot(f"coin {number}", *place, 26, f"Declare {number} moves", art.open_coin(number))]
        if action == GIVE_UP:
            question = "Give up this problem?" if state.alone else "Give up, and lose this round?"
            return [Button(self.game.action_name(action), "Give up", confirm=question)]
        last_round = state.alone or max(state.scores) >= state.game.target
        labels = {
            PASS: "No bid" if state.phase == BIDDING else f"Pass (they get {state.stake})",
            TAKE_OVER: "I'll do it",
            DOUBT: "Doubt it",
            SHOW_BEST: "Watch the best solution",
            GO_ON: "Finish" if last_round else "Next problem",
        }
        return [Button(self.game.action_name(action), labels[action], primary=action == GO_ON)]

    def prompt(self, state: MilliardendingState, seat: int) -> str:
        if state.phase == SLIDING:
            limit = "" if state.alone else f" {plural(state.declared - state.slides, 'move')} left."
            return f"Slide a tile: + straight, \u00d7 diagonally.{limit}"
        if state.phase == RESTING:
            return f"{self._result(state)} The best solution has {state.problem.fewest} moves."
        if state.phase == OPENING:
            return "You must open. Touch the number of moves that you need."
        if not state.declared:
            return "Work it out in your head, then touch the number of moves that you need."
        said = f"{self.name(state.declarer)} says {state.declared}."
        if state.phase == BIDDING:
            return f"{said} Touch a lower number, or let it stand."
        return f"{said} Do it or doubt it (you {state.stake}, or they {2 * state.stake}), or go lower."

    def why_not(self, state: MilliardendingState, seat: int, touch: Touch) -> str:
        cell, number = touch.nearest(CELLS, art.TILE_PITCH * 0.71), touch.nearest(COINS, art.COIN_PITCH * 0.6)
        if cell is None and number is None:
            return ""
        if state.phase == RESTING:
            return "This problem is over. Watch its best solution, or go on."
        if state.phase == SLIDING:
            return "The coins only count the moves now." if cell is None else _against_slide(state.tray, cell)
        if number is None:
            return "No tile may be moved until a number has to be proved. Work it out in your head."
        if 0 < state.declared <= number:
            return f"{self.name(state.declarer)} has said {state.declared}, so only a lower number counts."
        return ""

    def _result(self, state: MilliardendingState) -> str:
        if state.prover == NOBODY:
            return f"{self.name(state.rival)} passes."
        if state.alone:
            return f"Solved in {state.slides}." if state.solved else "Not solved."
        return f"{self.name(state.prover)} " + (f"does it in {state.slides}." if state.solved else "fails.")

    def narrate(self, step: Step[MilliardendingState]) -> str:
        before, action, after = step.before, step.event.action, step.after
        if after.rounds > before.rounds:
            return f"Problem {after.problem.name}." if after.alone else f"Round {after.rounds}: {after.problem.name}."
        if after.scores != before.scores:
            return f"{self._result(after)} {self._award(before, after)}"
        if before.phase in (BIDDING, OPENING, ANSWERING):
            return self._bargaining(before, action, after)
        if before.alone and before.phase == SLIDING:
            slid = (
                "" if action == GIVE_UP else f"{after.slides}. {_slide(before.tray, SLIDE.part(action)).capitalize()}."
            )
            return slid if after.phase == SLIDING else f"{slid} {self._result(after)}".strip()
        return "The board plays the best solution." if action == SHOW_BEST else ""

    def narrate_time_out(self, step: Step[MilliardendingState]) -> str:
        if step.before.phase == OPENING:
            return f"{self.out_of_time(step)} That counts as declaring {step.after.declared} moves."
        if (
            step.after.scores != step.before.scores
            and step.after.prover == NOBODY
            and step.event.player == step.after.rival
        ):
            return f"{self.out_of_time(step)} That counts as a pass. {self._award(step.before, step.after)}"
        return super().narrate_time_out(step)

    def _award(self, before: MilliardendingState, after: MilliardendingState) -> str:
        seat = next(seat for seat, score in enumerate(after.scores) if score > before.scores[seat])
        gain = _points(after.scores[seat] - before.scores[seat])
        best = f"The best is {after.problem.fewest}." if after.problem.line else "There is no solution."
        return f"{self.name(seat)} gets {gain}. {best}"

    def _bargaining(self, before: MilliardendingState, action: int, after: MilliardendingState) -> str:
        if after.phase == SLIDING:
            rival = self.name(after.rival)
            return f"{rival} doubts it." if action == DOUBT else f"{rival} will do it in {after.declared}."
        if after.phase == OPENING:
            return f"Nobody has spoken, so {self.name(after.player)} must."
        lines = []
        if after.declared != before.declared:
            stake = f" The points are now \u00d7 {after.stake}." if after.stake > before.stake else ""
            lines.append(f"{self.name(after.declarer)} declares {plural(after.declared, 'move')}.{stake}")
        if before.phase != after.phase == ANSWERING and self.game.players > 2:
            lines.append(f"The bidding is over, and {self.name(after.rival)} must answer.")
        return " ".join(lines)

    def standing(self, state: MilliardendingState, seat: int) -> str:
        if state.alone:
            return plural(state.slides, "move")
        return f"{state.scores[seat]} of {_points(state.game.target)}"

    def pause_ms(self, step: Step[MilliardendingState]) -> int:
        before, after = step.before, step.after
        if after.phase == ANSWERING:
            return 3000
        if (after.scores != before.scores and not after.game.offer_best) or (after.shown and after.phase == DEALING):
            return 2000
        if after.phase in (RESTING, DEALING):
            return 1500 if after.scores != before.scores else 0
        if after.phase in (OPENING, BIDDING):
            return 1500
        return 600 if before.phase == after.phase else 1000

    def describe(self, state: MilliardendingState, action: int) -> str:
        if state.player == CHANCE:
            return super().describe(state, action)
        if action in SLIDE:
            return f"to slide the {_slide(state.tray, SLIDE.part(action))}"
        return f"to declare {BID.number(action)}" if action in BID else super().describe(state, action)

    def verdict(self, state: MilliardendingState) -> str:
        if not state.alone:
            return f"{self.name(state.winners[0])} wins with {_points(max(state.scores))}."
        if state.ending == "perfect":
            return f"Perfect: {state.slides} moves, and it cannot be done in fewer."
        if state.ending == "solved":
            return f"Solved in {state.slides} moves. It can be done in {state.problem.fewest}."
        return super().verdict(state)
