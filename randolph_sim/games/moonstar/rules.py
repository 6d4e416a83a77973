"""Moonstar's base game and its eleven variants. Each variant is a setting of the options, so they combine."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.auction import Terms
from randolph_sim.engine.info import Info, Setup, Variant
from randolph_sim.engine.options import Choice, Switch, Text, Whole
from randolph_sim.errors import OptionError
from randolph_sim.games._corona.actions import MOST_POINTS
from randolph_sim.games._corona.game import ANY_NUMBER, ENDINGS, RETURNS, TABLE, TRAINER, ceiling, common_options
from randolph_sim.games._corona.layout import (
    MOST_DICE,
    MOST_MOONS,
    USUAL_COUNT,
    USUAL_PLANETS,
    Format,
    read_favourite,
    read_values,
)
from randolph_sim.games._corona.position import CHAIN, EITHER_WAY, MORE_MOVES, PLANETS, SQUARES
from randolph_sim.games._corona.rules import Corona
from randolph_sim.native import mypyc_attr

LOWEST_BID: Final = 20
HIGHEST_BID: Final = 70
DEALERS_LIMIT: Final = 140  # the most that any one variant allows; with a challenge it is still short of the target
BIDDER_PAYS: Final = "the bidder loses the bid"
BASE_GAME: Final = Format().features()
# By variant: the sign of the moons less the dice, and that in words.
BALANCES: Final = {
    "more-moons-and-dice": (0, "as many moons as dice"),
    "more-moons": (1, "more moons than dice"),
    "more-dice": (-1, "more dice than moons"),
}

SECONDS: Final = Whole("seconds", "Seconds in the sand timer", 60, 10, 600)
MOON_COUNT: Final = Whole("moon_count", "Moons", USUAL_COUNT, USUAL_COUNT, MOST_MOONS)
DICE_COUNT: Final = Whole("dice_count", "Dice", USUAL_COUNT, USUAL_COUNT, MOST_DICE)
PLANET_VALUES: Final = Text("planet_values", "Planets' values (empty for 10,10,5,5)", read_values)
SCORING: Final = Choice(
    "scoring", "Scoring", {PLANETS: "By the planets", SQUARES: "Groups: 1, 4, 9…", CHAIN: "In a row: 1, 2, 3…"}
)
FAVOURITE_STAR: Final = Switch("favourite_star", "Favourite star", False)
WITH_MORE_MOVES: Final = Switch("more_moves", "More moves", False)
CHALLENGE: Final = Switch("challenge", "Challenges", False)
WAGER: Final = Switch("wager", "Wagers", False)
FAILURE: Final = Choice(
    "failure", "When a bid fails", {"the others gain 10": "The others gain 10", BIDDER_PAYS: "The bidder loses the bid"}
)
BID_LIMIT: Final = Whole(
    "dealers_limit", "Dealer's choice: the highest bid allowed", DEALERS_LIMIT, HIGHEST_BID, MOST_POINTS
)
LOW_BIDS: Final = Switch("low_bids", "Bids from 1 in every variant", False)

INFO: Final = Info(
    slug="moonstar",
    title="Moonstar",
    players=[1, *TABLE],
    default_players=3,
    endings=ENDINGS,
    returns=RETURNS,
    variants=[
        Variant("standard", "The base game", TABLE),
        Variant("more-moons-and-dice", "More moons and dice", TABLE, {"moon_count": 9, "dice_count": 9}),
        Variant("more-moons", "More moons than dice", TABLE, {"moon_count": 10}),
        Variant("more-dice", "More dice than moons", TABLE, {"dice_count": 9}),
        Variant("different-planets", "Different planets", TABLE, {"planet_values": "15,8,6,4,3"}),
        Variant("favourite-star", "Favourite star", TABLE, {"favourite_star": True}),
        Variant("no-planets", "No planets", TABLE, {"scoring": SQUARES, "target": 100}),
        Variant("advanced-scoring", "Advanced scoring", TABLE, {"scoring": CHAIN, "target": 50, "clock": False}),
        Variant("more-moves", "More moves", TABLE, {"more_moves": True}),
        Variant("challenge", "The challenge", TABLE, {"challenge": True}),
        Variant("wager", "The wager", TABLE, {"wager": True}),
        Variant("dealers-choice", "Dealer's choice", TABLE),
        Variant(TRAINER, "Solo trainer", [1], {"clock": False}),
    ],
    options=[
        *common_options("moons", "planets"),
        Text("favourite", "First round: the favourite star", read_favourite),
        SECONDS,
        MOON_COUNT,
        DICE_COUNT,
        PLANET_VALUES,
        SCORING,
        FAVOURITE_STAR,
        WITH_MORE_MOVES,
        CHALLENGE,
        WAGER,
        FAILURE,
        BID_LIMIT,
        LOW_BIDS,
    ],
    rules_version=2,
    older_rules={1: {"showings": ANY_NUMBER, "dealers_limit": MOST_POINTS, "low_bids": True}},
)


def _format(setup: Setup) -> Format:
    rules = Format()
    rules.moons, rules.dice, rules.scoring = MOON_COUNT.of(setup), DICE_COUNT.of(setup), SCORING.of(setup)
    rules.planets = read_values(PLANET_VALUES.of(setup)) or USUAL_PLANETS
    rules.moving = MORE_MOVES if WITH_MORE_MOVES.of(setup) else EITHER_WAY
    rules.favourite = FAVOURITE_STAR.of(setup)
    rules.challenge, rules.wager = CHALLENGE.of(setup), WAGER.of(setup) and setup.players > 1
    return rules


@mypyc_attr(allow_interpreted_subclasses=True)
class Moonstar(Corona):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, _format(setup), False)
        moons, dice = self.rules.moons, self.rules.dice
        if self.variant in BALANCES and BALANCES[self.variant][0] != int(moons > dice) - int(moons < dice):
            needs = BALANCES[self.variant][1]
            raise OptionError(
                "This variant needs {}, but {moons} is {} and {dice} is {}.",
                needs,
                moons,
                dice,
                moons=MOON_COUNT.name,
                dice=DICE_COUNT.name,
            )
        self.cuts = self.dice_first = self.proof_timed = True
        self.penalties = not self.trainer
        self.bidder_pays = FAILURE.of(setup) == BIDDER_PAYS
        self.dealers_choice = self.variant == "dealers-choice"
        self.dealers_limit = BID_LIMIT.of(setup)

    def terms(self, rules: Format) -> Terms:
        low = LOWEST_BID if self._bids_as_base_game(rules) and not self.trainer else 1
        # Advanced scoring has no time limit. As a variant of its own it says so by the option, which can be overruled.
        timed = self.timed and not (self.dealers_choice and rules.scoring == CHAIN)
        return Terms(low, ceiling(rules), timed=timed, seconds=SECONDS.of(self), self_raise=not self.trainer)

    def _bids_as_base_game(self, rules: Format) -> bool:
        if LOW_BIDS.of(self):
            in_order = rules.copy()
            in_order.planets = sorted(rules.planets, reverse=True)
            return in_order.features() == BASE_GAME
        # Without planets, or with poor ones, 20 would often be out of reach.
        return rules.scoring == PLANETS and ceiling(rules) >= HIGHEST_BID
