"""Where to go and where to put a marble, for a seat that has made up its mind about what the question marks hold."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.rng import Rng, shuffle
from randolph_sim.engine.work import Work
from randolph_sim.games.les_mabouls.house import House
from randolph_sim.games.les_mabouls.rules import (
    BELLY_HOLDS,
    COLOURS,
    FILLING,
    GO,
    GOAL,
    NONE,
    ROOM_HOLDS,
    LesMaboulsState,
    is_bare,
)

# Worths, in points
OWN: Final = 100
RIVAL: Final = 20
RIVAL_PER_STORED: Final = 8
THREAT: Final = 150  # more for the marble of a rival who is about to win, if it is taken in this turn
HOSTAGE: Final = 150  # and more again if it is still inside when the turn ends
MARGIN: Final = 2  # a rival is about to win who needs at most this many moves more than a turn has
DOOR: Final = 12  # between a walk's end and the nearest marble that it still wants
PATIENCE: Final = 12  # a gain loses one part in this many for each move that it is put off


def wanted(state: LesMaboulsState, seat: int) -> int:
    """How many more of its own marbles the seat must swallow."""
    return max(0, GOAL - state.stored[seat] - state.bellies[seat].count(seat))


def rooms_with(holes: list[int], colour: int) -> list[int]:
    return [hole // ROOM_HOLDS for hole, held in enumerate(holes) if held == colour]


def nearest(house: House, room: int, others: list[int]) -> int:
    doors = house.distance[room]
    return min([doors[other] for other in others]) if others else 0


class Walk:
    """A few moves ahead. Marbles that would be put back on the way are left out."""

    def __init__(self, holes: list[int], passable: list[bool], room: int, wants: int) -> None:
        self.holes = holes
        self.passable = passable
        self.room = room
        self.wants = wants
        self.taken: list[int] = []
        self.worth = 0

    def after(self, hole: int, worth: int, own: bool) -> Walk:
        room = hole // ROOM_HOLDS
        longer = Walk(self.holes.copy(), self.passable.copy(), room, max(0, self.wants - int(own)))
        longer.holes[hole] = NONE
        longer.passable[room] = is_bare(longer.holes, room)
        longer.taken, longer.worth = [*self.taken, hole], worth
        return longer


def _worths(state: LesMaboulsState, depth: int, defends: bool) -> list[list[int]]:
    """By move ahead, then by colour."""
    seat, players, calls = state.mover, state.game.players, state.game.calls
    left = BELLY_HOLDS - len(state.visited) if state.phase == FILLING else calls - state.calls
    worths = [[OWN * (colour == seat) for colour in range(len(COLOURS))] for _ in range(depth)]
    may_win = moves_to_win(state, seat) <= left
    for rival in range(players):
        if rival == seat or not wanted(state, rival):
            continue
        # Only the next seat is checked: if everyone checked the leader, four players would hardly ever finish.
        watched = defends and not may_win and rival == (seat + 1) % players
        threatens = watched and moves_to_win(state, rival) <= calls + MARGIN
        for move in range(depth):
            worths[move][rival] = (RIVAL + RIVAL_PER_STORED * (GOAL - wanted(state, rival))) // (players - 1)
            if threatens and move < left:
                worths[move][rival] += THREAT + HOSTAGE * (move >= left - BELLY_HOLDS)
    return worths


def _best_hole(holes: list[int], room: int, worths: list[int]) -> int:
    best = NONE
    for hole in range(room * ROOM_HOLDS, (room + 1) * ROOM_HOLDS):
        if holes[hole] != NONE and (best == NONE or worths[holes[hole]] > worths[holes[best]]):
            best = hole
    return best


def best_walk(state: LesMaboulsState, depth: int, width: int, defends: bool, rng: Rng) -> Work[list[int]]:
    """The mover's next few actions, by a beam search that keeps `width` walks."""
    seat, house, worths = state.mover, state.game.house, _worths(state, depth, defends)
    unvisited = [room for room in house.neighbours[state.game.corners[seat]] if room not in state.visited]
    first_moves = len(unvisited) if state.phase == FILLING else 0
    offered = state.holes if state.phase == FILLING else state.game.on_offer(state.holes, seat)
    walks = [Walk(offered, state.passable(seat), state.rooms[seat], wanted(state, seat))]
    for move in range(depth):
        sated = [0 if colour == seat else worth for colour, worth in enumerate(worths[move])]
        steps: list[tuple[int, int, int, int]] = []
        for index, walk in enumerate(walks):
            if index % 8 == 0:
                yield
            values, own = (worths[move], rooms_with(walk.holes, seat)) if walk.wants else (sated, [])
            if move < first_moves:
                rooms = [room for room in unvisited if room not in [hole // ROOM_HOLDS for hole in walk.taken]]
            else:
                rooms = house.reach(walk.room, walk.passable)
            for room in rooms:
                hole = _best_hole(walk.holes, room, values)
                worth = walk.worth + values[walk.holes[hole]] * (PATIENCE - move) // PATIENCE
                elsewhere = [other for other in own if other != room]
                steps.append((worth - DOOR * nearest(house, room, elsewhere), worth, index, hole))
        if not steps:
            break
        if move == 0:
            shuffle(rng, steps)
        steps.sort(key=lambda step: -step[0])
        walks = [
            walks[index].after(hole, worth, walks[index].holes[hole] == seat) for _, worth, index, hole in steps[:width]
        ]
    return [GO.action(hole) for hole in walks[0].taken]


def nuisance(state: LesMaboulsState, seat: int, colour: int, room: int) -> int:
    """How much the seat gains by putting a marble in a room."""
    house = state.game.house
    doors = house.distance[room]
    if colour < state.game.players:  # a rival's: far from them and from their others, and where it can be retaken
        alike = rooms_with(state.holes, colour)
        return 3 * doors[state.rooms[colour]] + 4 * nearest(house, room, alike) - doors[state.rooms[seat]]
    rivals = [place for other, place in enumerate(state.rooms) if other != seat]
    lead = doors[state.rooms[seat]] - nearest(house, room, rivals)
    return lead * (3 if is_bare(state.holes, room) else 1)  # a bare room is a short cut, so close the rivals'


def moves_to_win(state: LesMaboulsState, seat: int) -> int:
    """A rough count, for a seat that always makes for the nearest of its marbles and never miscalls."""
    belly, wants = state.bellies[seat], wanted(state, seat)
    if wants == 0:
        places = [place for place, colour in enumerate(belly) if colour == seat]
        return places[GOAL - state.stored[seat] - 1] + 1
    room, own, moves = state.rooms[seat], rooms_with(state.holes, seat), BELLY_HOLDS
    distance = state.game.house.distance
    for _ in range(wants):
        if not own:
            moves += BELLY_HOLDS  # it is in a rival's question mark, or in the hand
            continue
        trips = [(distance[room][other] or 2, other) for other in own]  # a second marble means going out and in
        doors, room = min(trips)
        own.remove(room)
        moves += doors
    return moves
