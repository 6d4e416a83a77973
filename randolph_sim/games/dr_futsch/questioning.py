"""The best tree of questions: the one that finds a disguise with the fewest cards on average."""

from __future__ import annotations

from typing import Final

from randolph_sim.engine.work import Work
from randolph_sim.games.dr_futsch.deck import DECK, Deck


class Questioning:
    """A set's *cost* is the sum, over its disguises, of the cards needed to find each, the exact card included.

    Features that have been on just the same cards are interchangeable. They are kept together as `kin`, a list of
    masks, and of the cards that differ only by such a swap one is tried.
    """

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.known: dict[int, int] = {}
        self.known_by_card: dict[int, list[int]] = {}
        # One card finds one disguise, and each wrong answer leads to at most one more with the next card.
        self.floors = [0]
        depth, room = 1, 1
        while len(self.floors) <= deck.size:
            for _ in range(room):
                self.floors.append(self.floors[-1] + depth)
            depth, room = depth + 1, room * deck.worn

    def costs(self, clues: list[tuple[int, int]]) -> Work[list[int]]:
        """For each card, the cost of the suspects if it is shown next."""
        suspects, kin = self.deck.suspects(clues), [self.deck.every_trait]
        if suspects in self.known_by_card:
            return self.known_by_card[suspects]
        for card, _ in clues:
            kin = self._parted(kin, card)
        by_kind: dict[int, int] = {}
        costs = []
        for card in range(self.deck.size):
            kind = self._kind(kin, card)
            if kind not in by_kind:
                by_kind[kind] = yield from self._cost_with(suspects, kin, card)
            costs.append(by_kind[kind])
        self.known_by_card[suspects] = costs
        return costs

    def best_cards(self, clues: list[tuple[int, int]]) -> Work[list[int]]:
        """Of the cheapest cards, those that might win at once, if any might."""
        costs = yield from self.costs(clues)
        least, suspects = min(costs), self.deck.suspects(clues)
        cheapest = [card for card, cost in enumerate(costs) if cost == least]
        return [card for card in cheapest if suspects >> card & 1] or cheapest

    def branches(self, clues: list[tuple[int, int]], card: int) -> list[list[tuple[int, int]]]:
        """The clues after each wrong answer that `card` could get."""
        suspects = self.deck.suspects(clues)
        answers = [answer for answer in range(self.deck.worn) if suspects & self.deck.fitting[card][answer]]
        return [[*clues, (card, answer)] for answer in answers]

    def lengths(self, clues: list[tuple[int, int]], card: int = -1) -> Work[list[int]]:
        """For each suspect, the further cards that best play needs, beginning with `card` if one is given."""
        if card < 0:
            best = yield from self.best_cards(clues)
            card = best[0]
        found = [1] if self.deck.suspects(clues) >> card & 1 else []
        for branch in self.branches(clues, card):
            deeper = yield from self.lengths(branch)
            found += [length + 1 for length in deeper]
        return found

    def _cost_with(self, suspects: int, kin: list[int], card: int) -> Work[int]:
        total, parted = suspects.bit_count(), self._parted(kin, card)
        for answer in range(self.deck.worn):
            part = yield from self._cost(suspects & self.deck.fitting[card][answer], parted)
            total += part
        return total

    def _cost(self, suspects: int, kin: list[int]) -> Work[int]:
        size = suspects.bit_count()
        if size <= 2:
            return self.floors[size]
        if suspects in self.known:
            return self.known[suspects]
        yield
        best = size * size
        for floor, card in self._promising(suspects, kin):
            if floor >= best:
                break
            cost = yield from self._cost_with(suspects, kin, card)
            best = min(best, cost)
        self.known[suspects] = best
        return best

    def _promising(self, suspects: int, kin: list[int]) -> list[tuple[int, int]]:
        """One card of each kind that tells something, with the least that it could cost; the cheapest first."""
        size = suspects.bit_count()
        kinds: dict[int, tuple[int, int]] = {}
        for card, fitting in enumerate(self.deck.fitting):
            parts = [(suspects & fitting[answer]).bit_count() for answer in range(self.deck.worn)]
            if size not in parts:
                kinds.setdefault(self._kind(kin, card), (size + sum(self.floors[part] for part in parts), card))
        return sorted(kinds.values())

    def _kind(self, kin: list[int], card: int) -> int:
        kind = 0
        for traits in kin:
            kind = kind * (self.deck.worn + 1) + (traits & self.deck.marks[card]).bit_count()
        return kind

    def _parted(self, kin: list[int], card: int) -> list[int]:
        marks = self.deck.marks[card]
        return [part for traits in kin for part in (traits & marks, traits & ~marks) if part]


BEST: Final = Questioning(DECK)
