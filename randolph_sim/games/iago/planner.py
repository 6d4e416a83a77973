"""Plans a whole turn, word upon word. A plan depends on what the mover could see when the turn began, and no more."""

from __future__ import annotations

import zlib
from typing import Final

from randolph_sim.engine import cards
from randolph_sim.engine.rng import KeyedRandom, pick, shuffle
from randolph_sim.engine.work import Work
from randolph_sim.games.iago.crossword import (
    ACROSS,
    BLANK,
    CELLS,
    DOWN,
    SIDE,
    SOUND,
    Word,
    all_words,
    place_in_line,
    put,
    run_through,
)
from randolph_sim.games.iago.finder import LINES, Draft, Finder, Slot, members
from randolph_sim.games.iago.lexicon import ALPHABET, EVERYDAY, FAMILIAR, LETTERS, LONGEST, RARE, number
from randolph_sim.games.iago.rules import RACK, IagoState
from randolph_sim.games.iago.theft import steals

WORDS_TRIED_A_SLOT: Final = 40
WORDS_KEPT_A_SLOT: Final = 3
CAUTION: Final = 0.5  # an opponent cannot make every steal that is open
PLANS_KEPT: Final = 64
BLUFFS_WEIGHED: Final = 12
LAST_BEAM: Final = 10  # the strong bot looks again, more widely, before it gives up


class Style:
    """`breadth` plays are weighed for each word of a turn, and the best `beam` drafts are built on."""

    def __init__(self, name: str, vocabulary: int, words: int, breadth: int, beam: int) -> None:
        self.name = name
        self.vocabulary = vocabulary
        self.words = words
        self.breadth = breadth
        self.beam = beam


RANDOM: Final = Style("random", EVERYDAY, 3, 1, 1)
EASY: Final = Style("easy", EVERYDAY, 2, 40, 1)
NORMAL: Final = Style("normal", FAMILIAR, 3, 40, 1)
STRONG: Final = Style("strong", RARE, 5, 40, 3)


class Plan:
    """`draft` is None where no way to lead was found. `hard` is whether no single word would have done."""

    def __init__(self, draft: Draft | None, hard: bool) -> None:
        self.draft = draft
        self.hard = hard


class Planner:
    def __init__(self, state: IagoState, style: Style) -> None:
        self.board = board = state.board
        self.mover = state.mover
        self.style = style
        self.lexicon = state.game.lexicon
        rack = _whole_rack(state)
        self.start = Draft(board.letters, [], cards.counted(rack, LETTERS), board.assess(board.letters, [], 0, None))
        position = f"{style.name} {self.mover} {board.letters} {board.owners} {rack} {board.former} {state.aside}"
        self.rng = KeyedRandom(zlib.crc32(position.encode()))
        on_board = [number(letter) for letter in board.letters if letter != BLANK]
        self.out = [rack, on_board, state.aside]
        self.unseen: list[int] = []
        self.thefts: dict[str, list[tuple[int, str, str]]] = {}

    def plan(self) -> Work[Plan]:
        for length in range(2, LONGEST + 1):
            self.lexicon.shelf(length)
            yield
        plan = yield from self._search(self.style.beam)
        if plan.draft is None and self.style is STRONG:
            plan = yield from self._search(LAST_BEAM)
        return plan

    def _search(self, width: int) -> Work[Plan]:
        style, beam, hard = self.style, [self.start], False
        best: Draft | None = None
        for _ in range(style.words):
            found: dict[str, Draft] = {}
            for draft in beam:
                longer = self._any_word(draft) if style is RANDOM else (yield from self._best_words(draft))
                for each in longer:
                    found[each.letters] = each
            ranked = sorted(found.values(), key=lambda each: -each.play.lead)
            if style is STRONG:
                ranked = ranked[: style.breadth]
                for each in ranked:
                    each.worth = self.worth(each)
                    yield
                ranked.sort(key=lambda each: -each.worth)
            leading = [each for each in ranked if each.play.lead > 0]
            if leading and style is not STRONG:
                return Plan(pick(self.rng, leading) if style is EASY else leading[0], hard)
            if leading and (best is None or leading[0].worth > best.worth):
                best = leading[0]
            hard = hard or best is None
            if best is None:
                ranked.sort(key=lambda each: -each.play.lead)
            beam = ranked[:width]
        return Plan(best, hard)

    def worth(self, draft: Draft) -> float:
        """The lead, less what the opponent is likely to steal back with single tiles."""
        owners, risk = self.board.after(draft.letters, draft.play, self.mover).owners, 0.0
        for word in all_words(draft.letters):
            mine = len([cell for cell in word.cells() if owners[cell] == self.mover])
            if mine:
                risk += (2 * mine + 1) * self._chance_of_holding(self._thieves(word, draft))
        return draft.play.lead - CAUTION * risk

    def bluff(self) -> Work[Plan]:
        """The single tile that takes the lead with the most believable spelling."""
        tries: list[Draft] = []
        for cell in range(CELLS):
            if self.board.letters[cell] != BLANK:
                for letter in range(LETTERS):
                    if self.start.rack[letter] and ALPHABET[letter] != self.board.letters[cell]:
                        letters = put(self.board.letters, cell, ALPHABET[letter])
                        play = self.board.assess(letters, [cell], self.mover, None)
                        if play.ends_the_turn():
                            tries.append(Draft(letters, [cell], self.start.rack, play))
                yield
        shuffle(self.rng, tries)
        tries = tries[:BLUFFS_WEIGHED]
        for draft in tries:
            draft.worth = float(sum([self.lexicon.oddness(word.text, EVERYDAY) for word in draft.play.words]))
            yield
        tries.sort(key=lambda each: each.worth)
        return Plan(tries[0] if tries else None, True)

    def _finder(self, draft: Draft) -> Finder:
        return Finder(self.board, self.mover, self.lexicon, self.style.vocabulary, draft)

    def _any_word(self, draft: Draft) -> list[Draft]:
        finder, lines = self._finder(draft), LINES.copy()
        shuffle(self.rng, lines)
        for first, way in lines:
            slots = finder.slots(first, way)
            shuffle(self.rng, slots)
            for slot in slots:
                found = self._words_for(finder, slot, 1)
                if found:
                    return found
        return []

    def _best_words(self, draft: Draft) -> Work[list[Draft]]:
        finder = self._finder(draft)
        slots: list[Slot] = []
        for first, way in LINES:
            slots += finder.slots(first, way)
            yield
        shuffle(self.rng, slots)
        slots.sort(key=lambda slot: -slot.gain)
        found: list[Draft] = []
        for slot in slots:
            found += self._words_for(finder, slot, WORDS_KEPT_A_SLOT)
            if len(found) >= self.style.breadth:
                break
            yield
        return found

    def _words_for(self, finder: Finder, slot: Slot, most: int) -> list[Draft]:
        found: list[Draft] = []
        indices = members(slot.words, WORDS_TRIED_A_SLOT)
        shuffle(self.rng, indices)
        for index in indices:
            draft = finder.lay(slot, index)
            if draft is not None and draft.play.fault == SOUND:
                found.append(draft)
                if len(found) == most:
                    break
        return found

    def _thieves(self, word: Word, draft: Draft) -> str:
        """The letters that would steal a word where it lies."""
        if word.text not in self.thefts:
            self.thefts[word.text] = steals(word.text, self.lexicon, self.board.endings)
        letters, first = "", place_in_line(word.start, word.way)
        for place, letter, new in self.thefts[word.text]:
            if letter in letters or not 0 <= first + place < SIDE:
                continue
            cell = word.start + place * word.way
            changed = put(draft.letters, cell, letter)
            along, crossing = run_through(changed, cell, word.way), run_through(changed, cell, ACROSS + DOWN - word.way)
            barred = along.key() in self.board.former or along.key() in draft.play.former
            if along.text == new and not barred and (len(crossing.text) == 1 or self.lexicon.has(crossing.text)):
                letters += letter
        return letters

    def _chance_of_holding(self, letters: str) -> float:
        if not self.unseen:
            self.unseen = cards.unseen(self.lexicon.tiles, self.out)
        total, useful, without = sum(self.unseen), sum([self.unseen[number(letter)] for letter in letters]), 1.0
        for drawn in range(min(RACK, total)):
            without *= max(0, total - useful - drawn) / (total - drawn)
        return 1.0 - without


def _whole_rack(state: IagoState) -> list[int]:
    return sorted(state.racks[state.mover] + state.laid_letters())


_plans: Final[dict[tuple[object, ...], Plan]] = {}


def plan_for(state: IagoState, style: Style, bluffing: bool = False) -> Work[Plan]:
    """A turn is laid tile by tile, so its plan is kept. It would come out the same if it were made again."""
    board = state.board
    lists = (tuple(board.owners), tuple(board.former), tuple(_whole_rack(state)), tuple(state.aside))
    terms = (
        style.name,
        bluffing,
        state.game.fingerprint,
        state.game.options["accented"],
        board.added,
        tuple(board.endings),
    )
    key = (state.mover, board.letters, lists, terms)
    known = _plans.get(key)
    if known is not None:
        return known
    planner = Planner(state, style)
    plan = yield from (planner.bluff() if bluffing else planner.plan())
    if len(_plans) >= PLANS_KEPT:
        _plans.clear()
    _plans[key] = plan
    return plan
