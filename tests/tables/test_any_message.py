"""Messages in any order from any screen leave a table sound, and the same as its database has it."""

import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from randolph_sim.tables import setups, sights
from randolph_sim.tables.requests import Requests
from tests.tables.evening import Evening, run

pytestmark = pytest.mark.slow

KINDS = [name.removeprefix("on_") for name in vars(Requests) if name.startswith("on_")]
FIELDS = ["action", "allowed", "at", "count", "held", "hidden", "name", "number", "person", "revision", "seat", "text"]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 4) | st.integers() | st.floats(allow_nan=False) | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=1), inner, max_size=1),
    max_leaves=2,
)
MESSAGE = st.tuples(
    st.integers(0, 3),
    st.sampled_from([*KINDS, *["play"] * 8, "reconnect", "nonsense"]),
    st.integers(0, 2),
    st.just({}) | st.dictionaries(st.sampled_from(FIELDS), VALUES, max_size=2),
)


def sound_message(guest, number):
    """Fields with which most kinds of message are in order."""
    actions = guest.actions or [0]
    person = guest.sight["room"]["seats"][number % 2]["person"]
    named = {"name": f"Guest {number}", "person": person, "number": number, "count": 2, "at": [9, 9], "text": "TO"}
    return {
        **named,
        "action": actions[number % len(actions)],
        **dict.fromkeys(["allowed", "held", "hidden"], not number),
    }


async def send_all(evening, slug, messages):
    table, *guests = await evening.start(slug, 2, seats=["human", "human"])
    await evening.play_on(table, guests, 12)
    guests += [await evening.visit(table.id), await evening.visit(table.id, guests[1].token)]
    for sender, kind, number, odd in messages:
        guest, before = guests[sender], list(table.match.table.actions)
        if kind == "reconnect":
            guest.leave()
            guests[sender] = await evening.visit(table.id, guest.token)
        elif kind == "play":
            await evening.step(table)
        else:
            fields = {
                **sound_message(guest, number),
                **({"seat": number % 2} if kind in ("free", "bot") else {}),
                **odd,
            }
            seat, mover, notes = guest.screen.seat, table.match.state.player, table.notes.text()
            reply = await guest.ask(kind, **fields)
            assert "went wrong" not in reply.get("error", "")
            if "error" in reply or "stale" in reply:
                assert table.notes.text() == notes
            if table.match.table.actions != before:
                assert not reply and (kind == "undo" or (kind in ("move", "enter") and seat == mover))
    table.announce()
    for guest in guests:
        assert guest.sight == json.loads(json.dumps(sights.shown_to(table, guest.screen.person)))
        assert {move["seat"] for move in guest.frame["moves"]} <= {guest.seat}
    evening.restart()
    stored = await evening.hall.table(table.id)
    assert stored.match.record() == table.match.record() and stored.notes.text() == table.notes.text()


@pytest.mark.parametrize("slug", ["push-over", "code-777", "top-secret", "parallel-slalom", "turbo-car"])
@settings(max_examples=12, deadline=None, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
@given(messages=st.lists(MESSAGE, min_size=15, max_size=30))
def test_messages_in_any_order_from_any_screen(slug, messages):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(setups, "new_seed", lambda: 5)
        evening = Evening(Path(folder))
        try:
            run(send_all(evening, slug, messages))
        finally:
            evening.hall.store.close()
