"""How Gute Nachbarn is shown, clicked and told."""

from collections.abc import Sequence
from itertools import pairwise

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.words import in_words, plural
from randolph_sim.games.gute_nachbarn.board import (
    BLACK,
    EMPTY,
    HOLES,
    KIND_NAMES,
    KINDS,
    NAMES,
    NEIGHBOURS,
    WOOD,
    stone_name,
    stones_beside,
)
from randolph_sim.games.gute_nachbarn.rules import LOT, TAKE, NachbarnState
from randolph_sim.games.gute_nachbarn.ui import art
from randolph_sim.scene import pieces
from randolph_sim.scene.scene import Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Point, Svg, arrow, group, join, stroke, text, through
from randolph_sim.scene.theme import INK, Livery
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

BETWEEN_ROUNDS_MS = 3500
MOVE_MS = 550


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


class NachbarnView(View[NachbarnState]):
    same_for_all = True

    def livery(self, side: int) -> Livery:
        return art.NEIGHBOURS[side % len(art.NEIGHBOURS)]

    def draw(self, state: NachbarnState, seat: int, recent: Sequence[Step[NachbarnState]]) -> Scene:
        players = self.game.players
        lit = [state.player] if state.player >= 0 else state.winners
        sprites = [
            Sprite("trail", 0, 0, self._trail(state)),
            *(
                Sprite(f"lit-{n}", art.house_middle(other, players), 0, art.lit_house(players))
                for n, other in enumerate(lit)
            ),
            *(Sprite(f"score-{other}", 0, 0, self._tally(state, other)) for other in range(players)),
            *self._stones(state),
            Sprite("wood", *art.centre(state.wood), art.wooden_piece()),
            *self._signs(state),
        ]
        stones = ", ".join(stone_name(state.board, hole) for hole in range(HOLES) if state.board[hole] < KINDS)
        holdings = " ".join(f"{self.name(other)} has {self._holding(state, other)}." for other in range(players))
        description = (
            f"Gute Nachbarn. The wooden piece is on {NAMES[state.wood]}. {holdings} Stones: {stones or 'none'}."
        )
        return Scene(art.WIDTH, art.HEIGHT, art.backdrop(players), sprites, description)

    def _taker(self, state: NachbarnState, turn: int) -> int:
        return (state.starter + turn) % self.game.players

    def _holding(self, state: NachbarnState, seat: int) -> str:
        counts = state.taken[seat * KINDS : (seat + 1) * KINDS]
        return ", ".join(f"{count} {KIND_NAMES[kind]}" for kind, count in enumerate(counts) if count) or "nothing"

    def _stones(self, state: NachbarnState) -> list[Sprite]:
        """A stone's id is its kind and number, so that it glides to its taker's house, and back for the next deal."""
        ids = {hole: f"stone-{kind}-{state.layout[:hole].count(kind)}" for hole, kind in enumerate(state.layout)}
        sprites = [
            Sprite(ids[hole], *art.centre(hole), art.stone(kind))
            for hole, kind in enumerate(state.board)
            if kind < WOOD
        ]
        piled: list[tuple[int, int]] = []
        for turn, hole in enumerate(state.trail):
            seat, kind = self._taker(state, turn), state.layout[hole]
            place = art.shelved(seat, self.game.players, kind, piled.count((seat, kind)))
            piled.append((seat, kind))
            sprites.append(Sprite(ids[hole], *place, art.small_stone(kind)))
        return sprites

    def _trail(self, state: NachbarnState) -> Svg:
        """The wooden piece's way so far, and who made each of the latest steps."""
        holes = [state.layout.index(WOOD), *state.trail]
        steps = list(pairwise(art.centre(hole) for hole in holes))
        old = max(0, len(steps) - self.game.players)
        dashes = "".join(through([_between(*step, 0.36), _between(*step, 0.64)]) for step in steps[:old])
        marks = [stroke(dashes, art.CREAM, 5)] if dashes else []
        for turn, (start, end) in list(enumerate(steps))[old:]:
            token = pieces.token(self.livery(self._taker(state, turn)), 14)
            tip = _between(start, end, 0.56 if turn == len(steps) - 1 else 0.78)
            marks += [arrow(start, tip, art.CREAM, 5), group(token, x=start[0], y=start[1])]
        return join(marks)

    def _tally(self, state: NachbarnState, seat: int) -> Svg:
        players, points = self.game.players, state.points()
        middle, line = art.house_middle(seat, players), art.GROUND - 21
        parts = [
            text(str(count), art.column(seat, players, kind), art.SILL + 17, 19)
            for kind, count in enumerate(state.taken[seat * KINDS : (seat + 1) * KINDS])
            if count
        ]
        if players == 2:
            return join([*parts, text(plural(points[seat], "point"), middle, line, 25)])
        neighbour, edge = (seat + 1) % players, art.house_width(players) / 2 - 6
        own, lent = points[seat], points[neighbour]
        size = 19 if players == 4 else 22
        parts += [
            text(f"{own}+{lent}", middle + edge - 20, line, size - 2, "#5d5043", "end"),
            group(pieces.token(self.livery(neighbour), 8.5), x=middle + edge - 9, y=line),
            text(str(own + lent), middle - edge, line, size + 6 - 4 * (own + lent > 99), INK, "start"),
        ]
        return join(parts)

    def _signs(self, state: NachbarnState) -> list[Sprite]:
        if not state.target:
            return []
        signs = [
            Sprite("round", 56, 44, art.sign("Round", str(max(1, state.match.rounds + (state.player >= 0))))),
            Sprite("target", art.WIDTH - 56, 44, art.sign("Play to", str(state.target))),
        ]
        if state.player == CHANCE and state.match.rounds:
            scores, totals = state.scores(), state.match.totals
            lines = [f"{self.name(seat)} +{score}, now {totals[seat]}" for seat, score in enumerate(scores)]
            signs.append(
                Sprite("result", *art.MIDDLE, art.banner(f"Round {state.match.rounds} is over", lines), entrance="pop")
            )
        return signs

    def moves(self, state: NachbarnState, seat: int) -> list[Move]:
        moves = []
        for hole in state.actions_of(seat):
            gain = state.gain(hole)
            label = f"Take the {stone_name(state.board, hole)} for {plural(gain, 'point')}"
            moves.append(Move(hole, [Spot(NAMES[hole], *art.centre(hole), art.PITCH / 2, label, art.offer(gain))]))
        return moves

    def prompt(self, state: NachbarnState, seat: int) -> str:
        if self.game.players > 2:
            return f"Take a ringed stone. {self.name((seat + 1) % self.game.players)} is next, and scores for you too."
        take = "Take a stone beside the wooden piece."
        black_beside = any(state.board[hole] == BLACK for hole in stones_beside(state.board, state.wood))
        return f"{take} The first move may not take black." if state.black_is_barred() and black_beside else take

    def why_not(self, state: NachbarnState, seat: int, touch: Touch) -> str:
        hole = touch.nearest({hole: art.centre(hole) for hole in range(HOLES)}, art.PITCH * 0.6)
        if hole is None:
            in_house = touch.sprite.startswith("stone")
            return "A stone in a house stays there. Take one from the board." if in_house else ""
        if hole == state.wood:
            return "Touch a stone beside the wooden piece, and the piece moves into its hole by itself."
        if state.board[hole] == EMPTY:
            return "That hole is empty. The wooden piece moves only by taking a stone."
        if hole not in NEIGHBOURS[state.wood]:
            return "That stone is too far away. You may take only one that touches the wooden piece."
        if state.board[hole] == BLACK and state.black_is_barred():
            return "With two players, the first move of a round may not take a black stone."
        return ""

    def standing(self, state: NachbarnState, seat: int) -> str:
        score, total = state.scores()[seat], state.match.totals[seat]
        if state.target:
            return f"{total} + {score} this round" if state.player >= 0 else f"{total} of {state.target}"
        if self.game.players == 2:
            return plural(score, "point")
        own = state.points()[seat]
        return f"{own} + {score - own} = {score}"

    def describe(self, state: NachbarnState, action: int) -> str:
        return f"the {stone_name(state.board, action)}"

    def pause_ms(self, step: Step[NachbarnState]) -> int:
        if step.event.player == CHANCE:
            return 0 if step.after.player == CHANCE else MOVE_MS
        return BETWEEN_ROUNDS_MS if step.after.player == CHANCE else MOVE_MS

    def verdict(self, state: NachbarnState) -> str:
        names, best = [self.name(seat) for seat in state.winners], max(state.match.totals)
        what = "the match " if state.target else ""
        result = f"{names[0]} wins" if len(names) == 1 else f"{in_words(names)} tie"
        why = "" if state.target else " The wooden piece is stranded."
        return f"{result} {what}with {plural(best, 'point')}.{why}"

    def narrate(self, step: Step[NachbarnState]) -> str:
        before, action, after = step.before, step.event.action, step.after
        if action in LOT:
            return f"The lot falls on {self.name(after.starter)}."
        if action not in TAKE:
            if after.player >= 0:
                return f"The stones are dealt. {self.name(after.player)} begins."
            walled_in = not after.dealt
            return "Only black stones touch the wooden piece, so they are dealt again." if walled_in else ""
        line = f"{self.name(before.player)} takes the {stone_name(before.board, action)} (+{before.gain(action)})."
        if after.player >= 0:
            return line
        scores = ", ".join(f"{self.name(seat)} {score}" for seat, score in enumerate(after.scores()))
        return f"{line} The round is over: {scores}."
