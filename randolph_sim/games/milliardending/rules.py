"""The rules of Milliardending, for one, two or many. The chapter lists the rulings that are not in the magazine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.auction import (
    AUCTION_MEANING,
    NOBODY,
    PASS,
    TICK_MS,
    WAIT,
    Auction,
    Terms,
    add_bids,
    auction_bounds,
)
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import CHANCE, NO_ACTION, Game, State, Timer
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.options import Choice, Switch, Text, Whole
from randolph_sim.engine.work import finish
from randolph_sim.games.milliardending.distances import best_line
from randolph_sim.games.milliardending.problems import ANY_GRADE, GRADES, PROBLEMS, Problem, graded
from randolph_sim.games.milliardending.tiles import LAYOUTS, TRAY, layout_name, read_tray
from randolph_sim.native import mypyc_attr

HIGHEST_BID: Final = 40
OWN_PROBLEM: Final = LAYOUTS

ACTIONS: Final = Actions()
BID: Final = add_bids(ACTIONS, HIGHEST_BID)
TAKE_OVER: Final = ACTIONS.one("do it myself")
DOUBT: Final = ACTIONS.one("doubt")
GIVE_UP: Final = ACTIONS.one("give up")
SHOW_BEST: Final = ACTIONS.one("show the best")
GO_ON: Final = ACTIONS.one("go on")
SHOW_NEXT: Final = ACTIONS.one("best move")  # chance's only outcome while the board plays the best solution
SLIDE: Final = ACTIONS.many("slide {}", [TRAY.name(cell) for cell in range(TRAY.size)])  # from that cell
DEAL: Final = ACTIONS.many("deal {}", [*[layout_name(layout) for layout in range(LAYOUTS)], "own problem"])

DEALING: Final = 0
BIDDING: Final = 1
OPENING: Final = 2  # the opener must name a number, because nobody else has
ANSWERING: Final = 3
SLIDING: Final = 4
RESTING: Final = 5  # between rounds, when the best solution can be asked for
SHOWING: Final = 6

QUIET_SECONDS: Final = 20
TURN_SECONDS: Final = 90  # for an answer, a forced declaration or a demonstration
TIMERS_A_ROUND: Final = 8 * (HIGHEST_BID + 1)

GRADE: Final = Choice(
    "grade",
    "Grade of the problems",
    dict(zip([ANY_GRADE, *GRADES], ["Any", "Gentle", "Fair", "Tricky", "Hard", "Fiendish"], strict=True)),
)
TILES: Final = Text("tiles", "Your own first problem, as in +++/+.+/+++", read_tray)
CLOCK: Final = Switch("clock", "Play against the clock", True)
SECONDS: Final = Whole("seconds", "Seconds to think", 180, 5, 900)
TARGET: Final = Whole("target", "Points to win", 9, 1, 99)
REDOUBLE: Final = Switch("redouble", "Every lower number doubles the points again", True)
OFFER_BEST: Final = Switch("offer_best", "Offer the best solution after each round", True)
MAX_SLIDES: Final = Whole("max_slides", "Limit of moves in solitaire", 200, 1, 10_000)

INFO: Final = Info(
    slug="milliardending",
    title="Milliardending",
    players=[1, 2, 3, 4, 5, 6],
    variants=[
        Variant("solitaire", "Solitaire trainer", [1], {"grade": "gentle", "clock": False}),
        Variant("duel", "Duel for two", [2]),
        Variant("auction", "Auction for three or more", [3, 4, 5, 6]),
    ],
    returns="Alone: the fewest moves possible over the moves made, or 0 if unsolved. "
    "Otherwise the winner gets +1 and the others share -1.",
    endings={
        "perfect": "Solved in the fewest moves possible.",
        "solved": "Solved, though there is a shorter way.",
        "given-up": "The problem was given up, or its time ran out.",
        "points": "They were first to the winning score.",
        CAPPED: "The problem was not solved within the limit of moves.",
    },
    options=[GRADE, TILES, CLOCK, SECONDS, TARGET, REDOUBLE, OFFER_BEST, MAX_SLIDES],
)


@mypyc_attr(allow_interpreted_subclasses=True)
class Milliardending(Game):
    def __init__(self, setup: Setup) -> None:
        clock = CLOCK.of(setup)
        super().__init__(setup, ACTIONS, WAIT if clock and setup.players > 1 else NO_ACTION)
        self.playback = SHOW_NEXT
        self.clock = clock
        self.seconds = SECONDS.of(setup)
        self.target = TARGET.of(setup)
        self.redouble = REDOUBLE.of(setup)
        self.offer_best = OFFER_BEST.of(setup)
        self.max_slides = MAX_SLIDES.of(setup)
        self.tiles = TILES.of(setup)
        self.deals = [(DEAL.action(layout), 1) for layout in graded(GRADE.of(setup))]
        self.terms = Terms(1, HIGHEST_BID, False, clock, self.seconds, QUIET_SECONDS)
        self.own: Problem | None = None

    def problem(self, number: int) -> Problem:
        if number != OWN_PROBLEM:
            return PROBLEMS[number]
        if self.own is None:
            tray = read_tray(self.tiles)
            stored = [each for each in PROBLEMS if each.tray.signs == tray.signs and each.tray.cells == tray.cells]
            self.own = stored[0] if stored else Problem(self.tiles, tray, finish(best_line(tray)))
        return self.own

    def new_state(self) -> MilliardendingState:
        return MilliardendingState(self)


class MilliardendingState(State[Milliardending]):
    def __init__(self, game: Milliardending) -> None:
        super().__init__(game, CHANCE)
        self.phase = DEALING
        self.scores = [0] * game.players
        self.rounds = 0  # problems dealt
        self.number = 0  # of the problem
        self.tray = PROBLEMS[0].tray
        self.auction: Auction | None = None
        self.declarer = NOBODY
        self.rival = NOBODY  # who has the four answers
        self.declared = 0
        self.stake = 1
        self.prover = NOBODY
        self.slides = 0
        self.shown = 0  # moves of the best solution
        self.solved = False

    @property
    def problem(self) -> Problem:
        return self.game.problem(self.number)

    @property
    def alone(self) -> bool:
        return self.game.players == 1

    @property
    def opener(self) -> int:
        return (self.rounds - 1) % self.game.players

    def returns(self) -> list[float]:
        if self.alone:
            return [self.problem.fewest / self.slides if self.winners else 0.0]
        return super().returns()

    def is_interval(self) -> bool:
        return self.phase == RESTING

    def tick_ms(self) -> int:
        return TICK_MS if self.phase == BIDDING and self.game.clock else 0

    def timer(self) -> Timer | None:
        if not self.game.clock or self.player < 0:
            return None
        key = self.rounds * TIMERS_A_ROUND + 8 * self.declared + self.phase
        if self.phase == SLIDING:
            return Timer(self.player, self.game.seconds if self.alone else TURN_SECONDS, GIVE_UP, key)
        if self.phase == ANSWERING:
            return Timer(self.player, TURN_SECONDS, PASS, key)
        return Timer(self.player, TURN_SECONDS, BID.of(HIGHEST_BID), key) if self.phase == OPENING else None

    def is_legal(self, action: int) -> bool:
        if self.auction is not None:
            return self.auction.allows(self.player, action)
        return action in self.legal_actions()

    def doubled(self) -> int:
        """The stake after one more lower number."""
        return 2 * self.stake if self.game.redouble else 2

    def _actions(self, seat: int) -> list[int]:
        if self.auction is not None:
            return self.auction.actions(seat)
        if self.phase == OPENING:
            return BID.between(1, HIGHEST_BID)
        if self.phase == ANSWERING:
            return [PASS, *BID.between(1, self.declared - 1), TAKE_OVER, DOUBT]
        if self.phase == SLIDING:
            return [GIVE_UP, *[SLIDE.action(cell) for cell in self.tray.movable()]]
        return [SHOW_BEST, GO_ON]

    def _outcomes(self) -> list[tuple[int, int]]:
        if self.phase == SHOWING:
            return [(SHOW_NEXT, 1)]
        return [(DEAL.action(OWN_PROBLEM), 1)] if self.game.tiles and self.rounds == 0 else self.game.deals.copy()

    def _apply(self, action: int) -> None:
        if self.phase == DEALING:
            self._deal(DEAL.part(action))
        elif self.phase == OPENING:
            self._hear(self._fresh_auction().after([self.player], [action]))
        elif self.phase == BIDDING:
            self._close_window([self.player], [action])
        elif self.phase == ANSWERING:
            self._answer(action)
        elif self.phase == SLIDING:
            self._slide(action)
        elif action == SHOW_BEST:
            self.phase, self.player, self.tray = SHOWING, CHANCE, self.problem.tray
        elif action == SHOW_NEXT:
            self.tray = self.tray.after(self.problem.line[self.shown])
            self.shown += 1
            if self.shown == self.problem.fewest:
                self._go_on()
        else:
            self._go_on()

    def _deal(self, number: int) -> None:
        self.number, self.rounds = number, self.rounds + 1
        self.tray = self.problem.tray
        self.declarer = self.rival = self.prover = NOBODY
        self.declared = self.slides = self.shown = 0
        self.stake, self.solved = 1, False
        if self.alone:
            self.phase, self.player, self.prover = SLIDING, 0, 0
        elif self.game.clock:
            self._hear(self._fresh_auction())
        else:
            self.phase, self.player = OPENING, self.opener

    def _fresh_auction(self) -> Auction:
        players = self.game.players
        return Auction(self.game.terms, [(self.opener + place) % players for place in range(players)])

    def _close_window(self, seats: list[int], choices: list[int]) -> None:
        assert self.auction is not None
        self._hear(self.auction.after(seats, choices))

    def _hear(self, auction: Auction) -> None:
        self.declarer, self.declared, self.rival = auction.leader, auction.bid, auction.runner_up
        # Between two, the first number is answered at once.
        if not auction.closed and (self.game.players > 2 or auction.leader == NOBODY):
            self.phase, self.auction = BIDDING, auction
            auction.call(self)
            return
        self.auction = None
        if auction.leader == NOBODY:
            self.phase, self.player = OPENING, self.opener
            return
        if self.rival == NOBODY:
            self.rival = (self.declarer + 1) % self.game.players
        self.phase, self.player = ANSWERING, self.rival

    def _answer(self, action: int) -> None:
        if action == PASS:
            self._score(self.declarer, 1)
        elif action in BID:
            self.declarer, self.rival = self.rival, self.declarer
            self.declared, self.stake, self.player = BID.number(action), self.doubled(), self.rival
        else:
            self.prover = self.rival if action == TAKE_OVER else self.declarer
            self.phase, self.player = SLIDING, self.prover

    def _slide(self, action: int) -> None:
        if action != GIVE_UP:
            self.tray = self.tray.after(SLIDE.part(action))
            self.slides += 1
            self.solved = self.tray.solved()
            if not self.solved and self.slides < (self.game.max_slides if self.alone else self.declared):
                return
        if self.alone:
            self._rest()
        elif self.solved == (self.prover == self.declarer):
            self._score(self.declarer, 2)
        else:
            self._score(self.rival, 1)

    def _score(self, seat: int, points: int) -> None:
        self.scores[seat] += points * self.stake
        self._rest()

    def _rest(self) -> None:
        seen_already = self.solved and self.slides == self.problem.fewest
        if self.game.offer_best and self.problem.line and not (self.alone and seen_already):
            self.phase, self.player = RESTING, 0
        else:
            self._go_on()

    def _go_on(self) -> None:
        self.phase, self.player = DEALING, CHANCE
        if self.solved and self.alone:
            self._finish("perfect" if self.slides == self.problem.fewest else "solved", [0])
        elif self.alone:
            self._finish(CAPPED if self.slides == self.game.max_slides else "given-up", [])
        elif max(self.scores) >= self.game.target:
            self._finish("points", [self.scores.index(max(self.scores))])

    def _copy(self) -> MilliardendingState:
        """Every bot gets a copy at every tick."""
        twin = MilliardendingState(self.game)
        twin.phase, twin.scores, twin.rounds = self.phase, self.scores.copy(), self.rounds
        twin.number, twin.tray, twin.auction = self.number, self.tray, self.auction
        twin.declarer, twin.rival, twin.declared, twin.stake = self.declarer, self.rival, self.declared, self.stake
        twin.prover, twin.slides, twin.shown, twin.solved = self.prover, self.slides, self.shown, self.solved
        return twin

    def _features(self) -> dict[str, list[int]]:
        return {
            "cells": self.tray.cells.copy(),
            "signs": self.tray.signs.copy(),
            "scores": self.scores,
            "round": [self.rounds, self.phase, self.prover, self.slides, self.shown, int(self.solved)],
            "wager": [self.declarer, self.rival, self.declared, self.stake],
            "auction": (self.auction or self._fresh_auction()).features(self.game.players),
        }

    def _bounds(self) -> Bounds:
        rules, players, seat = self.game, self.game.players, (NOBODY, self.game.players - 1)
        stake = 1 if self.alone else 2 ** (HIGHEST_BID - 1) if rules.redouble else 2
        rounds = 1 if self.alone else players * (rules.target - 1) + 1
        slides = rules.max_slides if self.alone else HIGHEST_BID
        shown = max([problem.fewest for problem in [*PROBLEMS, rules.problem(OWN_PROBLEM if rules.tiles else 0)]])
        bids = HIGHEST_BID if players > 2 and rules.clock else 0  # that can each prolong an auction
        return {
            "cells": [(0, TRAY.size - 1)],
            "signs": [FLAG],
            "scores": [(0, 0 if self.alone else rules.target - 1 + 2 * stake)],
            "round": [(0, rounds), (DEALING, SHOWING), seat, (0, slides), (0, shown), FLAG],
            "wager": [seat, seat, (0, HIGHEST_BID), (1, stake)],
            "auction": auction_bounds(players, HIGHEST_BID, rules.seconds + QUIET_SECONDS * (bids + 1)),
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "cells": "The tile on each of the 3 × 3 cells, row by row from the top left: 0 to 2 blue, 3 and 4 white, "
            "5 to 7 red, 8 the gap.",
            "signs": "For each tile, 0 if it slides straight and 1 if diagonally.",
            "scores": "Each seat's points.",
            "round": "Problems dealt, the phase (0 dealing, 1 bidding, 2 opening, 3 answering, 4 sliding, 5 resting, "
            "6 showing), the seat that must prove its number (-1 none), slides made, moves of the best solution "
            "shown, and 1 once solved.",
            "wager": "The declarer and the rival who answers (-1 none), the number of moves declared, and the stake.",
            "auction": AUCTION_MEANING,
        }
