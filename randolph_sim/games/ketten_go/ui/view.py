"""How Ketten Go is shown, clicked and told."""

from collections.abc import Sequence
from itertools import pairwise

from randolph_sim.engine.graph import route, search
from randolph_sim.engine.words import plural
from randolph_sim.games.ketten_go.rules import BLACK, COLOURS, EMPTY, NOWHERE, WHITE, KettenGo, KettenGoState
from randolph_sim.games.ketten_go.ui import art
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import circle
from randolph_sim.scene.theme import Livery
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

WIDEST_ON_A_PHONE = 7
PASS = Button("pass", "Pass")
BY_LOT = Button("by-lot", "Choose for me", primary=True)


def working(state: KettenGoState, colour: int) -> str:
    """A score as its sum."""
    chains = state.chains(colour)
    terms = [f"{count}²" for count in chains if count > 1]
    terms += [plural(chains.count(1), "ring")] * (1 in chains)
    terms += [f"{state.prisoners[colour]} taken"] * bool(state.prisoners[colour])
    terms += [f"{state.game.komi:g} komi"] * bool(colour == WHITE and state.game.komi)
    return " + ".join(terms).replace("+ -", "− ")


def links(state: KettenGoState) -> list[tuple[int, int]]:
    """Pairs of neighbouring stones, on short ways between the rings of each chain."""
    goban = state.goban()
    pairs: list[tuple[int, int]] = []
    for head in state.heads:
        rings = goban.listed(state.members[head] & state.rings)
        joined = rings[:1]
        chain = (
            [[near for near in beside if state.head[near] == head] for beside in goban.neighbours] if rings[1:] else []
        )
        while not set(rings) <= set(joined):
            came_from = search(chain, joined)
            point = next(point for point in came_from if point in rings and point not in joined)
            way = route(came_from, point)[::-1]
            pairs += pairwise(way)
            joined += way[:-1]
    return pairs


class KettenGoView(View[KettenGoState]):
    same_for_all = True

    def __init__(self, game: KettenGo) -> None:
        super().__init__(game)
        self.dense = game.goban.size > WIDEST_ON_A_PHONE

    def livery(self, side: int) -> Livery:
        return art.LIVERIES[side]

    def draw(self, state: KettenGoState, seat: int, recent: Sequence[Step[KettenGoState]]) -> Scene:
        goban = state.goban()
        size, span, last = goban.size, art.gap(goban.size), self._last_point(state, recent)
        sprites = [
            Sprite(f"{COLOURS[colour]}-{point}", *art.centre(point, size), art.stone(colour, span), fades=True)
            for point, colour in enumerate(state.board)
            if colour != EMPTY
        ]
        if pairs := links(state):
            ends = [(art.centre(one, size), art.centre(other, size)) for one, other in pairs]
            sprites.append(Sprite("chains", 0, 0, art.thread(ends, span)))
        for point in goban.listed(state.rings):
            colour = state.board[point]
            ring = art.ring(span) if colour == EMPTY else art.ring(span, state.rings_on(state.head[point]), colour)
            sprites.append(Sprite(f"ring-{point}", *art.centre(point, size), ring, entrance="pop"))
        for point in goban.listed(state.empty() & ~recent[-1].before.empty()) if recent else []:
            if point != state.ko:
                sprites.append(Sprite(f"taken-{point}", *art.centre(point, size), art.captured(span)))
        if state.ko != NOWHERE:
            sprites.append(Sprite("ko", *art.centre(state.ko, size), art.ko(span)))
        if last != NOWHERE:
            sprites.append(Sprite(f"last-{last}", *art.centre(last, size), art.last_move(span), entrance="pop"))
        for colour in (BLACK, WHITE):
            to_move = state.player == colour
            sum_ = (
                f"{plural(state.rings_left, 'ring')} to lay" if state.rings_left and to_move else working(state, colour)
            )
            panel = art.panel(colour, state.score(colour), sum_, to_move, state.passes > int(to_move))
            sprites.append(Sprite(f"score-{colour}", 0, 0, panel))
        focus = art.focus_on(last, size) if self.dense and last != NOWHERE else None
        return Scene(art.WIDTH, art.HEIGHT, art.board(size), sprites, self._in_words(state), focus)

    def _last_point(self, state: KettenGoState, recent: Sequence[Step[KettenGoState]]) -> int:
        if recent and recent[-1].before.rings_left:
            return state.game.point_of(recent[-1].event.action)
        return state.last

    def _in_words(self, state: KettenGoState) -> str:
        goban = state.goban()
        masks = {"Rings": state.rings, "Black": state.stones[BLACK], "White": state.stones[WHITE]}
        lists = [
            f"{name}: {', '.join(goban.names[p] for p in goban.listed(mask)) or 'none'}."
            for name, mask in masks.items()
        ]
        return " ".join([f"Ketten Go, {goban.size} by {goban.size}.", *lists])

    def moves(self, state: KettenGoState, seat: int) -> list[Move]:
        game, goban, moves = state.game, state.goban(), []
        span = art.gap(goban.size)
        dot = circle(0, 0, span / 16, art.LINE)
        for action in state.actions_of(seat):
            if action == game.passing:
                moves.append(Move(action, [PASS._replace(label="Pass and end the game") if state.passes else PASS]))
                continue
            point = game.point_of(action)
            name = goban.names[point]
            label = (
                f"Lay a ring on {name}"
                if state.rings_left
                else name + ", a ring" * bool(state.rings & goban.bits[point])
            )
            moves.append(Move(action, [Spot(name, *art.centre(point, goban.size), round(span / 2, 1), label, dot)]))
            if state.rings_left and (goban.lines[point] > 1 or not goban.everywhere & ~goban.edge & ~state.rings):
                moves.append(Move(action, [BY_LOT]))
        return moves

    def prompt(self, state: KettenGoState, seat: int) -> str:
        if state.rings_left:
            return f"Touch a point to lay a ring ({state.rings_left} to go). Rings belong to nobody yet."
        if state.passes:
            lead = state.lead(seat)
            result = f"you win by {lead:g}" if lead > 0 else f"you lose by {-lead:g}" if lead else "it is a draw"
            return f"{self.name(1 - seat)} has passed. Play on, or pass too and {result}."
        endangered = [h for h in state.heads if state.board[h] == seat and state.liberties[h].bit_count() == 1]
        if endangered:
            largest = max(endangered, key=lambda head: state.members[head].bit_count())
            return f"Touch a point to play. Your chain at {state.goban().names[largest]} has one liberty left."
        return "Touch a point to play a stone. Take rings, and join them."

    def why_not(self, state: KettenGoState, seat: int, touch: Touch) -> str:
        goban = state.goban()
        points = {point: art.centre(point, goban.size) for point in range(goban.points)}
        point = touch.nearest(points, art.gap(goban.size) * 0.7)
        if point is None or state.is_legal(state.game.ring_on.action(point) if state.rings_left else point):
            return ""
        if state.rings_left:
            return "That point has a ring already. The stones come once all the rings are laid."
        if state.board[point] == seat:
            return "A stone never moves. Put a new one on an empty point."
        if state.board[point] != EMPTY:
            return "That point is taken. To capture a chain, fill every empty point next to it."
        if point == state.ko:
            return "That is a ko: you may not capture the single stone straight back. Play elsewhere first."
        return "Your stone would capture nothing, and its chain would have no liberty: no empty point next to it."

    def standing(self, state: KettenGoState, seat: int) -> str:
        score = state.score(seat)
        return f"{score:g} {'point' if score == 1 else 'points'}"

    def verdict(self, state: KettenGoState) -> str:
        if state.winners:
            winner = state.winners[0]
            return f"{self.name(winner)} wins, {state.score(winner):g} to {state.score(1 - winner):g}."
        return f"A draw, at {state.score(BLACK):g} each." if state.passes == 2 else super().verdict(state)

    def describe(self, state: KettenGoState, action: int) -> str:
        if action == state.game.passing:
            return "a pass"
        return f"a {'ring' if state.rings_left else 'stone'} on {state.goban().names[state.game.point_of(action)]}"

    def narrate(self, step: Step[KettenGoState]) -> str:
        before, after, colour, action = step.before, step.after, step.event.player, step.event.action
        who = self.name(colour)
        if action == before.game.passing:
            return f"{who} passes."
        name = before.goban().names[before.game.point_of(action)]
        if before.rings_left:
            return f"{who} lays a ring on {name}."
        taken = after.prisoners[colour] - before.prisoners[colour]
        line = f"{who} plays {name}" + f" and captures {plural(taken, 'stone')}" * bool(taken)
        if after.chains(colour) == before.chains(colour):
            return f"{line}."
        rings = after.rings_on(after.head[action])
        return f"{line}: a ring." if rings == 1 else f"{line}: a chain of {rings} rings, worth {rings * rings}."
