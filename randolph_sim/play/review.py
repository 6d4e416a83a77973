"""A finished game, gone through decision by decision: the chances before and after each, and the better move."""

from randolph_sim.bots.base import shares_of_victory
from randolph_sim.bots.table import Table
from randolph_sim.engine.decisions import ASIDE, INTERVAL, LIVE
from randolph_sim.engine.game import SPECTATOR, State
from randolph_sim.engine.work import Work
from randolph_sim.errors import RandolphError
from randolph_sim.games import catalog
from randolph_sim.play import frames
from randolph_sim.play.frames import Json
from randolph_sim.play.match import Match
from randolph_sim.play.records import HUMAN
from randolph_sim.play.viewer import Viewer

MOST_MOMENTS = 60
LEAST_MOMENT_MS = 500


class Review:
    """Each move is judged from what its player could see. `points` grows as `work` is run.

    Live play has too many ticks for that. Where the game has a `forecast`, its chances are taken at even moments.
    """

    def __init__(self, match: Match) -> None:
        if not match.state.is_terminal():
            raise RandolphError("A game can be reviewed once it is over.")
        self.match = match
        self.points: list[Json] = []
        self.reached = 0
        self.work = self._judge_all()

    def _judge_all(self) -> Work[None]:
        game, view, actions = self.match.game, self.match.view, self.match.table.actions
        judge, table = catalog.judge_of(game), Table(game, self.match.table.seed, [None] * game.players)
        forecast = catalog.bots_of(game).forecast
        elapsed_ms = due_ms = 0
        for index, action in enumerate(actions):
            state, seat = table.state, table.state.player
            if forecast and state.polled and not state.choices and state.tick_ms():
                if elapsed_ms >= due_ms:
                    self._note_moment(index, elapsed_ms, (yield from forecast(state.clone(), table.hint_rng())))
                    whole_ms = len(actions) // len(state.polled) * state.tick_ms()
                    due_ms += max(LEAST_MOMENT_MS, whole_ms // MOST_MOMENTS)
                elapsed_ms += state.tick_ms()
            # Where only luck counts, the review is of how the chances swung, so forced moves are in it too.
            chosen = seat >= 0 and index >= self.match.fixed  # a puzzle's preset moves are nobody's
            worth_judging = chosen and (game.info.luck_only or len(state.legal_actions()) > 1)
            if worth_judging and state.decision() not in (LIVE, INTERVAL):
                sight = table.sight(seat)
                verdict = yield from judge(sight, action, table.hint_rng())
                # Rightly keeping quiet out of turn would crowd out the moves.
                if not (state.decision() == ASIDE and action == verdict.best == game.wait):
                    self.points.append(
                        {
                            "index": index,
                            "seat": seat,
                            "who": self._who(state.side_of(seat), seat),
                            "played": view.describe(sight.state, action),
                            "timedOut": index in self.match.time_outs,
                            "better": None if verdict.best == action else view.describe(sight.state, verdict.best),
                            "best": verdict.best,
                            "before": verdict.with_best,
                            "after": verdict.with_played,
                            "proven": verdict.proven,
                        }
                    )
            table.apply(action)
            self.reached = index + 1
        result = shares_of_victory(table.state)
        self.points.append({"index": len(actions), "seat": None, "before": result, "after": result, "proven": True})

    def _note_moment(self, index: int, elapsed_ms: int, chances: list[float]) -> None:
        moment = {"index": index, "seat": None, "seconds": elapsed_ms / 1000}
        self.points.append({**moment, "before": chances, "after": chances, "proven": False})

    def _who(self, side: int, seat: int) -> str:
        """The chart has each seat in its last colour, which the pie rule may have changed."""
        then, last = self.match.view.name(side), self.match.view.name(self.match.state.side_of(seat))
        return then if then == last else f"{then} (later {last})"

    def report(self, known: object) -> Json:
        start = known if type(known) is int and 0 <= known <= len(self.points) else 0
        return {
            "start": start,
            "points": self.points[start:],
            "share": self.reached / max(1, len(self.match.table.actions)),
        }

    def _point(self, number: object) -> Json:
        if type(number) is not int or not 0 <= number < len(self.points):
            raise RandolphError("The review has no such move.")
        return self.points[number]

    def _can_retry(self, state: State, index: int) -> bool:
        """Whether a person has a say from there on. Otherwise the same seed would only give the same end."""
        if self.match.game.info.luck_only:
            return False
        state = state.clone()
        for action in self.match.table.actions[index:]:
            if {state.player, *state.polled} & set(self.match.humans):
                return True
            state.apply_trusted(action)
        return False

    def retry_from(self, number: object) -> int:
        """How many actions a second try at one point keeps. Choices that were made at once are all made again."""
        index = self._point(number)["index"]
        state = self.match.game.new_state()
        for action in self.match.table.actions[:index]:
            state.apply_trusted(action)
        if not self._can_retry(state, index):
            raise RandolphError("No person has a choice to make from here on.")
        return int(index) - len(state.choices)

    def look(self, number: object, known_backdrop: object) -> Json:
        """The position at one point, with the best move's targets."""
        point, played = self._point(number), self.match
        mover = point["seat"]
        shown = played.audience if played.audience != SPECTATOR or not played.game.info.secrets else mover
        seats = [HUMAN if seat == shown else "random" for seat in range(played.game.players)]
        replayed = Match(played.beginning(point["index"])._replace(seats=seats))
        then = Viewer(replayed)
        frame = frames.frame(then, known_backdrop)
        # A view may turn the board for its seat, so another seat's targets would be in the wrong places.
        markable = mover is not None and (mover == shown or not played.game.info.secrets)
        seats_now = [{**seat, "who": who} for seat, who in zip(frame["seats"], played.seats, strict=True)]
        controls = frames.controls(then, [mover] if markable else [])
        return {**frame, **controls, "seats": seats_now, "canRetry": self._can_retry(replayed.state, point["index"])}
