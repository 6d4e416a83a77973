"""How Hand in Hand is shown, touched and told."""

from collections.abc import Sequence

from randolph_sim.engine.game import CHANCE
from randolph_sim.engine.words import plural
from randolph_sim.games.hand_in_hand.fields import COMPASS, GRID, HANDS, LENGTH, POSES, TABLE, Lanes, Ring, shape_at
from randolph_sim.games.hand_in_hand.rules import (
    DEAL,
    DRAW,
    FARTHEST,
    LAY,
    NONE,
    SET_ASIDE,
    THROW,
    HandInHand,
    HandState,
    square_name,
)
from randolph_sim.games.hand_in_hand.tiles import CARDS, GIRL, HAT, RED, SHAPES, child_on, shape_of
from randolph_sim.games.hand_in_hand.ui import art
from randolph_sim.games.hand_in_hand.ui.view_tables import STEPS, TRAY_HEIGHT, WIDTH, LaneTable, Spread, table_for
from randolph_sim.scene import children
from randolph_sim.scene.marks import pointer, tile_glow
from randolph_sim.scene.scene import Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Point, circle, group, join, square
from randolph_sim.scene.theme import INK
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

TURNS = [0, 90, 0, 90, 180, 270]  # by pose
FACE_X, CARD_X, SIDES_X, BAG_X, BASKET_X = 72, 182, (322, 478), 616, 724
HELD_SIZES = [124, 108]  # by shape: a corner tile stands on its point, so that its child is upright
REACH = 56  # the radius of a target: a finger's width on a phone


def told(child: int) -> str:
    hat, red = "with a hat" if child & HAT else "without a hat", "in red" if child & RED else "in green"
    return f"a {'girl' if child & GIRL else 'boy'} {red} {hat}"


class HandView(View[HandState]):
    same_for_all = True
    for_children = True
    game: HandInHand

    def __init__(self, game: HandInHand) -> None:
        super().__init__(game)
        self.table = table_for(game)
        self.tray_y = self.table.height + TRAY_HEIGHT / 2 - 6

    def draw(self, state: HandState, seat: int, recent: Sequence[Step[HandState]]) -> Scene:
        spread, height = self.table.spread(state), self.table.height + TRAY_HEIGHT
        sprites = [*self._seats(state), *self._laid(state, spread), *self.table.marks(state, spread)]
        sprites += self._tray(state, recent)
        if state.winners:
            confetti, plaque = children.celebration(WIDTH, height, [self.livery(each) for each in state.winners])
            smaller = group(plaque.art, scale=0.62)
            sprites += [confetti, plaque._replace(x=280, y=self.tray_y + 6, art=smaller)]
        words = [f"{self.name(each)}: {self.standing(state, each)}." for each in range(self.game.players)]
        if state.hand != NONE:
            words.append(f"In hand is {self._held(state)}.")
        return Scene(WIDTH, height, self.table.backdrop, sprites, " ".join(["Chains of children.", *words]))

    def _seats(self, state: HandState) -> list[Sprite]:
        sprites = []
        for seat in range(self.game.players):
            if places := self.table.seat_at(seat):
                face = children.player(self.livery(seat), 33, seat == self.actor(state), seat in state.winners)
                sprites.append(Sprite(f"face-{seat}", *places[0], face))
                if seat < len(state.cards):
                    card = art.card(state.cards[seat], self.livery(seat), 68)
                    sprites.append(Sprite(f"card-{seat}", *places[1], card, entrance="pop"))
        return sprites

    def _laid(self, state: HandState, spread: Spread) -> list[Sprite]:
        sprites = []
        for (seat, child, action, turn), at in zip(state.laid, spread.laid, strict=True):
            place, side = LAY.pair(action)
            edge = self.livery(seat).fill if isinstance(self.game.field, Ring) else INK
            picture = art.tile(child, shape_at(place), spread.size, edge)
            if turn == state.laid[-1][3]:
                picture = join([tile_glow(spread.size), picture])
            sprites.append(Sprite(f"tile-{turn}-{side}", *at, picture, TURNS[place % POSES]))
        return sprites

    def _tray(self, state: HandState, recent: Sequence[Step[HandState]]) -> list[Sprite]:
        y, mover = self.tray_y, state.mover
        sprites = [Sprite("bag", BAG_X, y + 6, art.bag(len(state.pile)))]
        if state.aside:
            turn = next((step.before.turns for step in reversed(recent) if step.event.action == SET_ASIDE), "aside")
            top = art.tile(child_on(state.aside[-1], 0), shape_of(state.aside[-1]), 66)
            sprites.append(Sprite(f"tile-{turn}-0", BASKET_X, y - 18, top, 12 - 45 * shape_of(state.aside[-1])))
        sprites.append(Sprite("basket", BASKET_X, y + 8, art.basket(len(state.aside))))
        if state.is_terminal():
            return sprites
        sprites.append(Sprite("mover", FACE_X, y, children.player(self.livery(mover), 37, active=True)))
        for index, trait in enumerate(state.wanted(mover)):
            if self.game.has_dice:
                at = (CARD_X, y - 44 + 84 * index)
                sprites.append(Sprite(f"die-{state.turns}-{index}", *at, art.die(trait), entrance="roll"))
            else:
                sprites.append(Sprite("card", CARD_X, y, art.card(trait, self.livery(mover), 98)))
        if state.hand != NONE:
            shape = shape_of(state.hand)
            for side in range(self._side_count(state)):
                picture = art.tile(child_on(state.hand, side), shape, HELD_SIZES[shape])
                name = f"tile-{state.turns}-{side}"
                sprites.append(Sprite(name, *self._held_at(state, side), picture, -45 * shape, entrance="pop"))
        return sprites

    def _side_count(self, state: HandState) -> int:
        return 1 if child_on(state.hand, 0) == child_on(state.hand, 1) else 2

    def _held_at(self, state: HandState, side: int) -> Point:
        return SIDES_X[side] if self._side_count(state) == 2 else sum(SIDES_X) / 2, self.tray_y

    def _held(self, state: HandState) -> str:
        sides = " or ".join(told(child_on(state.hand, side)) for side in range(self._side_count(state)))
        return f"a {SHAPES[shape_of(state.hand)]} tile, {sides}"

    def moves(self, state: HandState, seat: int) -> list[Move]:
        actions, spread = state.actions_of(seat), self.table.spread(state)
        lays = {action: LAY.pair(action) for action in actions if action in LAY}
        places = sorted({place for place, _ in lays.values()})
        moves = [
            Move(action, [self._side_spot(state, side), *self._way_to(place, places, spread, seat)])
            for action, (place, side) in lays.items()
        ]
        if SET_ASIDE in actions:
            label = "Put the tile in the basket"
            moves.append(
                Move(SET_ASIDE, [children.touch_here("basket", BASKET_X, self.tray_y + 8, 64, label, not moves)])
            )
        return moves

    def _side_spot(self, state: HandState, side: int) -> Spot:
        label = f"Pick up {told(child_on(state.hand, side))}"
        chosen = circle(0, 0, 78, children.SUN, fill_opacity=0.3, **children.outlined(6))
        ring = children.beckon(80, hand=side == state.sides()[0])
        return Spot(f"side-{side}", *self._held_at(state, side), 76, label, ring, chosen)

    def _way_to(self, place: int, places: list[int], spread: Spread, seat: int) -> list[Spot]:
        """The square, and then an arrow, if the tile can lie there in two ways."""
        cell = place // POSES
        x, y = spread.heads[seat] if cell == TABLE else self.table.centre(cell)
        label = "Lay it at the end of the row" if cell == TABLE else f"Lay it on {square_name(cell)}"
        side = spread.size - 4
        patch = square(side, children.SUN, rx=side / 8, fill_opacity=0.9, **children.outlined(3))
        ring = children.beckon(max(30, side * 0.55))
        target = Spot(f"square-{cell}", x, y, REACH, label, join([patch, ring]), patch)
        rivals = [other for other in places if other // POSES == cell and other != place]
        if not rivals:
            return [target]
        heading = next(hand for hand in HANDS[place % POSES] if hand not in HANDS[rivals[0] % POSES])
        apart, floor = max(60, spread.size), self.table.height + 10
        at = min(max(x + STEPS[heading][0] * apart, 30), WIDTH - 30), min(max(y + STEPS[heading][1] * apart, 30), floor)
        name, label = f"way-{cell}-{COMPASS[heading]}", f"Point the free hand {COMPASS[heading]}"
        return [target, Spot(name, *at, REACH, label, pointer(90 * heading))]

    def prompt(self, state: HandState, seat: int) -> str:
        actions = state.actions_of(seat)
        if actions == [SET_ASIDE]:
            why = "This shape does not fit" if state.sides() else "No child on this tile may join you"
            return f"{why}. Touch the basket."
        if SET_ASIDE in actions:
            return "Touch a child, its square and any arrow. Or use the basket, to wait."
        places = {LAY.part(action) for action in actions}
        if len({place // POSES for place in places}) < len(places):
            return "Touch a child, then its square, and an arrow if two appear."
        return "Touch a child, and then its square."

    def why_not(self, state: HandState, seat: int, touch: Touch) -> str:
        fits = state.actions_of(seat) != [SET_ASIDE]
        if touch.at[1] < self.table.height:
            return self._why_not_there(state, seat, touch) if fits else self._misfit(state)
        if touch.sprite == "bag":
            return "You take just one tile a turn, and it is in your hand already."
        if touch.nearest({"basket": (BASKET_X, self.tray_y)}, 64):
            return "" if SET_ASIDE in state.actions_of(seat) else "This tile can be laid, so it may not be set aside."
        side = touch.nearest({side: self._held_at(state, side) for side in range(self._side_count(state))}, 80)
        if side is None:
            return ""
        if side not in state.sides():
            return self._mismatch(state)
        return "" if fits else self._misfit(state)

    def _mismatch(self, state: HandState) -> str:
        wanted = [CARDS[trait] for trait in state.wanted(state.mover)]
        if self.game.has_dice:
            return f"The dice say “{wanted[0]}” and “{wanted[1]}”, and this child matches neither."
        return f"The card says “{wanted[0]}”, and this child does not match it."

    def _misfit(self, state: HandState) -> str:
        """Why the tile in hand can lie nowhere."""
        if not state.sides():
            if self.game.has_dice:
                return "The child on this tile matches neither die, so it goes in the basket."
            return "No child on this tile matches the card, so it goes in the basket."
        if isinstance(self.game.field, Lanes):
            return "A straight tile would lead off the board here. A corner must be followed by another corner."
        return f"A {SHAPES[shape_of(state.hand)]} tile cannot carry the chain on from here, so it goes in the basket."

    def _why_not_there(self, state: HandState, seat: int, touch: Touch) -> str:
        if touch.sprite.startswith("tile"):
            return "A tile that has been laid stays where it is."
        if isinstance(self.table, LaneTable) and abs(touch.at[1] - self.table.middle(seat)) > self.table.lane / 2:
            return "Each player builds a chain of their own, beside their own face."
        if not touch.chosen:
            return "First touch the child that you want to lay, at the bottom of the picture."
        if len(touch.chosen) > 1:
            return "This corner can turn either way. Touch an arrow to say where its free hand points."
        if any(owner == seat or self.game.is_cooperative for owner, *_ in state.laid):
            return "The child must hold a free hand and let the chain go on. Only a yellow square will do."
        return "A chain must begin at its start. Touch a yellow square."

    def describe(self, state: HandState, action: int) -> str:
        if action == SET_ASIDE:
            return "the basket"
        place, side = LAY.pair(action)
        cell, (first, second) = place // POSES, HANDS[place % POSES]
        where = "in the row" if cell == TABLE else f"on {square_name(cell)}"
        return f"{told(child_on(state.hand, side))} {where}, with hands {COMPASS[first]} and {COMPASS[second]}"

    def actor(self, state: HandState) -> int:
        return state.mover if state.player == CHANCE and not state.is_dealing() else state.player

    def pause_ms(self, step: Step[HandState]) -> int:
        return 900 if step.event.action in DRAW else 500

    def narrate(self, step: Step[HandState]) -> str:
        before, action = step.before, step.event.action
        name = self.name(before.mover)
        if action in DRAW:
            return ""
        if action in THROW:
            return f"{name} throws “{CARDS[step.after.dice[0]]}” and “{CARDS[step.after.dice[1]]}”."
        if action in DEAL:
            return f"{self.name(len(before.cards))} draws the card “{CARDS[DEAL.part(action)]}”."
        refill = " The basket is tipped into the bag." if not before.pile and step.after.pile else ""
        if action == SET_ASIDE:
            return f"{name} sets aside {self._held(before)}.{refill}"
        return f"{name} lays {self.describe(before, action)}.{refill}"

    def standing(self, state: HandState, seat: int) -> str:
        field = self.game.field
        if self.game.is_cooperative:
            return f"{len(state.laid)} of {LENGTH * LENGTH} laid"
        card = f"“{CARDS[state.cards[seat]]}”, " if seat < len(state.cards) else ""
        if self.game.goal == FARTHEST:
            return f"{card}{plural(state.distance(seat), 'step')}"
        if isinstance(field, Ring):
            return f"{card}{field.joined(state.ends, seat)} of 2 joined"
        return f"{card}{LENGTH - max(0, state.ends[seat] >> 2) % GRID} to go"

    def verdict(self, state: HandState) -> str:
        if self.game.is_cooperative:
            return f"{self.game.info.endings[state.ending]} {plural(len(state.laid), 'child', 'children')} laid."
        if self.game.players == 1 and state.winners:
            return f"Your row has gone {plural(state.distance(0), 'step')} from the pencil."
        return super().verdict(state)
