"""Casablanca's equipment, and the numbers and names of its actions."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions

DOMES: Final = 28
SYMBOLS: Final = 7  # dome `d` shows symbol `d % SYMBOLS`
SYMBOL_NAMES: Final = ["palm", "camel", "crescent", "dagger", "teapot", "fez", "key"]
DECK: Final = [5] * SYMBOLS
NUMBERS: Final = 7
TOKENS: Final = [2] * NUMBERS
QUARTET: Final = 4
FIRST_CARDS: Final = 3

PURSE: Final = 2000
ANTE: Final = 700
STEP: Final = 100  # the least stake, and the prize for each card of a kind
FINE: Final = 50
CARD_PRICE: Final = 200
MOST_SALES: Final = 2
MOST_BANK: Final = 4000
MOST_STEPS: Final = (4 * PURSE + MOST_BANK) // (2 * STEP)  # both sides must be able to cover a stake

DOME_NAMES: Final = [str(dome + 1) for dome in range(DOMES)]

ACTIONS: Final = Actions()
START: Final = ACTIONS.many("start on {}", DOME_NAMES)
LOOK: Final = ACTIONS.many("look at {}", DOME_NAMES)
DECLARE: Final = ACTIONS.many("declare {}, token to {}", range(NUMBERS), DOME_NAMES)
PASS: Final = ACTIONS.one("pass")
WITHDRAW: Final = ACTIONS.one("withdraw")
CALL: Final = ACTIONS.one("call")
STAKE: Final = ACTIONS.many("stake {}", [STEP * (steps + 1) for steps in range(MOST_STEPS)])
ALL_IN: Final = ACTIONS.one("all in")
TAKE: Final = ACTIONS.one("take the card")
STEAL: Final = ACTIONS.one("steal a card")
SHUFFLE: Final = ACTIONS.one("shuffle")
SELL: Final = ACTIONS.many("sell {}", SYMBOL_NAMES)
RETURN: Final = ACTIONS.many("return {}", SYMBOL_NAMES)
# Chance's actions
LAY: Final = ACTIONS.many("token on {}", DOME_NAMES)
SHOWS: Final = ACTIONS.many("token shows {}", range(NUMBERS))
CARD: Final = ACTIONS.many("card {}", SYMBOL_NAMES)
PRIZE: Final = ACTIONS.numbers("prize for {}", 1, QUARTET)
SINGLES: Final = ACTIONS.one("singles return")


def is_stake(action: int) -> bool:
    return action in STAKE or action == ALL_IN


def gives_up_card(action: int) -> bool:
    return action in SELL or action in RETURN


def card_given_up(action: int) -> int:
    return SELL.part(action) if action in SELL else RETURN.part(action)
