"""Plays and their faults in words, for the log, the prompt, refusals and hints."""

from __future__ import annotations

from randolph_sim.engine.words import in_words
from randolph_sim.games.iago import crossword
from randolph_sim.games.iago.crossword import BOARD, CENTRE, Play, Word, replaceable


def _word_and_fate(word: Word) -> str:
    if word.fate == crossword.STOLEN:
        return f"{word.was} → {word.text}"
    if word.fate == crossword.ALTERED:
        return f"{word.text} (from {word.was})"
    if word.fate == crossword.INFLECTED:
        return f"{word.text} (only a form or spelling of {word.was}: no steal)"
    if word.fate == crossword.LENGTHENED:
        return f"{word.text} (adds too much to {word.was} to steal it)"
    return word.text


def play_in_words(play: Play) -> str:
    """To follow a subject: "steals CAT → BAT, and lays DOG"."""
    stolen = [_word_and_fate(word) for word in play.words if word.fate == crossword.STOLEN]
    laid = [_word_and_fate(word) for word in play.words if word.fate != crossword.STOLEN]
    parts = ([f"steals {in_words(stolen)}"] if stolen else []) + ([f"lays {in_words(laid)}"] if laid else [])
    return ", and ".join(parts)


def standing(lead: int) -> str:
    return f"{lead} ahead" if lead > 0 else f"{-lead} behind" if lead else "level"


def failed_steals(play: Play) -> str:
    """Why each word that might have been stolen is not. Each sentence ends with a space."""
    reasons = {
        crossword.INFLECTED: "it is only another form or spelling of the same word",
        crossword.LENGTHENED: "it adds too many letters",
    }
    failed = [word for word in play.words if word.fate in reasons and word.contested]
    return "".join(f"{word.text} does not steal {word.was}: {reasons[word.fate]}. " for word in failed)


def objection_to(play: Play) -> str:
    """Why the turn cannot end with this play."""
    word, fault = play.culprit, play.fault
    named = f"{word.text} ({word.place()})"
    if fault == crossword.NOTHING_LAID:
        return "Lay at least one tile first."
    if fault == crossword.OFF_CENTRE:
        return f"The first word must cover the centre, {BOARD.name(CENTRE)}."
    if fault == crossword.APART:
        return f"{word.text} on {BOARD.name(word.start)} does not join the other words."
    if fault == crossword.LONE_TILE:
        return "A word needs at least two letters."
    if fault == crossword.TOO_MANY_REPLACED:
        most = replaceable(len(word.was))
        return f"Only {most} {'letter' if most == 1 else 'letters'} of {word.was} may be replaced."
    if fault == crossword.UNKNOWN_WORD:
        return f"{named} is not in the word list."
    if fault == crossword.EARLIER_FORM:
        return f"{word.was} cannot go back to {word.text}, which it has been before."
    return f"{failed_steals(play)}You would be {standing(play.lead)}, and must end your turn ahead."
