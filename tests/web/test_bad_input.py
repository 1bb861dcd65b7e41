"""Bad input gets JSON that names the cause, and changes nothing."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

import classicbox
from tests.serving import refused

TWO = [{"name": "Ola"}, {"name": "Max"}]
RECORD = classicbox.new("goose", seed=1).record()


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "nope", "seats": TWO}, "unknown-game"),
        ({"seats": TWO}, "game-or-record"),
        ({"game": "goose"}, "bad-request"),
        ({"game": "goose", "seats": []}, "bad-players"),
        ({"game": "goose", "seats": [{}] * 99}, "bad-players"),
        ({"game": "goose", "seats": [{"nmae": "Ola"}, {}]}, "bad-request"),
        ({"game": "goose", "seats": [{"bot": "genius"}, {}]}, "unknown-level"),
        ({"game": "goose", "seats": [{"name": " "}, {}]}, "bad-name"),
        ({"game": "goose", "seats": [{"name": "x" * 41}, {}]}, "bad-name"),
        ({"game": "goose", "seats": [{"name": "a\0b"}, {}]}, "bad-name"),
        ({"game": "goose", "seats": [{"name": "a\u202eb"}, {}]}, "bad-name"),
        ({"game": "goose", "seats": TWO, "rules": {"x": 1}}, "unknown-option"),
        ({"game": "goose", "seats": TWO, "rules": {"trap": 1}}, "bad-choice"),
        ({"game": "goose", "seats": TWO, "timer": 1}, "bad-request"),
        ({"record": {}, "seats": TWO}, "damaged-record"),
        ({"record": RECORD | {"format": 99}, "seats": TWO}, "newer-format"),
        ({"record": RECORD, "seats": TWO, "at": 5}, "bad-number"),
        ([], "bad-request"),
    ],
)
def test_a_bad_table_is_refused(box, body, code):
    assert refused(box.http.post("/api/tables", json=body)) == (400, code)


@pytest.mark.parametrize("content", [b"", b"{", b"\xff\xfe", b'{"move": "\\ud800"}', b'"\xff"'])
def test_malformed_json_is_refused(box, content):
    assert refused(box.http.post("/api/tables", content=content)) == (400, "bad-json")


@pytest.mark.parametrize(
    ("method", "path", "answer"),
    [
        ("GET", "/api/nope", (404, "not-found")),
        ("GET", "/nope.js", (404, "not-found")),
        ("GET", "/assets/%2e%2e/%2e%2e/app.py", (404, "not-found")),
        ("GET", "/api/tables/BBBBBB", (404, "unknown-table")),
        ("GET", "/api/tables/%00", (404, "unknown-table")),
        ("GET", "/api/games/nope/lesson", (400, "unknown-game")),
        ("GET", "/api/games/goose/art/rules.py", (404, "not-found")),
        ("GET", "/api/text/xx.ftl", (404, "not-found")),
        ("GET", "/api/tables/BBBBBB/frames?count=many", (400, "bad-request")),
        ("DELETE", "/api/games", (405, "wrong-method")),
        ("POST", "/", (405, "wrong-method")),
    ],
)
def test_a_wrong_address_is_refused(box, method, path, answer):
    assert refused(box.http.request(method, path)) == answer


def test_only_a_seat_moves(box):
    table = box.table("goose")
    assert refused(table.try_move("wrong", "roll")) == (401, "wrong-token")
    assert refused(table.try_move(box.table("goose").tokens[0], "roll")) == (401, "wrong-token")
    assert refused(table.try_move(None, "roll")) == (403, "need-seat")
    assert refused(table.try_move("host", "roll")) == (403, "need-seat")
    assert table.look()["n"] == 0


def test_a_refusal_carries_what_a_translation_needs(box):
    assert box.table("goose").try_move(0, "fly").json()["args"] == {"move": "fly"}


def test_a_socket_with_a_wrong_token_is_told_and_closed(box):
    with box.table("goose").socket("wrong") as socket:
        assert socket.next()["code"] == "wrong-token"
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.next()


def test_a_socket_outlives_bad_messages(box):
    with box.table("goose").socket(0) as socket:
        socket.next()
        for message, code in [
            ("{", "bad-json"),
            (b"\xff", "bad-json"),
            ("[]", "bad-request"),
            ('{"type": "dance"}', "bad-request"),
            ('{"type": "move", "move": 7}', "bad-request"),
            ("[" * 13, "too-deep"),
            ('"' + "x" * 20_000 + '"', "too-large"),
        ]:
            socket.connection.send(message)
            assert socket.next()["code"] == code
        socket.send(type="move", move="roll", id=1)
        assert socket.next()["n"] == 1


FIELDS = {
    "move": ["move", "n", "reaction"],
    "bot": ["level", "seat"],
    "free": ["seat"],
    "reorder": ["order"],
    "settings": ["timer", "pace", "paused"],
    "rematch": ["game", "rules", "seats"],
    "answer": ["agree"],
}
ODD = st.sampled_from([-1, 0, 2**70, -1e308, "", "easy", "slap", "flip", [1, 0], [{"seat": 9}], {}])
MESSAGES = st.sampled_from(list(FIELDS)).flatmap(
    lambda kind: st.fixed_dictionaries(
        {"type": st.just(kind)},
        optional={name: ODD | st.none() | st.booleans() for name in FIELDS[kind]},
    )
)


@settings(derandomize=True, max_examples=40, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(MESSAGES, min_size=5, max_size=10), st.booleans())
def test_no_message_causes_a_fault(box, messages, over):
    table = box.table("bataille_corse")
    if over:
        table.act(0, "resign")
    for message in messages:
        who, path = (0, "/moves") if message["type"] == "move" else ("host", "/acts")
        assert table.request(who, path, message).status_code < 500, json.dumps(message)
