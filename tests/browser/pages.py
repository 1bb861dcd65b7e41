"""What the tests of the pages around the table look for."""

from playwright.sync_api import expect

from tests.serving import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_menu(page, item):
    button(page, "Menu").click()
    button(page, item).click()


def thing(page, tap):
    """Something on the table that can be played now."""
    return page.locator(f'[data-tap="{tap}"][aria-disabled="false"]').last


def expect_moves(page, n):
    expect(page.locator("[data-n]")).to_have_attribute("data-n", str(n))


def table_on(page, server):
    """The spectator's update for the table that the page has opened."""
    page.wait_for_url("**/t/*")
    return server.http.get(f"/api/tables/{page.url.rpartition('/')[2]}").json()


def excuse(device, words):
    """Browsers log each refused request as an error, even where the test provokes it."""
    device.faults[:] = [fault for fault in device.faults if words not in fault]
