"""`python -m tools.lesson SLUG` prints a game's lesson as it is played, for its author."""

import sys

from randolph_sim.engine.work import finish
from randolph_sim.play import frames
from randolph_sim.play.first_game import FirstGame, script_of


def main(slug: str) -> None:
    lesson = FirstGame(script_of(slug))
    viewer, number, logged = lesson.viewer(), -1, 0
    while True:
        for line in viewer.log[logged:]:
            print(f"      {line}")
        logged = len(viewer.log)
        if lesson.number != number:
            number = lesson.number
            print(f"{number + 1:3}. {lesson.remark()}")
            for sprite in frames.scene_of(viewer).sprites:
                if sprite.id in lesson.present.point:
                    print(f"      points at {sprite.id}, at {sprite.x:.0f}, {sprite.y:.0f}")
        if lesson.done:
            break
        if lesson.can_step:
            finish(lesson.step())
        else:
            lesson.move(finish(lesson.right_move()))
    print("Sprites:", ", ".join(sprite.id for sprite in frames.scene_of(viewer).sprites))
    print(f"{lesson.state!r}:", ", ".join(map(lesson.game.action_name, lesson.state.legal_actions())))


if __name__ == "__main__":
    main(sys.argv[1])
