"""The checks of a game's rules. A function's docstring is what it establishes."""

import math
import pickle
import random
from collections import Counter
from itertools import islice
from typing import Any

from randolph_sim.design.trial import ADD_A_CAP, MOST_PLIES, CheckError, Trial, check_weights, difference, require, seen
from randolph_sim.engine.game import SPECTATOR, State
from randolph_sim.engine.info import CAPPED, WIN_OR_LOSE
from randolph_sim.errors import IllegalActionError, own_fault

NOT_REPEATABLE = (
    "Chance must be a move, listed in _outcomes, and all that changes must be a field that the state's __init__ sets."
)


def random_play_ends(trial: Trial) -> None:
    """Random games end as declared, and the same moves give the same game."""
    game = trial.game
    require(hasattr(game.new_state(), "player"), "The state's __init__ must begin with super().__init__(game).")
    for seed in range(60 if trial.thorough else 5):
        table = trial.play(seed)
        _check_ending(table.state)
        if seed == 0:
            ending, again = seen(table.state), game.new_state()
            for index, action in enumerate(table.actions):
                if not again.is_legal(action):
                    trial.moves = table.actions[: index + 1]
                    raise CheckError(f"Played a second time, the last of these moves is not legal. {NOT_REPEATABLE}")
                again.apply_trusted(action)
            if seen(again) != ending:
                raise CheckError(f"The same moves end otherwise: {difference(ending, seen(again))}. {NOT_REPEATABLE}")


def _check_ending(state: State) -> None:
    require(isinstance(state.winners, list), f"_finish takes a list of winners, as in [{state.winners!r}].")
    game, returns = state.game, state.returns()
    require(state.ending in game.info.endings, f"The game ends in {state.ending!r}, which Info's endings lack.")
    require(state.legal_actions() == [], "The game is over, and still has legal moves.")
    require(set(state.winners) <= set(range(game.players)), f"The winners, {state.winners}, must be seats, from 0.")
    require(len(returns) == game.players, f"The returns, {returns}, must be one for each seat.")
    low, high = game.return_range
    require(low <= min(returns) <= max(returns) <= high, f"The returns, {returns}, must be from {low} to {high}.")
    if game.info.returns == WIN_OR_LOSE:
        alone = " A solo game says what its returns are, in Info's returns." if game.players == 1 else ""
        require(math.isclose(sum(returns), 0, abs_tol=1e-12), f"The returns, {returns}, must add up to 0.{alone}")
    require(state.ending != CAPPED or state.winners == [], "A capped game must have no winner.")


def stubborn_play_ends(trial: Trial) -> None:
    """The game ends even if everyone always takes their first legal move, or always their last."""
    for place, word in ((0, "first"), (-1, "last")):
        state, rng = trial.game.new_state(), random.Random(0)
        trial.moves = moves = []
        for _ in range(MOST_PLIES):
            action = state.random_action(rng) if state.is_chance_node() else state.legal_actions()[place]
            moves.append(action)
            state.apply_trusted(action)
            if state.is_terminal():
                break
        never = f"Players who always take their {word} legal move had not ended the game after {MOST_PLIES:,} moves."
        require(state.is_terminal(), f"{never} {ADD_A_CAP}")
        _check_ending(state)


def clones_are_independent(trial: Trial) -> None:
    """A clone is equal to its position, and independent of it."""
    # A designer's classes are in no module that pickle could import. Workers get their rules, never a position.
    pickles = trial.game.spec.source is None
    for state in trial.positions(3, most=4):
        before, start, endings = seen(state), trial.moves, []
        for twin in (state.clone(), *([pickle.loads(pickle.dumps(state))] if pickles else []), state):
            trial.moves = start.copy()
            require(type(twin) is type(state), f"A clone is a {type(twin).__name__}: _copy must keep the class.")
            if (copied := seen(twin)) != before:
                raise CheckError(f"A clone differs from its position in {difference(copied, before)}. See to _copy.")
            _play_on(twin, trial.moves)
            endings.append(seen(twin))
            if twin is not state and seen(state) != before:
                raise _shared(trial, len(start))
        for ending in endings:
            if ending != endings[-1]:
                where = difference(ending, endings[-1])
                raise CheckError(f"A clone plays on unlike its position: {where}. _copy must copy every field.")


class _Index:
    """An integer that is no `int`, as NumPy's are. A live cell has no NumPy."""

    def __init__(self, value: int) -> None:
        self.value = value

    def __index__(self) -> int:
        return self.value


def _play_on(state: State, moves: list[int]) -> None:
    rng = random.Random(0)
    for _ in range(60):
        if not state.is_terminal():
            moves.append(state.random_action(rng))
            state.apply_action(_Index(moves[-1]))


def _shared(trial: Trial, cloned_at: int) -> CheckError:
    """Finds the very move that reaches from the clone into the original."""
    state, moves, where = trial.game.new_state(), trial.moves, ""
    for action in moves[:cloned_at]:
        state.apply_trusted(action)
    before, twin = seen(state), state.clone()
    for index in range(cloned_at, len(moves)):
        twin.apply_trusted(moves[index])
        if seen(state) != before:
            trial.moves, where = moves[: index + 1], f" in {difference(seen(state), before)}"
            break
    made = f"after the first {cloned_at} of these moves" if cloned_at else "of the opening position"
    return CheckError(
        f"A clone is not independent. It was made {made}, and playing on in it changed the original{where}. "
        "Lists, dicts and sets are copied for you. Any other object that changes must be copied in _copy."
    )


def action_names_are_unique(trial: Trial) -> None:
    """Each move has a name of its own."""
    names = Counter(map(trial.game.action_name, range(trial.game.action_count)))
    for name, count in names.most_common(1):
        require(count == 1, f"{count} moves are called {name!r}, and a record could not tell them apart.")


def legal_actions_agree(trial: Trial) -> None:
    """Every account of the legal moves agrees."""
    rng, count = random.Random(1), trial.game.action_count
    for state in trial.positions(1):
        legal, outcomes = state.legal_actions(), state.chance_outcomes()
        if legal != sorted(set(legal)) or not all(0 <= action < count for action in legal):
            raise CheckError(f"The legal moves must be a list of the game's actions, in rising order, not {legal}.")
        require(bool(legal) != state.is_terminal(), "There must be a legal move until the game is over, and then none.")
        tried = {*rng.sample(legal, min(60, len(legal))), *rng.sample(range(count), min(60, count))}
        if wrong := {action for action in tried if state.is_legal(action)} ^ tried.intersection(legal):
            raise CheckError(f"is_legal and the list of legal moves disagree on {trial.in_words(sorted(wrong))}.")
        drawn = [action for action, _ in outcomes]
        require(drawn == (legal if state.is_chance_node() else []), "Chance's outcomes must be its legal moves.")
        check_weights(outcomes)
        if legal:
            require(state.random_action(rng) in legal, "random_action gave a move that is not legal.")
            name = state.action_to_string(legal[-1])
            require(state.string_to_action(name) == legal[-1], f"The name {name!r} leads to another move.")


def illegal_actions_are_refused(trial: Trial) -> None:
    """An illegal move is refused, and changes nothing."""
    count = trial.game.action_count
    for state in trial.positions(2, most=6):
        before, legal = seen(state), set(state.legal_actions())
        illegal: list[Any] = list(islice((action for action in range(count) if action not in legal), 3))
        illegal += [-1, count, 2**70, "0", 0.0, None]
        for action in illegal:
            try:
                state.apply_action(action)
            except IllegalActionError:
                continue
            raise CheckError(f"The illegal action {action!r} was accepted.")
        if (after := seen(state)) != before:
            raise CheckError(f"Refusing a move changed {difference(after, before)}.")


def observations_are_numbers(trial: Trial) -> None:
    """An observation is a fixed number of integers."""
    first: dict[str, int] = {}
    for state in trial.positions(4):
        for seat in range(trial.game.players):
            fields = state.observation(seat)
            for name, values in fields.items():
                whole = all(type(value) is int for value in values)
                require(whole, f"_features must give lists of ints, and its {name!r} is not one.")
            lengths = {f"the length of '{name}'": len(values) for name, values in fields.items()}
            first = first or lengths
            if lengths != first:
                raise CheckError(
                    f"The observation differs from the opening's in {difference(lengths, first)}. A program that "
                    "learns needs fixed lengths: pad or count that field in _features, which gives named lists of ints."
                )


def an_onlooker_can_watch(trial: Trial) -> None:
    """An onlooker, who has no seat, can be shown the game."""
    for state in trial.positions(4, most=4):
        try:
            state.public_observation()
        except IndexError as error:
            advice = f"_hide is also given the seat rs.SPECTATOR, which is {SPECTATOR}. Hide every secret from it."
            raise CheckError(f"{own_fault(error) or error}\n{advice}") from error


def resampling_keeps_what_was_seen(trial: Trial) -> None:
    """A guess at the secrets fits what the seat has seen, and can be played on."""
    game, rng, varied = trial.game, random.Random(8), False
    kind = type(game.new_state())
    unguessed = kind._hide is not State._hide and kind._guess is State._guess
    require(not unguessed, "The state has _hide but no _guess(self, rng), so bots would take HIDDEN for a value.")
    for state in trial.positions(8, most=8):
        truth, start = None if varied else seen(state), trial.moves
        for seat in [*range(game.players)] * 4:
            guess = state.resample(seat, rng)
            if (guessed := guess.observation(seat)) != (known := state.observation(seat)):
                raise CheckError(f"_guess changes what seat {seat} can see: {difference(guessed, known)}.")
            require(guess.actions_of(seat) == state.actions_of(seat), f"A guess changes the moves of seat {seat}.")
            varied = varied or seen(guess) != truth or guess.choices != state.choices
            trial.moves = start.copy()
            while not guess.is_terminal() and rng.random() < 0.95:
                trial.moves.append(guess.random_action(rng))
                guess.apply_action(trial.moves[-1])
            trial.moves = start
    trial.moves = []
    if game.info.secrets or game.wait >= 0:
        require(varied, "No guess ever differs from the truth, so bots know every secret. See to _hide and _guess.")
    else:
        require(not varied, "The game hides something, so its Info needs secrets=True.")
