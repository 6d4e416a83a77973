"""The moves that a Go player would look at first."""

from __future__ import annotations

from typing import Final

from randolph_sim.games.ketten_go.evaluation import true_eyes
from randolph_sim.games.ketten_go.rules import NOWHERE, KettenGoState

POINT_CODES: Final = 512


def _is_self_atari(state: KettenGoState, point: int) -> bool:
    """Whether a stone would capture nothing, and leave its own chain with one liberty."""
    goban = state.goban()
    liberties = goban.around[point] & state.empty()
    for neighbour in goban.neighbours[point]:
        head = state.head[neighbour]
        if state.board[neighbour] == state.player:
            liberties |= state.liberties[head] ^ goban.bits[point]
        elif head != NOWHERE and state.liberties[head] == goban.bits[point]:
            return False
    return liberties.bit_count() < 2


def candidates(state: KettenGoState, most: int, to_collect: int) -> list[tuple[int, int]]:
    """Legal stones with their weights, the most urgent first. An eye is filled only for the sake of rings."""
    goban, mover, empty = state.goban(), state.player, state.empty()
    own, enemy = state.stones[mover], state.stones[1 - mover]
    urgent = pressing = joining = cutting = own_liberties = enemy_liberties = ringed = chaining = roomy = 0
    for head in state.heads:
        liberties = state.liberties[head]
        count = liberties.bit_count()
        if count == 1:
            urgent |= liberties
        elif count == 2:
            pressing |= liberties
        if state.board[head] != mover:
            cutting |= enemy_liberties & liberties
            enemy_liberties |= liberties
            continue
        joining |= own_liberties & liberties
        own_liberties |= liberties
        if count > 2:
            roomy |= liberties
        if state.members[head] & state.rings:
            chaining |= ringed & liberties
            ringed |= liberties
    rings = state.rings & empty
    eyes = true_eyes(state, mover) & ~(rings | chaining | urgent | to_collect)
    near_own, near_enemy = goban.beside(own_liberties), goban.beside(enemy_liberties)
    frontier = (own_liberties | near_own) & (enemy_liberties | near_enemy)
    local = 0 if state.last == NOWHERE else goban.around[state.last]
    local |= goban.beside(local & empty)
    features = [
        (urgent, 14),
        (rings, 10),
        (chaining | to_collect, 5),
        (pressing, 4),
        (joining & (enemy_liberties | near_enemy), 4),
        (cutting, 4),
        (local, 5),
        (frontier, 3),
        (own_liberties & enemy_liberties, 3),
        (goban.beside(rings), 2),
    ]
    allowed = empty & ~eyes
    if goban.points > 4 * most and own | enemy:
        # A wide board has too many quiet points to weigh.
        lively = allowed & (urgent | rings | to_collect | pressing | joining | cutting | local | frontier)
        allowed = lively if lively.bit_count() >= most else allowed
    weights = [1 if line == 1 else 4 if line == 2 else 5 for line in goban.lines]
    for mask, weight in features:
        for point in goban.listed(mask & allowed):
            weights[point] += weight
    coded: list[int] = []
    for point in goban.listed(allowed):
        weight, bit = weights[point], goban.bits[point]
        if not bit & roomy and (goban.around[point] & empty).bit_count() < 2:
            if not state.is_legal(point):
                continue
            if _is_self_atari(state, point):
                weight = 1 + weight // 6
        coded.append(weight * POINT_CODES + point)
    coded.sort(reverse=True)
    return [(code % POINT_CODES, code // POINT_CODES) for code in coded[:most]]
