"""What stays the same all through a game, and the options and endings that both games have."""

from __future__ import annotations

from typing import Any, Final

from randolph_sim.engine.auction import WAIT, Auction, Terms
from randolph_sim.engine.game import NO_ACTION, Game
from randolph_sim.engine.info import CAPPED, WIN_OR_LOSE, Setup
from randolph_sim.engine.options import Choice, Option, Switch, Text, Whole
from randolph_sim.games._corona.actions import ACTIONS, MOST_POINTS, SHOW_MOVE
from randolph_sim.games._corona.greedy import GRADES
from randolph_sim.games._corona.layout import Format, empty_layout, given, read_dice, read_moons, read_planets
from randolph_sim.games._corona.position import PLANETS, group_score
from randolph_sim.native import mypyc_attr

TRAINER: Final = "trainer"
RISING: Final = "rising"
ANY_NUMBER: Final = 1_000_000  # of showings: more than a record has room for
TABLE: Final = list(range(2, 21))

REACHED: Final = "target"
GRADUATED: Final = "passed"
FELL_SHORT: Final = "fell short"
ENDINGS: Final = {
    REACHED: "The target has been reached.",
    GRADUATED: "The test is passed, with nine tenths of the best scores or more.",
    FELL_SHORT: "The test is not passed: that takes nine tenths of the best scores.",
    CAPPED: "The game stopped at its limit of rounds.",
}
RETURNS: Final = f"{WIN_OR_LOSE} In the trainer, passing gives +1 and falling short 0."

CLOCK: Final = Switch("clock", "Against the clock", True)
TARGET: Final = Whole("target", "Points to win", 200, 10, MOST_POINTS)
MAX_ROUNDS: Final = Whole("max_rounds", "Most rounds", 100, 1, 1000)
SHOWINGS: Final = Whole("showings", "Times that the best solution can be played out", 3, 1, ANY_NUMBER)
LEVEL: Final = Choice(
    "level", "Trainer: difficulty", dict(zip([RISING, *GRADES], ["Rising", "Easy", "Medium", "Hard"], strict=True))
)
PROBLEMS: Final = Whole("problems", "Trainer: problems", 6, 1, 100)


def common_options(moons: str, planets: str) -> list[Option[Any]]:
    return [
        CLOCK,
        TARGET,
        MAX_ROUNDS,
        SHOWINGS,
        LEVEL,
        PROBLEMS,
        Text("moons", f"First round: {moons}, as in 0,0,3,5,7,8,11", read_moons),
        Text("planets", f"First round: {planets}, as in 1:5,4:5,6:10,9:10", read_planets),
        Text("dice", "First round: dice, as in 1,2,3,4,5,6,6", read_dice),
    ]


def ceiling(rules: Format) -> int:
    """The score if every moon could gather on the best star."""
    worth = max(rules.planets) if rules.scoring == PLANETS else 1
    return group_score(rules.scoring, min(rules.moons, rules.dice)) * worth * (2 if rules.favourite else 1)


@mypyc_attr(allow_interpreted_subclasses=True)
class CoronaGame(Game):
    """Each game changes the settings that it does not share, and gives the `terms` of its auction."""

    def __init__(self, setup: Setup, rules: Format, relaxed: bool) -> None:
        options = setup.options
        self.timed = CLOCK.of(setup) and not relaxed
        super().__init__(setup, ACTIONS, WAIT if self.timed else NO_ACTION)
        self.playback = SHOW_MOVE
        self.rules = rules
        self.first_rules, self.first_layout = given(rules, options)
        self.position_given = bool(options["moons"] or options["planets"] or options["dice"])
        self.relaxed = relaxed  # no bids: each seat in turn plays on from the last position
        self.trainer = setup.variant == TRAINER
        self.target = TARGET.of(setup)
        self.max_rounds = MAX_ROUNDS.of(setup)
        self.showings = SHOWINGS.of(setup)
        self.problems = PROBLEMS.of(setup)
        self.cuts = False  # whether the first dealer is thrown for
        self.dice_first = False  # whether every die is placed before any moon moves
        self.proof_timed = False  # whether the bidder has as long to move as the auction had
        self.penalties = False  # a failed bidder sits out; so does a dealer who gets no bid, who is paid for it
        self.bidder_pays = False
        self.dealers_choice = False
        self.dealers_limit = MOST_POINTS  # the highest bid that the dealer's choices may allow
        self.equal_turns = False  # whether the game goes on until all have dealt equally often
        self.bid_step = 1
        self.zeros = [0] * setup.players
        self.blank = empty_layout().position(rules)
        self.no_auction = Auction(Terms(1, 1, timed=False), [])

    def terms(self, rules: Format) -> Terms:
        raise NotImplementedError

    def grade(self, solved: int) -> int:
        """Of the trainer's next problem."""
        level = LEVEL.of(self)
        return solved * len(GRADES) // self.problems if level == RISING else GRADES.index(level)
