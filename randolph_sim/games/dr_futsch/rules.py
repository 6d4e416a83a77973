"""Dr. Futsch: one player wears three of eight features, and the others race to show the card that has all three."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.actions import Actions
from randolph_sim.engine.bounds import FLAG, Bounds
from randolph_sim.engine.game import CHANCE, HIDDEN, Event, Game, State
from randolph_sim.engine.info import CAPPED, Info, Setup, Variant
from randolph_sim.engine.match import leaders
from randolph_sim.engine.options import Switch, Whole
from randolph_sim.engine.rng import Rng, below, pick
from randolph_sim.games.dr_futsch.deck import DECK, WORN, card_name
from randolph_sim.native import mypyc_attr

CARDS: Final = DECK.size
CARD_NAMES: Final = [card_name(card) for card in range(CARDS)]

ACTIONS: Final = Actions()
WEAR: Final = ACTIONS.many("wear {}", CARD_NAMES)
SHOW: Final = ACTIONS.many("show {}", CARD_NAMES)
DRAW: Final = ACTIONS.one("draw")

POINTS: Final = "gum-kao-tchook"
FINDERS_BONUS: Final = 10

ROUNDS: Final = Whole("rounds", "Rounds (0: one for each player)", 0, 0, 60)
DRAW_AT_RANDOM: Final = Switch("draw", "Draw cards at random", False)
TIE_BREAK: Final = Switch("tie_break", "Fewer cards break a tie", True)
MAX_CARDS: Final = Whole("max_cards", "Most cards in a round", 1000, 1, 100_000)

INFO: Final = Info(
    slug="dr-futsch",
    title="Dr. Futsch",
    players=[2, 3, 4, 5, 6],
    default_players=3,
    secrets=True,
    variants=[Variant("standard", "Most rounds"), Variant(POINTS, "Gum Kao Tchook: fewest points")],
    options=[
        ROUNDS,
        DRAW_AT_RANDOM,
        TIE_BREAK,
        MAX_CARDS,
    ],
    endings={
        "rounds": "Nobody won more rounds.",
        "fewer-cards": "Level on rounds, but won with fewer cards.",
        "points": "Nobody has fewer points.",
        CAPPED: "The villain was never found, and the game was stopped.",
    },
)


class Scores:
    """For each seat: the rounds won, the cards that those took, and the points of Gum Kao Tchook. Never changed."""

    def __init__(self, wins: list[int], spent: list[int], points: list[int]) -> None:
        self.wins = wins
        self.spent = spent
        self.points = points

    def after(self, finder: int, cards: list[int]) -> Scores:
        """With one more round, in which each seat showed so many `cards`."""
        wins, spent = self.wins.copy(), self.spent.copy()
        points = [total + cards[seat] for seat, total in enumerate(self.points)]
        wins[finder] += 1
        spent[finder] += cards[finder]
        points[finder] -= FINDERS_BONUS
        return Scores(wins, spent, points)

    def __reduce__(self) -> tuple[type[Scores], tuple[list[int], list[int], list[int]]]:
        return Scores, (self.wins, self.spent, self.points)


@mypyc_attr(allow_interpreted_subclasses=True)
class DrFutsch(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, ACTIONS)
        self.rounds = ROUNDS.of(setup) or setup.players
        self.draw = DRAW_AT_RANDOM.of(setup)
        self.max_cards = MAX_CARDS.of(setup)

    def new_state(self) -> DrFutschState:
        return DrFutschState(self)

    def villain(self, round_: int) -> int:
        """The last seat is the first villain, so that the first seat asks first."""
        return (round_ + self.players - 1) % self.players

    def asker(self, round_: int, turn: int) -> int:
        return (round_ + turn % (self.players - 1)) % self.players

    def cards_taken(self, round_: int, turns: int) -> list[int]:
        """By each seat, after so many turns."""
        cards = [0] * self.players
        for turn in range(turns):
            cards[self.asker(round_, turn)] += 1
        return cards

    def result(self, scores: Scores) -> tuple[str, list[int]]:
        """The ending and the winners."""
        if self.variant == POINTS:
            return "points", leaders(scores.points, lowest=True)
        level = leaders(scores.wins)
        thrifty = [level[place] for place in leaders([scores.spent[seat] for seat in level], lowest=True)]
        return ("fewer-cards", thrifty) if TIE_BREAK.of(self) and thrifty != level else ("rounds", level)


class DrFutschState(State[DrFutsch]):
    def __init__(self, game: DrFutsch) -> None:
        super().__init__(game, game.villain(0))
        self.mover = self.player
        self.round = 0
        self.disguised = False
        self.disguise = HIDDEN
        self.shown: list[int] = []  # this round's cards, turn by turn
        self.answers: list[int] = []
        self.scores = Scores([0] * game.players, [0] * game.players, [0] * game.players)
        # The round before: its disguise, who found it, and with how many cards.
        self.unmasked = HIDDEN
        self.finder = HIDDEN
        self.finders_cards = 0

    def villain(self) -> int:
        return self.game.villain(self.round)

    def asker(self) -> int:
        return self.game.asker(self.round, len(self.shown))

    def turns_of(self, seat: int) -> list[int]:
        return [turn for turn in range(len(self.shown)) if self.game.asker(self.round, turn) == seat]

    def clues(self, seat: int) -> list[tuple[int, int]]:
        """The cards that a seat has shown this round, with their answers."""
        return [(self.shown[turn], self.answers[turn]) for turn in self.turns_of(seat)]

    def _actions(self, seat: int) -> list[int]:
        if not self.disguised:
            return WEAR.all()
        return [DRAW] if self.game.draw else SHOW.all()

    def _outcomes(self) -> list[tuple[int, int]]:
        return [(SHOW.action(card), 1) for card in range(CARDS) if card not in self.shown]

    def _apply(self, action: int) -> None:
        if action == DRAW:
            self.player = CHANCE
        elif action in WEAR:
            self.disguised, self.disguise = True, WEAR.part(action)
            self.player = self.mover = self.asker()
        else:
            self._show(SHOW.part(action))

    def _show(self, card: int) -> None:
        asker = self.asker()
        self.shown.append(card)
        self.answers.append(DECK.answer(card, self.disguise))
        if card == self.disguise:
            self._end_round(asker)
        elif len(self.shown) >= self.game.max_cards:
            self._finish(CAPPED, [])
        else:
            self.player = self.mover = self.asker()

    def _end_round(self, finder: int) -> None:
        cards = self.game.cards_taken(self.round, len(self.shown))
        self.scores = self.scores.after(finder, cards)
        self.unmasked, self.finder, self.finders_cards = self.disguise, finder, cards[finder]
        if self.round + 1 == self.game.rounds:
            ending, winners = self.game.result(self.scores)
            self._finish(ending, winners)
            return
        self.round += 1
        self.disguised, self.disguise = False, HIDDEN
        self.shown, self.answers = [], []
        self.player = self.mover = self.villain()

    def event(self, action: int, seat: int) -> Event:
        """Everyone hears an answer, but only the villain and the investigator see the card."""
        if action == DRAW:
            return Event(self.player, action)
        if action in WEAR:
            return Event(self.player, action if seat == self.player else HIDDEN)
        answer = DECK.answer(SHOW.part(action), self.disguise)
        seen = answer == WORN or seat in (self.asker(), self.villain())
        return Event(self.player, action if seen else HIDDEN, [answer])

    def _hide(self, seat: int) -> None:
        if seat != self.villain():
            self.disguise = HIDDEN
            self.shown = [
                card if self.game.asker(self.round, turn) == seat else HIDDEN for turn, card in enumerate(self.shown)
            ]

    def _guess(self, rng: Rng) -> None:
        if not self.disguised or self.disguise != HIDDEN:
            return
        known = [(card, self.answers[turn]) for turn, card in enumerate(self.shown) if card != HIDDEN]
        self.disguise = pick(rng, DECK.listed(DECK.suspects(known)))
        # Every disguise gives each answer to equally many cards, so the others' answers can always be met.
        cards = [DECK.listed(fitting) for fitting in DECK.fitting[self.disguise]]
        if self.game.draw:
            cards = [[card for card in group if card not in self.shown] for group in cards]
        for turn, card in enumerate(self.shown):
            if card == HIDDEN:
                group = cards[self.answers[turn]]
                self.shown[turn] = group.pop(below(rng, len(group))) if self.game.draw else pick(rng, group)

    def _features(self) -> dict[str, list[int]]:
        seen, heard = [HIDDEN] * CARDS, [0] * (self.game.players * (WORN + 1))
        for turn, card in enumerate(self.shown):
            heard[self.game.asker(self.round, turn) * (WORN + 1) + self.answers[turn]] += 1
            if card != HIDDEN:
                seen[card] = self.answers[turn]
        return {
            "round": [self.round, int(self.disguised), len(self.shown)],
            "disguise": [self.disguise],
            "answers by card": seen,
            "answers by seat": heard,
            "wins": self.scores.wins.copy(),
            "cards in rounds won": self.scores.spent.copy(),
            "points": self.scores.points.copy(),
        }

    def _bounds(self) -> Bounds:
        rules, rounds = self.game, self.game.rounds
        shown = min(rules.max_cards, CARDS) if rules.draw else rules.max_cards
        each = (shown - 1) // (rules.players - 1) + 1
        return {
            "round": [(0, rounds - 1), FLAG, (0, shown)],
            "disguise": [(HIDDEN, CARDS - 1)],
            "answers by card": [(HIDDEN, WORN)],
            "answers by seat": [(0, each)],
            "wins": [(0, rounds)],
            "cards in rounds won": [(0, rounds * each)],
            "points": [(rounds * (1 - FINDERS_BONUS), rounds * each)],
        }

    def _meanings(self) -> dict[str, str]:
        return {
            "round": "The round, from 0; 1 once the villain is disguised; and the cards shown in this round.",
            "disguise": "The card that matches the villain's disguise, from 0 in the order of the wear actions; -1 if "
            "hidden or not chosen.",
            "answers by card": "For each card that this seat has seen shown, how many of its features match, 0 to 3; "
            "otherwise -1.",
            "answers by seat": "For each seat, how often it has been answered 0, 1, 2 and 3 in this round.",
            "wins": "The rounds that each seat has won.",
            "cards in rounds won": "The cards that each seat showed in the rounds that it won.",
            "points": "Each seat's points, in the variant that counts them.",
        }
