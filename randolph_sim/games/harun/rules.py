"""Harun: Moonstar's problem with sages, rooms and carpets, and an auction that a slow count of fifteen closes."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.auction import Terms
from randolph_sim.engine.info import Info, Setup, Variant
from randolph_sim.engine.options import Choice, Switch
from randolph_sim.errors import OptionError
from randolph_sim.games._corona.game import ANY_NUMBER, ENDINGS, RETURNS, TABLE, TRAINER, ceiling, common_options
from randolph_sim.games._corona.layout import USUAL_COUNT, Format
from randolph_sim.games._corona.position import CLOCKWISE, EITHER_WAY, ORDER, PLANETS, SQUARES
from randolph_sim.games._corona.rules import Corona
from randolph_sim.native import mypyc_attr

KISMET_SECONDS: Final = 15
FIRST_BID_SECONDS: Final = 120
CARPET_STEP: Final = 5
CARPETS: Final = "carpets"
RELAXED: Final = "relaxed"

SCORING: Final = Choice(
    "scoring", "Scoring", {CARPETS: "With carpets", SQUARES: "Groups: 1, 4, 9…", ORDER: "1, and 1 for each sage there"}
)
EQUAL_TURNS: Final = Switch("equal_turns", "Without bids: equal turns for all", False)

INFO: Final = Info(
    slug="harun",
    title="Harun",
    players=[1, *TABLE],
    default_players=3,
    endings=ENDINGS,
    returns=RETURNS,
    variants=[
        Variant("standard", "With carpets", TABLE),
        Variant("squares", "Variant 1: squares", TABLE, {"scoring": SQUARES, "target": 100}),
        Variant("move-order", "Variant 2: move order", TABLE, {"scoring": ORDER, "target": 100}),
        Variant(RELAXED, "Variant 2 in turn, without bids", TABLE, {"scoring": ORDER, "target": 100, "clock": False}),
        Variant(TRAINER, "Solo trainer", [1], {"clock": False}),
    ],
    options=[*common_options("sages", "carpets"), SCORING, EQUAL_TURNS],
    rules_version=2,
    older_rules={1: {"showings": ANY_NUMBER}},
)


def format_of(scoring: str) -> Format:
    rules = Format()
    rules.scoring, rules.moving = (PLANETS, EITHER_WAY) if scoring == CARPETS else (scoring, CLOCKWISE)
    rules.bare_star, rules.crowd = 0, USUAL_COUNT
    return rules


@mypyc_attr(allow_interpreted_subclasses=True)
class Harun(Corona):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, format_of(SCORING.of(setup)), setup.variant == RELAXED)
        self.equal_turns = self.relaxed and EQUAL_TURNS.of(setup)
        sages, dice = self.first_rules.moons, self.first_rules.dice
        if sages != dice or sages > USUAL_COUNT:
            raise OptionError(
                "Harun has up to 7 sages and a die for each, not {} in {moons} and {} in {dice}.",
                sages,
                dice,
                moons="moons",
                dice="dice",
            )
        if self.rules.scoring == PLANETS and not [value for value in self.first_rules.planets if value % CARPET_STEP]:
            self.bid_step = CARPET_STEP

    def terms(self, rules: Format) -> Terms:
        # Seven sages who have yet to move can be joined as well as those who have.
        high = rules.moons * rules.moons if rules.scoring == ORDER else ceiling(rules)
        return Terms(self.bid_step, high, timed=self.timed, seconds=FIRST_BID_SECONDS, quiet_seconds=KISMET_SECONDS)
