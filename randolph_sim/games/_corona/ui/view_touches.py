"""What to touch for each action: stars, moons and dice on the wheel, and a keypad on the desk for bids and bets."""

from collections.abc import Sequence

from randolph_sim.engine.auction import PASS
from randolph_sim.games._corona import actions as act
from randolph_sim.games._corona import rules as course
from randolph_sim.games._corona.layout import A_MOON, LEAST_WORTH, MOST_WORTH
from randolph_sim.games._corona.position import NONE
from randolph_sim.games._corona.rules import CoronaState
from randolph_sim.games._corona.ui import art
from randolph_sim.games._corona.ui.view_places import Places
from randolph_sim.games._corona.ui.view_words import VARIATION_NAMES, variation
from randolph_sim.scene.scene import Button, Move, Spot
from randolph_sim.scene.svg import Point, Svg, circle, group, join, square
from randolph_sim.scene.theme import GOLD, INK, PAPER

Path = Sequence[Spot | Button]

MOST_KEYS = 20  # with more amounts than this, one touches the tens first
FIELD_RADIUS, PLATE_RADIUS = 50, 86
ORIGIN = (0.0, 0.0)
COUNTS = {"Dice": act.USE_DICE, "Moons": act.USE_MOONS}
UNIT_KEYS = art.row(10, art.LOWER_ROW)


class Keypad:
    """Each amount keeps its key all through an auction, so that a rival's bid never moves one under a finger."""

    def __init__(self, amounts: range) -> None:
        self.amounts = amounts
        self.direct = len(amounts) <= MOST_KEYS
        self.tens = range(10) if amounts[-1] >= 100 else range(amounts[0] // 10, amounts[-1] // 10 + 1)

    def path(self, amount: int) -> Path:
        if self.direct:
            return [self._key(amount, *self._whole_key(amount))]
        hundreds, tens, units = amount // 100, amount // 10 % 10, amount % 10
        place, width = self._tens_key(tens)
        faces = [art.key(f"{tens * 10}s", fill, width) for fill in (PAPER, art.CHOSEN)]
        first: Path = [Button(f"hundreds {hundreds}", f"{hundreds * 100} and…")] if hundreds else []
        last = self._key(amount, UNIT_KEYS[units], art.KEY)
        return [*first, Spot(f"tens {tens}", *place, art.PITCH / 2, f"The {tens * 10}s", *faces), last]

    def sockets(self) -> Svg:
        """The keys unlit."""
        if self.direct:
            keys = [(str(amount), *self._whole_key(amount)) for amount in self.amounts]
        else:
            keys = [(f"{tens * 10}s", *self._tens_key(tens)) for tens in self.tens]
            keys += [(f"…{units}", place, art.KEY) for units, place in enumerate(UNIT_KEYS)]
        return group(*(group(art.key(label, PAPER, width), x=x, y=y) for label, (x, y), width in keys), opacity=0.16)

    def places(self, hundreds: int, tens: int | None) -> dict[int, Point]:
        """Each key, by the highest amount that it leads to after those that are chosen."""
        if self.direct:
            return {amount: self._whole_key(amount)[0] for amount in self.amounts}
        upper = {100 * hundreds + 10 * each + 9: self._tens_key(each)[0] for each in self.tens if each != tens}
        return upper if tens is None else upper | dict(enumerate(UNIT_KEYS, 100 * hundreds + 10 * tens))

    def _whole_key(self, amount: int) -> tuple[Point, float]:
        abreast = (len(self.amounts) + 1) // 2
        lower, column = divmod(self.amounts.index(amount), abreast)
        return _key_in_row(abreast, column, art.LOWER_ROW if lower else art.UPPER_ROW)

    def _tens_key(self, tens: int) -> tuple[Point, float]:
        return _key_in_row(len(self.tens), tens - self.tens[0], art.UPPER_ROW)

    def _key(self, amount: int, place: Point, width: float) -> Spot:
        return Spot(f"amount {amount}", *place, art.PITCH / 2, f"{amount} points", art.key(str(amount), GOLD, width))


def _key_in_row(abreast: int, column: int, y: float) -> tuple[Point, float]:
    """Its place and its width."""
    pitch = min(80, art.PITCH * 10 / abreast)
    return art.row(abreast, y, pitch)[column], pitch - 4


def keypad_of(state: CoronaState, seat: int) -> Keypad:
    if state.phase == course.BETTING:
        return Keypad(range(1, state.scores[seat] + 1))
    return Keypad(range(state.auction.terms.low, state.auction.terms.high + 1, state.game.bid_step))


def _dealers_choice(action: int) -> Path:
    """A button for its kind, and then a disc on the empty wheel or a key on the desk."""
    name = act.ACTIONS.name(action)
    if action in act.VARIATION:
        index = act.VARIATION.part(action)
        label, place = VARIATION_NAMES[index], art.at(art.TRAIL, 2 * index)
        return [Button("Extras", "Extras"), Spot(name, *place, PLATE_RADIUS, label, art.plate(label, PLATE_RADIUS))]
    for kind, family in COUNTS.items():
        if action in family:
            count = family.number(action)
            disc = art.badge(str(count), FIELD_RADIUS - 6)
            return [Button(kind, kind), Spot(name, *art.at(art.FIELDS, count), FIELD_RADIUS, variation(action), disc)]
    worths = Keypad(range(LEAST_WORTH, MOST_WORTH + 1))
    return [Button("Planets", "Planets"), *worths.path(act.USE_PLANET.number(action))]


class Touches:
    def __init__(self, skin: art.Skin, state: CoronaState, seat: int) -> None:
        self.skin = skin
        self.state = state
        self.seat = seat
        self.places = Places(state)

    def moves(self) -> list[Move]:
        actions = [action for action in self.state.actions_of(self.seat) if action != self.state.game.wait]
        # The button that most people want comes first.
        actions.sort(key=lambda action: action not in (act.DEAL, act.GO_ON))
        return [Move(action, path) for action in actions for path in self._paths(action)]

    def _paths(self, action: int) -> list[Path]:
        state = self.state
        if action in act.MOVE:
            return self._moving(*act.move_of(action))
        if action in act.PUT:
            star, face = act.pairing_of(action)
            moons = self._free_moons(star)
            return [path for die in self._free_dice(face) for path in ([die, moons], [moons, die])]
        if stake := act.stake_of(action):
            side = Button("for", "Bet for…") if stake > 0 else Button("against", "Bet against…")
            everything: list[Path] = [[side, Button("all", f"All {abs(stake)}", primary=True)]]
            keys = keypad_of(state, self.seat).path(abs(stake))
            return [[side, *keys], *(everything if abs(stake) == state.scores[self.seat] else [])]
        if action in act.SET_OUT:
            return [[self._vacancy(act.SET_OUT.number(action))]]
        if state.phase == course.CHOOSING and action != act.DEAL:
            return [_dealers_choice(action)]
        if action in act.BID:
            return [keypad_of(state, self.seat).path(act.BID.number(action))]
        return [[self._button(action)]]

    def _button(self, action: int) -> Button:
        state, name = self.state, act.ACTIONS.name(action)
        if action == PASS:
            if state.phase != course.BIDDING:
                return Button(name, "No bet" if state.phase == course.BETTING else "Let it stand")
            return Button(name, "Keep my bid" if state.auction.leader == self.seat else "Pass", key="p")
        if action == act.STOP:
            if state.position.score >= state.auction.bid:
                return Button(name, "Bid made: stop here", primary=True)
            return Button(name, "Give up", confirm=f"Give up, and fail your bid of {state.auction.bid}?")
        if action == act.GO_ON:
            coming = "problem" if state.game.trainer else "turn" if state.game.relaxed else "round"
            return Button(name, "Finish the game" if state.last_round else f"Next {coming}", primary=True)
        if action == act.SHOW_BEST:
            return Button(name, "Play it again" if state.shown else "Play out the best")
        return Button(name, name.capitalize(), primary=action != act.CHALLENGE)

    def _vacancy(self, star: int) -> Spot:
        for_moon = self.state.layout.wants(self.state.rules) == A_MOON
        radius = FIELD_RADIUS - 6 if for_moon else art.SEAT_RADIUS + 4
        inks = ((INK, 6.5), (GOLD, 3.5))  # gold alone is lost on a pale floor
        mark = join(circle(0, 0, radius, stroke=ink, stroke_width=width, stroke_dasharray="7 6") for ink, width in inks)
        place = art.at(art.FIELDS if for_moon else art.SEATS, star)
        return Spot(f"place {star}", *place, radius + 5, f"{self.skin.place} {star}", mark)

    def _free_moons(self, star: int) -> Spot:
        """They are alike, so their whole field is one target."""
        position, middle = self.places.position, art.at(art.FIELDS, star)
        moons = [moon for moon, at in enumerate(position.stars) if at == star and position.carried[moon] == NONE]
        points, radius = [self.places.moons[moon][0] for moon in moons], self.places.moons[moons[0]][1]
        marks = [art.rings(points, radius + 2, middle, chosen) for chosen in (False, True)]
        return Spot(f"from {star}", *middle, FIELD_RADIUS, f"{self.skin.piece} on {self.skin.place} {star}", *marks)

    def _free_dice(self, face: int) -> list[Spot]:
        position, side = self.places.position, self.places.side
        frame = square(side + 7, rx=side / 4, stroke=GOLD, stroke_width=3)
        chosen = square(side + 8, rx=side / 4, stroke=art.CHOSEN, stroke_width=6)
        return [
            Spot(f"die {index}", *self.places.dice[index], side * 0.6, f"The die that shows {face}", frame, chosen)
            for index, shown in enumerate(position.dice)
            if shown == face and index not in position.carried
        ]

    def _moving(self, star: int, face: int, target: int) -> list[Path]:
        position = self.places.position
        mark = art.rings([ORIGIN], art.SEAT_RADIUS + 5, ORIGIN, chosen=True)
        landing = (*art.at(art.SEATS, target), art.SEAT_RADIUS + 10, f"To {self.skin.place} {target}")
        if not self.state.game.dice_first:
            # The distance tells which die it takes, so the die need not be touched.
            die = self.skin.draw_die(position.after((star, face, target)).carried[position.mover(star, face)], face, 28)
            x, y = art.at(-32, target)
            end = Spot(
                f"to {target} with {face}", *landing, join([mark, group(die, x=x - art.MIDDLE, y=y - art.MIDDLE)])
            )
            moons = self._free_moons(star)
            return [[moons, end], *([die_spot, moons, end] for die_spot in self._free_dice(face))]
        paths: list[Path] = []
        for moon, (place, radius) in self.places.moons.items():
            waiting = moon not in position.moved and position.stars[moon] == star
            if waiting and position.dice[position.carried[moon]] == face:
                marks = [art.rings([ORIGIN], radius + 2, ORIGIN, chosen) for chosen in (False, True)]
                label = f"{self.skin.piece} on {self.skin.place} {star} with a {face}"
                paths.append(
                    [Spot(f"moon {moon}", *place, radius + 1, label, *marks), Spot(f"to {target}", *landing, mark)]
                )
        return paths
