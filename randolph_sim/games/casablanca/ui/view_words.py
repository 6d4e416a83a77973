"""What the board says. The log names no token and no symbol, so that it cannot stand in for a memory."""

from collections.abc import Callable

from randolph_sim.engine.words import plural
from randolph_sim.games.casablanca import pieces as p
from randolph_sim.games.casablanca import rules
from randolph_sim.games.casablanca.pieces import SYMBOL_NAMES
from randolph_sim.games.casablanca.rules import CasablancaState
from randolph_sim.games.casablanca.ui.art import dollars
from randolph_sim.scene.view import Step

Namer = Callable[[int], str]

SETS = ["a single card", "a pair", "three of a kind", "four of a kind"]


def counted_symbol(count: int, symbol: int) -> str:
    return plural(count, SYMBOL_NAMES[symbol], "fezzes" if SYMBOL_NAMES[symbol] == "fez" else "")


def amount(money: int) -> str:
    return dollars(money) if money else "nothing"


def cost_of_backing_down(state: CasablancaState, seat: int) -> int:
    return state.stakes[seat] or (min(p.FINE, state.money[seat]) if seat == state.mover else 0)


def prompt(state: CasablancaState, seat: int, name: Namer) -> str:
    if state.phase == rules.STARTING:
        return "Touch the dome that you will start from."
    if state.phase == rules.RETURNING:
        return "The deck is empty, and no card is single. Touch a card to give back."
    card, needed = SYMBOL_NAMES[state.face_up], state.needed(seat)
    if state.phase == rules.CHOOSING:
        if any(action in p.SELL for action in state.actions_of(seat)):
            price = amount(min(p.CARD_PRICE, state.pot))
            return f"You need a {needed}. Touch a token to look at it, or first sell a card for {price}."
        return f"You need a {needed} for the {card}. Touch a token to look at it."
    if state.phase == rules.DECLARING:
        seen = state.numbers[state.token]
        return f"It is a {seen}, and you need a {needed}. Say a number, then touch an empty doorway for the token."
    if state.phase == rules.DOUBTING:
        outcome = f"wins the {card}" if state.claims_card() else "wins nothing"
        return f"{name(state.mover)} says {state.claim}, which {outcome}. Do you believe it?"
    rival = state.rival_of(seat)
    if state.phase == rules.COLLECTING:
        theft = f", or {name(rival)}'s cards to draw one blind" if state.cards.hands[rival] else ""
        return f"You win! Touch the {card} to take it{theft}."
    stake, cost = dollars(state.stakes[rival]), amount(cost_of_backing_down(state, seat))
    if seat != state.mover:
        return f"{name(rival)} insists on the {state.claim}, and raises to {stake}. Backing down costs {cost}."
    seen = state.numbers[state.token]
    if not state.stakes[rival]:
        return f"{name(rival)} doubts your {state.claim}, for a card alone. The token is a {seen}."
    return f"{name(rival)} stakes {stake} against your {state.claim}. It is a {seen}. Backing down costs {cost}."


def narrate(step: Step[CasablancaState], name: Namer) -> str:
    lines = [_challenge(step, name) if step.before.phase in (rules.DOUBTING, rules.BETTING) else _turn(step, name)]
    lines += [
        f"{name(seat)} has neither money nor cards, and retires."
        for seat, retired in enumerate(step.after.retired)
        if retired and not step.before.retired[seat]
    ]
    return " ".join(filter(None, lines))


def _turn(step: Step[CasablancaState], name: Namer) -> str:
    before, event, after = step
    if before.phase == rules.DECLARING:
        claims = (p.DECLARE.part(event.action) == before.needed(before.mover)) * ", and claims the card"
        return f"{name(before.mover)} says {p.DECLARE.part(event.action)}{claims}."
    if event.action == p.SHUFFLE:
        return f"{name(before.mover)} has the tokens shuffled."
    if before.phase == rules.CHOOSING and after.sales > before.sales:
        return f"{name(before.mover)} sells a card for {amount(before.pot - after.pot)}."
    if before.phase == rules.PAYING:
        how = f"draws a card from {name(before.rival_of(before.taker))}" if before.stolen else "takes the card"
        paid = before.pot - after.pot
        prize = f"collects {dollars(paid)}" if paid else "finds the pot empty"
        return f"{name(before.taker)} {how}, has {SETS[p.PRIZE.part(event.action)]}, and {prize}."
    if before.phase == rules.RECYCLING:
        return "The deck is empty, so all single cards go back into it."
    return f"{name(event.player)} gives back a card." if before.phase == rules.RETURNING else ""


def _challenge(step: Step[CasablancaState], name: Namer) -> str:
    before, event, after = step
    seat = event.player
    if event.action == p.PASS:
        return ""
    if event.action == p.WITHDRAW:
        return f"{name(seat)} backs down, and pays {amount(before.money[seat] - after.money[seat])}."
    if event.action == p.CALL:
        truth = "the truth" if after.taker == before.mover else "a lie"
        won = after.money[after.taker] - before.money[after.taker]
        return f"{name(seat)} calls. It was {truth}: {name(after.taker)} wins {dollars(won) if won else 'a card'}."
    if not after.stakes[seat]:
        return f"{name(seat)} doubts it, for a card alone."
    verb = "doubts it, for" if before.phase == rules.DOUBTING else "raises to"
    return f"{name(seat)} {verb} {dollars(after.stakes[seat])}."


def headline(step: Step[CasablancaState], name: Namer) -> str:
    """A few words for the middle of the board, which are gone with the turn."""
    before, event, after = step
    if before.phase == rules.CHOOSING:
        deed = "shuffles" if event.action == p.SHUFFLE else "sells a card" if after.sales > before.sales else "looks"
        return f"{name(before.mover)} {deed}"
    if before.phase == rules.DECLARING:
        return f"{name(before.mover)} says {p.DECLARE.part(event.action)}"
    if before.phase == rules.PAYING:
        count = p.PRIZE.number(event.action)
        held = counted_symbol(count, before.won) if before.won >= 0 else f"{count} of a kind"
        return f"{name(before.taker)} has {held}"
    if event.action == p.CALL:
        return "It is true!" if after.taker == before.mover else f"A lie: it is a {event.revealed[1]}!"
    if event.action == p.WITHDRAW:
        return f"{name(event.player)} backs down"
    if p.is_stake(event.action):
        return f"{name(event.player)} {'doubts it' if before.phase == rules.DOUBTING else 'raises'}"
    return ""


def describe(state: CasablancaState, action: int) -> str:
    if action in p.START:
        return "a dome to start from"
    if action in p.LOOK:
        return f"the token at dome {p.LOOK.part(action) + 1}"
    if action in p.DECLARE:
        return f"to say {p.DECLARE.part(action)}"
    if p.is_stake(action):
        stake = state.stake_of(action, state.player)
        return f"to stake {dollars(stake)}" if stake else "to doubt it"
    if p.gives_up_card(action):
        return f"to {'sell' if action in p.SELL else 'give back'} a {SYMBOL_NAMES[p.card_given_up(action)]}"
    return "to back down" if action == p.WITHDRAW else f"to {p.ACTIONS.name(action)}"
