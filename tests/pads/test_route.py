import pytest

from classicbox.pads.reading import MOST_ANSWERS, MOST_ENTRIES

ROUTE = "/api/games/elevator/pad"


def test_the_route_scores_the_entries_and_asks_the_next_question(box):
    entries = [{"bids": [1, 1, 0], "tricks": [1, 0, 0]}]
    page = box.http.post(ROUTE, json={"players": 3, "entries": entries}).json()
    assert page["scores"] == [10, -5, 5]
    assert page["asking"]["question"]["kind"] == "counts"
    assert page["asking"]["question"]["key"] == "bids"


def test_a_blank_sheet_has_a_line_for_every_deal_of_the_house_rules(box):
    wanted = {"players": 5, "rules": {"hands": [1, 2, 1]}}
    sheet = box.http.post(f"{ROUTE}/blank", json=wanted).json()["sheet"]
    assert (len(sheet["columns"]), len(sheet["lines"])) == (10, 4)


@pytest.mark.parametrize(
    ("entries", "code"),
    [
        ([{}] * (MOST_ENTRIES + 1), "pad-too-long"),
        ([{str(key): "" for key in range(MOST_ANSWERS + 1)}], "pad-too-long"),
        ([{"bids": [0] * 13}], "bad-request"),
        ([{"bids": [10**30, 0, 0]}], "bad-request"),
        ([{"bids": [True, 0, 0]}], "bad-request"),
        ([{"bids": "x" * 65}], "bad-request"),
        ("none", "bad-request"),
    ],
)
def test_entries_of_the_wrong_shape_or_size_are_refused(box, entries, code):
    answer = box.http.post(ROUTE, json={"entries": entries})
    assert (answer.status_code, answer.json()["code"]) == (400, code)
