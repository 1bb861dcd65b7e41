"""Where a phone has no room to make a thing 44 px, the table helps the finger."""

from playwright.sync_api import expect

from tests.browser.pages import centre, moves_made
from tests.browser.player import LAPTOP, PHONE

FULL_HOUSE = [3, 3, 5, 5, 3]


def confirmation(player):
    return player.page.locator("[data-confirm]")


def corner_of(player, card):
    box = player.page.locator(f'[data-tap="{card}"]').bounding_box()
    return box["x"] + 12, box["y"] + 20


def leading(sit, cards, **options):
    """Seat 0, about to lead from a hand of this many cards."""
    player = sit(
        "elevator", "bid 0", "bid 0", "bid 0", players=3, rules={"hands": [cards]}, **options
    )
    expect(player.page.locator(".held-hand .live")).to_have_count(cards)
    assert player.device.eyesores({"phone": (360, 640)}) == []
    return player, player.catch_up()["legal_moves"]


def test_a_small_box_is_named_before_it_is_filled_and_a_slip_can_be_put_right(sit):
    player = sit("yam", "roll", dice=FULL_HOUSE)
    touch = player.page.touchscreen.tap
    touch(*centre(player, "score free twos"))
    expect(confirmation(player)).to_contain_text("Twos, Free, score 0 points")
    assert player.device.violations() == []

    touch(*centre(player, "score free threes"))
    expect(confirmation(player)).to_contain_text("Threes, Free, score 9 points")
    assert player.table.look()["n"] == 1
    confirmation(player).tap()
    assert moves_made(player, 2) == ["roll", "score free threes"]


def test_a_die_takes_the_aim_off_a_box(sit):
    player = sit("yam", "roll", dice=FULL_HOUSE)
    player.page.touchscreen.tap(*centre(player, "score free twos"))
    expect(confirmation(player)).to_be_visible()
    player.page.get_by_role("button", name="A die showing 5").first.tap()
    expect(confirmation(player)).to_be_hidden()
    player.tap("roll")
    assert moves_made(player, 2) == ["roll", "keep 5"]


def test_a_finger_just_beside_a_small_box_means_that_box(sit):
    player = sit("yam", "roll", dice=FULL_HOUSE)
    box = player.page.locator('[data-tap="score down ones"]').bounding_box()
    # Dispatched, because Chromium moves a real touch towards a button by itself.
    near = {"clientX": box["x"] - 10, "clientY": box["y"] + 10, "detail": 1, "pointerType": "touch"}
    label = player.page.get_by_role("rowheader", name="Ones")
    label.dispatch_event("pointerdown", near)
    label.dispatch_event("click", near)
    expect(confirmation(player)).to_contain_text("Ones, Down")


def test_one_of_seventeen_cards_rises_at_a_touch_and_is_played_at_the_second(sit):
    player, cards = leading(sit, 17)
    player.page.touchscreen.tap(*corner_of(player, cards[3]))
    assert player.held() == [cards[3]]
    assert player.table.look()["n"] == 3
    player.page.touchscreen.tap(*corner_of(player, cards[3]))
    assert moves_made(player, 4)[-1] == cards[3]


def test_one_of_thirteen_cards_is_large_enough_to_play_at_a_touch(sit):
    player, cards = leading(sit, 13)
    player.page.touchscreen.tap(*corner_of(player, cards[3]))
    assert moves_made(player, 4)[-1] == cards[3]


def test_a_mouse_is_trusted_with_a_small_box(sit, device):
    player = sit(
        "yam", "roll", dice=FULL_HOUSE, on=device(LAPTOP | {"viewport": PHONE["viewport"]})
    )
    player.page.mouse.click(*centre(player, "score free threes"))
    assert moves_made(player, 2) == ["roll", "score free threes"]
