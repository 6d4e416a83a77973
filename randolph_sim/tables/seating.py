"""Who sits where at a table. A person is known by the hash of a token that only their browser has."""

import hashlib
import secrets
import unicodedata
from dataclasses import dataclass, field, replace

from randolph_sim.errors import RandolphError, quoted
from randolph_sim.play.records import HUMAN
from randolph_sim.tables.limits import LONGEST_NAME

HOST_NAME = "Host"  # until they give their own
JOINERS = "\u200c\u200d"  # unprintable, but part of names in some scripts


def new_token() -> str:
    return secrets.token_urlsafe(24)


def person_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def checked_name(given: object) -> str:
    name = " ".join(unicodedata.normalize("NFC", given).split()) if isinstance(given, str) else ""
    if not name.strip(f" {JOINERS}"):
        raise RandolphError("Give a name, so that the others know who you are.")
    if len(name) > LONGEST_NAME:
        raise RandolphError(f"A name has at most {LONGEST_NAME} letters, and that one has {len(name)}.")
    if not all(letter.isprintable() or letter in JOINERS for letter in name):
        raise RandolphError("That name has a character that cannot be shown. Type it again.")
    return name


@dataclass
class Seat:
    bot: str  # plays it when no person does
    is_free: bool = True  # it waits for a person
    person: str = ""
    name: str = ""
    known_to: list[str] = field(default_factory=list)  # the people who have seen its secrets

    @property
    def player(self) -> str:
        """As a record names it."""
        return HUMAN if self.person or self.is_free else self.bot


@dataclass
class Seating:
    host: str
    seats: list[Seat]
    started: bool = False

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.seats]

    def seat_of(self, person: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.person == person), None)

    def name_of(self, number: int) -> str:
        seat = self.seats[number]
        return seat.name or (HOST_NAME if seat.person else "")

    def knows(self, person: str) -> bool:
        return person == self.host or any(person in (seat.person, *seat.known_to) for seat in self.seats)

    def open_to(self, person: str) -> list[int]:
        """Whoever has played one seat can go back to that alone."""
        played = [number for number, seat in enumerate(self.seats) if person in seat.known_to]
        return [number for number in played or range(len(self.seats)) if self.seats[number].is_free]

    def sit(self, person: str, given_name: object) -> None:
        """In the first free seat. Someone who has a seat only changes their name."""
        name, own = checked_name(given_name), self.seat_of(person)
        others = [self.name_of(number).casefold() for number in range(len(self.seats)) if number != own]
        if name.casefold() in others:
            raise RandolphError(f"Someone here is called {quoted(name)} already. Choose another name.")
        numbers = self.open_to(person) if own is None else [own]
        if not numbers:
            raise RandolphError("There is no seat for you, but you can watch.")
        seat = self.seats[numbers[0]]
        seat.person, seat.name, seat.is_free = person, name, False
        if self.started and person not in seat.known_to:
            seat.known_to.append(person)

    def vacate(self, number: int, to_bot: bool) -> None:
        self.seats[number] = replace(self.seats[number], person="", name="", is_free=not to_bot)

    def resize(self, count: int, bot: str) -> None:
        """The last seats that have no person go."""
        spare = [number for number, seat in enumerate(self.seats) if not seat.person]
        excess = max(0, len(self.seats) - count)
        if excess > len(spare):
            raise RandolphError(f"{len(self.seats) - len(spare)} people have seats. Free one first.")
        for number in reversed(spare[len(spare) - excess :]):
            del self.seats[number]
        self.seats += [Seat(bot) for _ in range(count - len(self.seats))]

    def start(self) -> None:
        self.started = True
        for seat in self.seats:
            seat.is_free, seat.known_to = False, [seat.person] * bool(seat.person)

    def rotated(self) -> "Seating":
        """For a rematch, which the second seat's player begins."""
        return Seating(self.host, [replace(seat, known_to=[]) for seat in (*self.seats[1:], self.seats[0])])
