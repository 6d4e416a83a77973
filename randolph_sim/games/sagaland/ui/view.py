"""How Sagaland is shown, clicked and told. Like a table, the screen and the log forget what is under a tree."""

from collections.abc import Sequence

from randolph_sim.engine.game import CHANCE, HIDDEN
from randolph_sim.engine.words import in_words
from randolph_sim.games.sagaland.forest import HEIGHT, LETTERS, NO_TREE, WIDTH
from randolph_sim.games.sagaland.rules import (
    CHANGE_CARD,
    DRAWING,
    EVERYONE,
    FLY_TO_CASTLE,
    FLY_TO_TREE,
    GOAL,
    HIDING,
    LOOKING,
    NAME,
    NAMING,
    NO_CARD,
    PUT_BACK,
    STAYING,
    THROW,
    THROWING,
    TREASURES,
    WALKING,
    Sagaland,
    SagalandState,
)
from randolph_sim.games.sagaland.ui import art
from randolph_sim.scene import pieces
from randolph_sim.scene.focus import close_up
from randolph_sim.scene.marks import halo
from randolph_sim.scene.scene import Box, Button, Move, Scene, Spot, Sprite
from randolph_sim.scene.svg import Point, circle, group, join, stroke, through
from randolph_sim.scene.theme import GOLD, WHITE
from randolph_sim.scene.touch import Touch
from randolph_sim.scene.view import Step, View

Steps = Sequence[Step[SagalandState]]

TREE_TOUCH = 34
BUTTONS = {
    THROW: Button("throw", "Throw the dice"),
    PUT_BACK: Button("put-back", "Put the tree back", primary=True),
    FLY_TO_CASTLE: Button("fly-to-castle", "Spell: fly to the castle"),
    CHANGE_CARD: Button("change-card", "Spell: change the card"),
}


class SagalandView(View[SagalandState]):
    game: Sagaland
    dense = True
    choice_rows = 2

    def __init__(self, game: Sagaland) -> None:
        super().__init__(game)
        self.forest = game.forest

    def draw(self, state: SagalandState, seat: int, recent: Steps) -> Scene:
        sprites = self._trail(recent)
        for tree, (x, y) in enumerate(self.forest.tree_places):
            tipped = tree == state.lifted
            sprites.append(Sprite(f"tree-{tree}", x, y - 8 * tipped, art.tree(tree), 24 * tipped))
        places = [self._place(state, owner) for owner in range(self.game.players)]
        if state.phase != HIDING and not state.is_terminal():
            sprites.append(
                Sprite(
                    f"turn-{state.mover}",
                    *places[state.mover],
                    circle(0, 0, 31, WHITE, opacity=0.5),
                    via=self._via(recent, state.mover),
                )
            )
        for owner in sorted(range(self.game.players), key=lambda owner: places[owner][1]):
            sprites.append(
                Sprite(f"pawn-{owner}", *places[owner], art.pawn(self.livery(owner)), via=self._via(recent, owner))
            )
        sprites += self._uncovered(state, seat)
        focus = self._focus(state) if state.player == seat else None
        board = art.board(self.forest)
        return Scene(WIDTH, HEIGHT, board, sprites, self._words(state, seat), focus, self._tray(state))

    def _place(self, state: SagalandState, owner: int) -> Point:
        space = state.pawns[owner]
        at_home = space == self.forest.village
        return art.in_village(self.forest, owner, self.game.players) if at_home else self.forest.places[space]

    def _route(self, step: Step[SagalandState]) -> list[Point]:
        if step.event.action not in self.game.walks:
            return []
        walks = self.forest.walks(step.before.pawns[step.event.player])[self.game.die_of(step.event.action)]
        return [
            self.forest.places[space]
            for space in next(w for w in walks if w[-1] == self.game.end_of(step.event.action))
        ]

    def _via(self, recent: Steps, owner: int) -> list[Point]:
        return self._route(recent[-1])[1:-1] if recent and recent[-1].event.player == owner else []

    def _trail(self, recent: Steps) -> list[Sprite]:
        """The footprints of the last turn in which a pawn walked."""
        walks = [step for step in recent if step.event.action in self.game.walks]
        last = [step for step in walks if step.before.turns == walks[-1].before.turns]
        prints = [
            stroke(through(self._route(step)), self.livery(step.event.player).fill, 9, stroke_dasharray="0 15")
            for step in last
        ]
        return [Sprite("trail", 0, 0, join(prints))]

    def _in_sight(self, state: SagalandState, seat: int) -> int | None:
        """The treasure under the lifted tree, unless another has lifted it: that would jog the seat's memory."""
        if state.lifted == NO_TREE or state.lifter not in (seat, EVERYONE) or state.under[state.lifted] == HIDDEN:
            return None
        return state.under[state.lifted]

    def _uncovered(self, state: SagalandState, seat: int) -> list[Sprite]:
        places = self.forest.tree_places
        if state.is_terminal():
            return [
                Sprite(f"under-{tree}", x, y - 22, group(art.prize(state.under[tree]), scale=2), entrance="pop")
                for tree, (x, y) in enumerate(places)
            ]
        if state.lifted == NO_TREE:
            return []
        found, (left, top) = self._in_sight(state, seat), places[state.lifted]
        x, y = (left + 34, top - 62) if found is None else self._clear_of_marks(state, left, top)
        return [Sprite(f"look-{state.lifted}", x, y, art.look(found), entrance="pop")]

    def _clear_of_marks(self, state: SagalandState, x: float, y: float) -> Point:
        """Beside a tree, where a treasure's picture hides the fewest spaces that matter now."""
        reach = art.LOOK_RADIUS + 20
        ends = [end for die in state.dice for end in self.forest.ends[state.pawns[state.mover]][die]]
        matter = [self.forest.places[space] for space in [*ends, *state.pawns]]
        around = [(0, -160), (125, -30), (-125, -30), (0, 105), (105, -125), (-105, -125), (105, 70), (-105, 70)]
        options = [(x + across, y + down) for across, down in around]
        inside = [at for at in options if reach < at[0] < WIDTH - reach and reach < at[1] < HEIGHT - reach]
        return min(
            inside, key=lambda at: sum(abs(at[0] - a) < reach + 8 and abs(at[1] - b) < reach + 8 for a, b in matter)
        )

    def _focus(self, state: SagalandState) -> Box | None:
        if state.phase not in (WALKING, LOOKING) or state.may_cast():
            return None
        points: list[Point] = []
        if state.phase == WALKING:
            points += [self.forest.places[self.game.end_of(action)] for action in state.legal_actions()]
            points.append(self.forest.places[state.pawns[state.mover]])
        if state.lifted != NO_TREE:
            tree = self.forest.tree_places[state.lifted]
            x, y = self._clear_of_marks(state, *tree)
            points += [tree, *((x + reach, y + reach) for reach in (-30, 30))]
        return close_up(points, WIDTH, HEIGHT)

    def _tray(self, state: SagalandState) -> Scene:
        face = art.card_back() if state.card == NO_CARD else art.card(state.card)
        sprites = [Sprite(f"card-{state.card}", 66, 77, face, entrance="pop")]
        left = state.dice.copy() if state.phase == WALKING else []
        for index, die in enumerate(state.thrown if state.phase == WALKING else [0, 0]):
            picture = pieces.pip_die(die, 56) if die else pieces.die_slot(56, WHITE)
            if die in left:
                left.remove(die)
            elif die:
                picture = group(picture, opacity=0.3)
            name = f"die-{index}-{state.turns}" if die else f"slot-{index}"
            sprites.append(Sprite(name, 162, 43 + 68 * index, picture, entrance="roll" if die else ""))
        for owner, won in enumerate(state.won):
            prizes = [art.prize(treasure) for treasure in range(len(TREASURES)) if won >> treasure & 1]
            prizes += [circle(0, 0, 15, stroke=WHITE, stroke_dasharray="4 4", opacity=0.5)] * (GOAL - len(prizes))
            row = [pieces.token(self.livery(owner), 13), *(group(it, x=40 * at) for at, it in enumerate(prizes, 1))]
            y = art.TRAY_HEIGHT / 2 + (owner - (self.game.players - 1) / 2) * 146 / max(4, self.game.players)
            sprites.append(Sprite(f"shelf-{owner}", 212, y, group(*row, scale=0.66)))
        return Scene(art.TRAY_WIDTH, art.TRAY_HEIGHT, art.tray(), sprites, self._wanted(state))

    def _wanted(self, state: SagalandState) -> str:
        return "No card is up." if state.card == NO_CARD else f"The King seeks the {TREASURES[state.card]}."

    def _where(self, space: int) -> str:
        forest = self.forest
        if space == forest.village:
            return "the village"
        if space == forest.key:
            return "the key"
        tree = forest.tree_at[space]
        return f"space {forest.net.names[space]}" if tree == NO_TREE else f"tree {LETTERS[tree]}"

    def _words(self, state: SagalandState, seat: int) -> str:
        pawns = ", ".join(f"{self.name(owner)} at {self._where(space)}" for owner, space in enumerate(state.pawns))
        return f"Sagaland. {self._wanted(state)} {pawns}. {self._found(state, seat)}".strip()

    def _found(self, state: SagalandState, seat: int) -> str:
        found = self._in_sight(state, seat)
        return "" if found is None else f"Tree {LETTERS[state.lifted]} hides the {TREASURES[found]}."

    def moves(self, state: SagalandState, seat: int) -> list[Move]:
        actions = state.actions_of(seat)
        moves = [Move(action, [BUTTONS[action]]) for action in actions if action in BUTTONS]
        for action in actions:
            if action in self.game.walks:
                dice = [
                    self.game.die_of(other)
                    for other in actions
                    if other in self.game.walks and self.game.end_of(other) == self.game.end_of(action)
                ]
                moves.append(self._walk(state, action, dice))
            elif action in FLY_TO_TREE or action in NAME:
                moves.append(Move(action, [self._tree(self.game.tree_reached(action), action in NAME)]))
        if PUT_BACK in actions:
            x, y = self._clear_of_marks(state, *self.forest.tree_places[state.lifted])
            moves.append(Move(PUT_BACK, [Spot("treasure", x, y, art.LOOK_RADIUS, "Put the tree back", group())]))
        return moves

    def _walk(self, state: SagalandState, action: int, dice: list[int]) -> Move:
        end, die = self.game.end_of(action), self.game.die_of(action)
        pips = "/".join(map(str, dice))
        mark = art.step_mark(pips)
        if end in state.pawns or end == self.forest.key or end in self.forest.trees:
            mark = join([halo(art.SPACE + 8, "#ffe14d"), group(mark, x=22, y=20, scale=0.8)])
        spot = Spot(f"to-{end}", *self.forest.places[end], art.SPACE + 7, f"Walk {pips} to {self._where(end)}", mark)
        if len(dice) == 1 or end == self.forest.key:  # on the key the other die lapses, so either will do
            return Move(action, [spot])
        return Move(action, [spot, Button(f"die-{die}", f"Use the {die}", primary=True)])

    def _tree(self, tree: int, naming: bool) -> Spot:
        x, y = self.forest.tree_places[tree]
        label = f"{'Name' if naming else 'Spell: fly to'} tree {LETTERS[tree]}"
        mark = halo(TREE_TOUCH + 8, GOLD) if naming else art.spell_mark()
        return Spot(f"tree-{tree}", x, y - 28, TREE_TOUCH, label, mark)

    def prompt(self, state: SagalandState, seat: int) -> str:
        found = self._found(state, seat)
        if state.phase == LOOKING:
            missed = state.pawns[seat] == self.forest.village
            return f"{'Wrong! ' * missed}{found} Remember it."
        if state.phase == NAMING:
            return f"The King asks: which tree hides the {TREASURES[state.card]}? Touch it."
        if state.phase == STAYING:
            return f"Touch a tree to try for the {TREASURES[state.card]} too, or throw and leave."
        if state.may_cast():
            return f"A double! Walk {state.dice[0]} twice, or cast a spell: touch a sparkling tree to fly there."
        if len(state.dice) == 1:
            return f"{found} Now walk the {state.dice[0]}.".strip()
        return f"Walk the {state.dice[0]} or the {state.dice[1]} first: touch a numbered space."

    def why_not(self, state: SagalandState, seat: int, touch: Touch) -> str:
        forest = self.forest
        space = touch.nearest(dict(enumerate(forest.places)), TREE_TOUCH)
        if touch.sprite.startswith("pawn"):
            space = state.pawns[int(touch.sprite.removeprefix("pawn-"))]
        at_tree = touch.sprite.startswith("tree")
        if space is None and not at_tree:
            return ""
        if state.phase == LOOKING:
            return "Your turn is over as soon as you put the tree back."
        if state.phase == NAMING:
            return "Whoever stops on the key must name a tree. Touch the tree itself."
        if state.phase == STAYING:
            return "To leave the key, throw the dice first. To name a tree, touch the tree itself."
        if not at_tree and space is not None:
            return self._why_not_walk(state, space)
        if not state.may_cast():
            return "To look under a tree, you must stop on the blue space beside it."
        taken = forest.trees[int(touch.sprite.removeprefix("tree-"))] in state.pawns
        return "A spell takes you only to a blue space that is free." if taken else ""

    def _why_not_walk(self, state: SagalandState, space: int) -> str:
        forest = self.forest
        if space == state.pawns[state.mover]:
            return "There is no need to pick up your pawn. Touch the numbered space where it should stop."
        if space == forest.village:
            return "Nobody walks back into the village."
        if space == forest.key:
            if state.key_is_open():
                return "You reach the key only by the exact count of one die."
            return "After two turns on the key, you must stay off it for a turn."
        if state.may_cast() and space in forest.trees and space not in state.pawns:
            return "That is not the count of a die. To fly there by a spell, touch the tree."
        counts = " or ".join(map(str, sorted(set(state.dice))))
        return f"Each die is a walk of its own, with no turning back: the count must be exactly {counts}."

    def narrate(self, step: Step[SagalandState]) -> str:
        before, action, after = step.before, step.event.action, step.after
        who = self.name(before.mover)
        if step.event.player == CHANCE:
            return self._wanted(after) if before.phase == DRAWING else ""
        if action == CHANGE_CARD:
            return f"{who} casts a spell, and the cards are shuffled."
        if action in (THROW, PUT_BACK):
            return ""
        if action in NAME:
            if after.lifter == EVERYONE:
                return f"{who} names the right tree, and wins the {TREASURES[before.card]}!"
            return f"{who} names a wrong tree, and goes back to the village."
        flight = "flies to the castle" if action == FLY_TO_CASTLE else "flies to a tree"
        deeds = [f"walks {self.game.die_of(action)}" if action in self.game.walks else flight]
        if after.phase == NAMING:
            deeds[0] += " on to the key"
        deeds += [
            f"sends {self.name(other)} home"
            for other, space in enumerate(after.pawns)
            if other != before.mover and space != before.pawns[other]
        ]
        if step.event.revealed:
            deeds.append("looks under a tree" if action in self.game.walks else "looks under it")
        return f"{who} {in_words(deeds)}."

    def describe(self, state: SagalandState, action: int) -> str:
        if action in self.game.walks:
            return f"the {self.game.die_of(action)} to {self._where(self.game.end_of(action))}"
        return "to " + self.game.action_name(action)

    def standing(self, state: SagalandState, seat: int) -> str:
        return f"{state.cards_of(seat)} of {GOAL} cards"

    def actor(self, state: SagalandState) -> int:
        return state.mover if state.player == CHANCE and state.phase == THROWING else state.player

    def runs_on(self, step: Step[SagalandState]) -> bool:
        return step.before.phase == HIDING

    def pause_ms(self, step: Step[SagalandState]) -> int:
        if step.event.action in NAME:
            return 2200
        if step.event.action == PUT_BACK:
            return 150
        return 750 if step.event.revealed or step.before.phase == DRAWING else 450
