"""The table of actions."""

from randolph_sim.engine.actions import Actions


def test_a_run_of_numbers_begins_at_its_least():
    actions = Actions()
    stop, die = actions.one("stop"), actions.numbers("die {}", 1, 6)
    assert (stop, die.of(1), die.of(6), actions.count) == (0, 1, 6, 7)
    assert [actions.name(action) for action in die.between(2, 3)] == ["die 2", "die 3"]
    assert die.number(4) == 4 and stop not in die and die.between(1, 0) == []


def test_each_game_fills_reserved_actions_with_its_own_names():
    fixed = Actions()
    fixed.one("take")
    word, go_on = fixed.reserve(2), fixed.one("go on")
    english, italian = Actions(fixed), Actions(fixed)
    english.fill(word, "word {}", ["cat", "dog"])
    italian.fill(word, "word {}", ["gatto", "cane"])
    assert [english.name(action) for action in range(english.count)] == ["take", "word cat", "word dog", "go on"]
    assert (italian.name(word.action(1)), go_on) == ("word cane", 3)
