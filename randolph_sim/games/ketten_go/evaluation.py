"""The final score as it looks now: which stones will live, and which rings they will reach and join."""

from __future__ import annotations

from typing import Final

from randolph_sim.games.ketten_go.goban import Goban
from randolph_sim.games.ketten_go.rules import NOWHERE, KettenGoState

POINT: Final = 100  # estimates are in hundredths of a point
SAFE: Final = 100
# A group's chance in a hundred of living, by its room in half points
HEALTH: Final = [4, 6, 8, 14, 22, 32, 42, 52, 62, 70, 78, 85, 91, 96]
DOOMED: Final = 25
MOST_DEATHS: Final = 2
REACH: Final = 3  # how far from its stones a colour holds ground
# A chain's score is counted three times over, in shares that add up to a point.
AS_IT_STANDS: Final = 20
WITH_OWN_GROUND: Final = 55
WITH_DISPUTED_GROUND: Final = 25
DEAD_STONE: Final = 90  # less than a prisoner, so that it is worth taking
GROUND: Final = 15  # scores nothing, but stones live and join in it
LIBERTY: Final = 8
ENOUGH_LIBERTIES: Final = 4


class Group:
    """Chains that should be able to join, with the empty points that are nearer to them than to the enemy."""

    def __init__(self, colour: int, stones: int, health: int, strength: int) -> None:
        self.colour = colour
        self.stones = stones
        self.health = health
        self.strength = strength


class Survey:
    """The board shared out by distance, supposing that the `dead` stones will be captured."""

    def __init__(self, state: KettenGoState, dead: int) -> None:
        goban, empty = state.goban(), state.empty()
        self.state = state
        self.dead = dead
        black, white = state.stones[0], state.stones[1]
        self.living = [black & ~dead, white & ~dead]
        black, white = self.living[0], self.living[1]
        free = empty | dead
        for _ in range(REACH):
            near_black, near_white = goban.beside(black) & free, goban.beside(white) & free
            free ^= near_black | near_white
            black |= near_black & ~near_white
            white |= near_white & ~near_black
            if not free:
                break
        dead_black, dead_white = state.stones[0] & dead, state.stones[1] & dead
        self.areas = [black & ~dead_black | dead_white, white & ~dead_white | dead_black]
        self.disputed = empty & ~(black | white | free)
        self.weak: list[Group] = []
        self.worth = [self._appraise(0), self._appraise(1)]

    def lead(self, colour: int, ground: int) -> int:
        more_ground = self.areas[colour].bit_count() - self.areas[1 - colour].bit_count()
        return self.worth[colour] - self.worth[1 - colour] + ground * more_ground

    def _appraise(self, colour: int) -> int:
        state, goban = self.state, self.state.goban()
        stones, area, rings = self.living[colour], self.areas[colour], state.rings
        scores = state.game.chain_scores
        linked = area | _links(goban, stones, state.empty())
        room = (area ^ stones) & ~_false_eyes(goban, self.living[1 - colour])
        likely, left = 0, stones
        while left:
            group = goban.flood(left & -left, linked)
            left &= ~group
            likely += scores[(group & area & rings).bit_count()]
            if (group & room).bit_count() * 2 < len(HEALTH):
                self._examine(colour, group & stones, group & room, group)
        hoped, reach = 0, area | self.disputed
        left = rings & reach
        while left:
            joined = goban.flood(left & -left, reach) & left
            left ^= joined
            hoped += scores[joined.bit_count()]
        captives = (state.stones[1 - colour] & self.dead).bit_count()
        return WITH_OWN_GROUND * likely + WITH_DISPUTED_GROUND * hoped + DEAD_STONE * captives

    def _examine(self, colour: int, stones: int, room: int, group: int) -> None:
        goban = self.state.goban()
        halves = 2 * room.bit_count() + (goban.beside(stones) & self.disputed).bit_count()
        inside = stones | self.areas[colour] & group
        exposed = goban.beside(goban.everywhere ^ inside)
        eyes, left = 0, room
        while left:
            space = goban.flood(left & -left, room)
            left ^= space
            if not space & exposed:
                eyes += 1
        if eyes < 2 and halves < len(HEALTH):
            liberties = (goban.beside(stones) & self.state.empty()).bit_count()
            self.weak.append(Group(colour, stones, HEALTH[halves], halves + liberties))

    def dying(self, mover: int) -> Group | None:
        """The weakest group, with the others of its colour that are doomed. The mover wins an even race."""
        weakest: Group | None = None
        for group in self.weak:
            if weakest is None or _rank(group, mover) < _rank(weakest, mover):
                weakest = group
        if weakest is None:
            return None
        stones = weakest.stones
        for group in self.weak:
            if group.colour == weakest.colour and group.health <= DOOMED:
                stones |= group.stones
        return Group(weakest.colour, stones, weakest.health, weakest.strength)


def _rank(group: Group, mover: int) -> int:
    return 2 * group.strength + (1 if group.colour == mover else 0)


def _links(goban: Goban, stones: int, empty: int) -> int:
    """Points of diagonals and bamboo joints, where either of two moves would connect."""
    stride = goban.stride
    left, right = empty & stones << 1, empty & stones >> 1
    above, below = empty & (stones & goban.upper) << stride, empty & stones >> stride
    across, down = left & right, above & below
    falling = left & below & (right & above) >> (stride - 1)
    rising = right & below & (left & above) >> (stride + 1)
    return falling | rising | across & across >> stride | down & down >> 1


def _false_eyes(goban: Goban, enemy: int) -> int:
    """Points with two enemy stones on their diagonals, or one at the edge."""
    stride = goban.stride
    left, right = enemy << 1 & goban.everywhere, enemy >> 1 & goban.everywhere
    one, both = left | right, left & right
    above, below = (one & goban.upper) << stride, one >> stride
    return above & below | (both & goban.upper) << stride | both >> stride | (above | below) & goban.edge


def true_eyes(state: KettenGoState, colour: int) -> int:
    goban, empty = state.goban(), state.empty()
    walled = empty & ~goban.beside(goban.everywhere ^ state.stones[colour])
    return walled & ~_false_eyes(goban, state.stones[1 - colour])


def lost_in_atari(state: KettenGoState) -> int:
    """The stones that the mover can take at once, and those of its own that cannot run."""
    goban, mover = state.goban(), state.player
    ko = 0 if state.ko == NOWHERE else goban.bits[state.ko]
    taken = 0
    threatened: list[int] = []
    for head in state.heads:
        liberties = state.liberties[head]
        if not liberties & (liberties - 1):
            if state.board[head] == mover:
                threatened.append(head)
            elif liberties != ko:
                taken |= state.members[head]
    lost = taken
    for head in threatened:
        if not goban.beside(state.members[head]) & taken:
            way_out = state.liberties[head]
            chain = goban.flood(way_out, state.stones[mover] | way_out)
            if (goban.beside(chain) & state.empty() & ~way_out).bit_count() < (2 if chain & ~goban.edge else 3):
                lost |= state.members[head]
    return lost


def likely_survey(state: KettenGoState) -> Survey:
    """Without the stones that are more likely to die than to live."""
    survey = Survey(state, lost_in_atari(state))
    while True:
        dying = survey.dying(state.player)
        if dying is None or 2 * dying.health > SAFE:
            return survey
        survey = Survey(state, survey.dead | dying.stones)


def estimate(state: KettenGoState, ground: int) -> int:
    """The mover's final lead, komi aside, with each point of the board that a colour holds worth `ground`."""
    mover = state.player
    survey = Survey(state, lost_in_atari(state))
    total, share = 0, SAFE
    for _ in range(MOST_DEATHS):
        dying = survey.dying(mover)
        if dying is None:
            break
        lives = share * dying.health // SAFE
        total += lives * survey.lead(mover, ground)
        share -= lives
        survey = Survey(state, survey.dead | dying.stones)
    total = (total + share * survey.lead(mover, ground)) // SAFE
    for head in state.heads:
        count, liberties = state.rings_on(head), state.liberties[head].bit_count()
        if state.members[head] & survey.dead:
            worth = LIBERTY * liberties // 4
        else:
            worth = AS_IT_STANDS * state.game.chain_scores[count] - LIBERTY * max(0, ENOUGH_LIBERTIES - liberties)
        total += worth if state.board[head] == mover else -worth
    return total + POINT * (state.prisoners[mover] - state.prisoners[1 - mover])
