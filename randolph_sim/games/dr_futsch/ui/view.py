"""How Dr. Futsch is shown, clicked and told."""

from collections.abc import Sequence
from math import dist

from randolph_sim.engine.game import HIDDEN
from randolph_sim.engine.words import plural
from randolph_sim.games.dr_futsch.deck import DECK, TRAITS, WORN, card_name
from randolph_sim.games.dr_futsch.rules import CARDS, DRAW, POINTS, SHOW, TIE_BREAK, WEAR, DrFutschState
from randolph_sim.games.dr_futsch.ui import art
from randolph_sim.scene import pieces
from randolph_sim.scene.pad import Block, Cell, Pad
from randolph_sim.scene.scene import Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import circle, group, join, rect, stroke, text
from randolph_sim.scene.theme import GOLD, INK, PAPER, WHITE
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

BACKS_IN_SIGHT = 8
CARDS_IN_SIGHT = 6
PAD_COLUMNS = 8
PILE_REACH = 62


class DrFutschView(View[DrFutschState]):
    def draw(self, state: DrFutschState, seat: int, recent: Sequence[Step[DrFutschState]]) -> Scene:
        drawing = state.game.draw and state.disguised
        count = text(f"Round {state.round + 1} of {state.game.rounds}", 0, 0, 19, PAPER, "end")
        sprites = [self._poster(state), Sprite("round", 582, 34, count), *self._roster(state), *self._hand(state, seat)]
        return Scene(art.WIDTH, art.HEIGHT, art.office(not drawing), sprites, self._description(state, seat))

    def _poster(self, state: DrFutschState) -> Sprite:
        caught = state.unmasked != HIDDEN and (not state.disguised or state.answers[-1:] == [WORN])
        card = state.unmasked if caught else state.disguise
        portrait = art.stranger() if card == HIDDEN else art.face(DECK.faces[card], 1.45)
        if caught:
            picture = art.poster("CAUGHT", portrait, f"by {self.name(state.finder)}")
        else:
            picture = art.poster("WANTED", portrait, f"{self.name(state.villain())}, in disguise")
        return Sprite(f"poster-{caught}", *art.POSTER, picture, entrance="pop" if caught else "")

    def _roster(self, state: DrFutschState) -> list[Sprite]:
        """A row for each investigator, with the answers that everyone has heard."""
        rows, sprites = state.game.players - 1, []
        step = min(56, art.ROSTER_HEIGHT / rows)
        for place in range(rows):
            seat, y = state.game.asker(state.round, place), art.ROSTER_TOP + (place + 0.5) * step - 2
            edge = GOLD if state.disguised and seat == self.actor(state) else "none"
            strip = rect(0, 2 - step / 2, 362, step - 4, "#00000040", rx=8, stroke=edge, stroke_width=2.5)
            name = text(self.name(seat), 36, 0, 18, WHITE, "start")
            sprites.append(
                Sprite(
                    f"row-{place}",
                    art.ROSTER_X,
                    y,
                    join([strip, group(pieces.token(self.livery(seat), 12), x=19), name]),
                )
            )
            for slot, turn in enumerate(state.turns_of(seat)[-BACKS_IN_SIGHT:]):
                back = art.card_back(state.answers[turn])
                sprites.append(Sprite(f"back-{turn}", art.ROSTER_X + 126 + 31 * slot, y, back, entrance="pop"))
        return sprites

    def _hand(self, state: DrFutschState, seat: int) -> list[Sprite]:
        """The latest cards whose faces this seat has seen."""
        turns = [turn for turn, card in enumerate(state.shown) if card != HIDDEN][-CARDS_IN_SIGHT:]
        if not turns:
            words = "The cards that you show will lie here." if seat >= 0 else "Each investigator's cards are secret."
            if seat == state.villain():
                words = "The cards that you are shown will lie here."
            if not state.disguised and state.unmasked != HIDDEN:
                words = f"It was {card_name(state.unmasked)}."
            return [Sprite("no-cards", art.WIDTH / 2, art.HAND_Y, text(words, 0, 0, 21, "#e8d3b0", font_weight="400"))]
        sprites = []
        for slot, turn in enumerate(turns):
            owner = group(pieces.token(self.livery(state.game.asker(state.round, turn)), 10), x=-31, y=41)
            picture = join([art.card(state.shown[turn], state.answers[turn]), owner])
            sprites.append(Sprite(f"card-{turn}", 62 + 95 * slot, art.HAND_Y, picture, entrance="pop"))
        return sprites

    def _description(self, state: DrFutschState, seat: int) -> str:
        disguise = "" if state.disguise == HIDDEN else f", wearing {card_name(state.disguise)}"
        clues = " ".join(self._clue_lines(state, seat))
        return f"Dr. Futsch, round {state.round + 1}. {self.name(state.villain())} is the villain{disguise}. {clues}"

    def _clue_lines(self, state: DrFutschState, seat: int) -> list[str]:
        return [f"{card_name(card).capitalize()}: {answer} right." for card, answer in state.clues(seat)]

    def pad(self, state: DrFutschState, seat: int) -> Pad | None:
        if seat == state.villain() or state.is_terminal():
            return None
        suspects = DECK.listed(DECK.suspects(state.clues(seat)))
        features = []
        for trait, name in enumerate(TRAITS):
            wearing = sum(trait in DECK.faces[card] for card in suspects)
            features.append(Cell(name, name, art.layers([trait]), wearing > 0, wearing == len(suspects)))
        cards = [
            Cell(f"card-{card}", card_name(card), art.layers(face), card in suspects, [card] == suspects)
            for card, face in enumerate(DECK.faces)
        ]
        rows = [cards[start : start + PAD_COLUMNS] for start in range(0, CARDS, PAD_COLUMNS)]
        conclusion = f"{len(suspects)} of the {CARDS} disguises fit your clues."
        if len(suspects) <= WORN:
            conclusion = f"It must be {'; or '.join(card_name(card) for card in suspects)}."
        blocks = [Block("Features", [features]), Block("Disguises", rows)]
        return Pad(f"round {state.round}", blocks, self._clue_lines(state, seat), conclusion)

    def moves(self, state: DrFutschState, seat: int) -> list[Move]:
        if state.disguised and state.game.draw:
            glow = rect(-38, -59, 88, 106, rx=9, stroke=GOLD, stroke_width=4)
            return [
                Move(DRAW, [Spot("pile", *art.PILE, PILE_REACH, "Draw a card", glow)]),
                Move(DRAW, [Button("draw", "Draw a card", primary=True)]),
            ]
        tick = group(circle(0, 0, 11, INK), stroke("M-5 0L-1 5L6-5", WHITE, 3), x=39, y=-32)
        spots = [
            Spot(
                name,
                *art.tile_centre(trait),
                art.TILE_WIDTH / 2,
                name.capitalize(),
                art.tile_frame(stroke=GOLD, stroke_width=3),
                join([art.tile(trait, "#ffd968"), tick]),
            )
            for trait, name in enumerate(TRAITS)
        ]
        family = SHOW if state.disguised else WEAR
        moves = [
            Move(family.action(card), [spots[trait] for trait in face], True) for card, face in enumerate(DECK.faces)
        ]
        if not state.disguised:
            moves += [Move(action, [Button("by-lot", "Choose for me", primary=True)]) for action in WEAR.all()]
        return moves

    def prompt(self, state: DrFutschState, seat: int) -> str:
        if not state.disguised:
            return "You are Dr. Futsch. Touch three features to make your disguise."
        if state.game.draw:
            return "Draw a card, and hope that it is the one."
        return "Guess the disguise: touch three features, and hear how many fit."

    def why_not(self, state: DrFutschState, seat: int, touch: Touch) -> str:
        if touch.sprite.startswith("back-"):
            return "That number is the answer to a card. Only whoever showed it, and the villain, may see its face."
        if touch.sprite.startswith("card-"):
            return "That card has been answered. Its number says how many of its features are worn, but never which."
        if not state.disguised:
            return "The disguise comes first. Touch three of the eight features to make it."
        if touch.sprite.startswith("poster-"):
            return "The villain stays hidden until somebody shows a card with all three features."
        if not state.game.draw and dist(touch.at, art.PILE) < PILE_REACH:
            return "Cards are chosen, not drawn. Touch three of the eight features to pick yours."
        return ""

    def actor(self, state: DrFutschState) -> int:
        return state.mover if state.is_chance_node() else state.player

    def describe(self, state: DrFutschState, action: int) -> str:
        if action == DRAW:
            return "to draw"
        if action in WEAR:
            return f"the disguise with {card_name(WEAR.part(action))}"
        return f"the card with {card_name(SHOW.part(action))}"

    def standing(self, state: DrFutschState, seat: int) -> str:
        scores = state.scores
        if state.game.variant == POINTS:
            return plural(scores.points[seat], "point").replace("-", "−")
        spent = f", {plural(scores.spent[seat], 'card')}" if scores.wins[seat] and TIE_BREAK.of(state.game) else ""
        return f"{scores.wins[seat]} won{spent}"

    def verdict(self, state: DrFutschState) -> str:
        if len(state.winners) == state.game.players:
            return "A draw: everyone is level."
        return super().verdict(state)

    def narrate(self, step: Step[DrFutschState]) -> str:
        before, event = step.before, step.event
        if event.action == DRAW:
            return ""
        if not before.disguised:
            return f"Round {before.round + 1}: {self.name(before.villain())} puts on a disguise."
        who = self.name(before.asker())
        card = "a card" if event.action == HIDDEN else card_name(SHOW.part(event.action))
        if event.revealed[0] == WORN:
            return f"{who} shows {card}: caught, with {plural(step.after.finders_cards, 'card')}!"
        return f"{who} shows {card}: {event.revealed[0]} right."

    def pause_ms(self, step: Step[DrFutschState]) -> int:
        if not step.event.revealed:
            return 150 if step.event.action == DRAW else 600
        return 3000 if step.event.revealed[0] == WORN else 900
