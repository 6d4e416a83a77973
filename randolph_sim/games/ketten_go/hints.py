"""Why a hinted move is worth playing, in a Go player's words."""

from __future__ import annotations

from randolph_sim.engine.words import plural
from randolph_sim.games.ketten_go.endgame import points_to_collect
from randolph_sim.games.ketten_go.rules import BLACK, KettenGoState


def reason_for(state: KettenGoState, action: int) -> str:
    game, mover = state.game, state.player
    if state.rings_left:
        aim = "You play the first stone, so you want rings that one chain can gather"
        if mover != BLACK:
            aim = "Black plays the first stone, so you want rings that one chain cannot gather"
        return f"Lay a ring on {game.goban.names[game.point_of(action)]}. {aim}."
    if action == game.passing:
        if state.passes and state.lead(mover) > 0:
            return f"Pass: that ends the game, and you win by {state.lead(mover):g}."
        return "Pass: no stone seems to gain anything, and one that is captured costs a point."
    deeds = _deeds(state, action)
    return f"Play {game.goban.names[action]}: it {' and '.join(deeds[:2]) if deeds else _quiet_aim(state, action)}."


def _deeds(state: KettenGoState, point: int) -> list[str]:
    goban, mover, then = state.goban(), state.player, state.after(point)
    touched = [head for head in state.heads if state.liberties[head] & goban.bits[point]]
    own = [head for head in touched if state.board[head] == mover]
    enemy = [head for head in touched if state.board[head] != mover and then.board[head] == 1 - mover]
    captured = then.prisoners[mover] - state.prisoners[mover]
    gain = then.score(mover) - state.score(mover) - captured
    rings = then.rings_on(then.head[point])
    deeds: list[str] = []
    if captured:
        deeds.append(f"captures {plural(captured, 'stone')}")
    if gain and rings > 1:
        deeds.append(f"makes a chain of {rings} rings, worth {rings * rings}")
    elif gain:
        deeds.append("takes a ring")
    escapes = then.liberties[then.head[point]].bit_count() > 1
    if escapes and any(state.liberties[head] == goban.bits[point] for head in own):
        deeds.append("saves stones that were down to their last liberty")
    if any(then.liberties[head].bit_count() == 1 for head in enemy):
        deeds.append("leaves enemy stones with one liberty")
    if len(own) > 1 and not gain:
        deeds.append("connects your chains")
    if len(enemy) > 1:
        deeds.append("keeps enemy chains apart")
    return deeds


def _quiet_aim(state: KettenGoState, point: int) -> str:
    goban = state.goban()
    if points_to_collect(state) & goban.bits[point]:
        return "works towards points in your own ground, which count only once they are collected"
    if goban.around[point] & state.stones[1 - state.player]:
        return "takes a liberty from the enemy, and stands in their way"
    free = goban.listed(state.rings & state.empty())
    if free:
        nearest = min(free, key=lambda ring: goban.distance(point, ring))
        return f"gains ground, with an eye on the ring at {goban.names[nearest]}"
    return "makes room for your stones to live in"
