"""From a tap on Notify me to a notification, through the real server and service worker.

Chromium can subscribe only at its maker's service. So the page is handed a subscription at the
test's own, and what that decrypts is delivered to the worker as Chromium's own client would.
"""

import json
import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.acts import choose, pit
from tests.support.push import PushService
from tests.support.server import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.browser

NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
SUBSCRIBE_AT = """(({ endpoint, ...keys }) => {
  PushManager.prototype.getSubscription = async () => null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    window.subscribedWith = applicationServerKey;
    return { toJSON: () => ({ endpoint, keys }) };
  };
})"""
SHOWN = """async () => {
  const shown = await (await navigator.serviceWorker.ready).getNotifications();
  return shown.map(({ title, tag }) => [title, tag]);
}"""


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def site(tmp_path_factory, prepare, service):
    folder = prepare(tmp_path_factory.mktemp("site"))
    with Server(folder, MANCALA_PUSH_SERVICES=service.origin) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        if not (path := chromium.find(playwright, chromium.WHOLE)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(chromium.MISSING)
        yield playwright.chromium.launch(
            executable_path=path, args=[*chromium.QUIET, NO_OTHER_HOST]
        )


def wait_until(page, is_so):
    for _ in range(600):
        if is_so():
            return
        page.wait_for_timeout(100)
    pytest.fail("It did not happen within a minute.")


def worker_of(page, site):
    """Return a function that hands the page's service worker a message."""
    registrations = []
    tools = page.context.new_cdp_session(page)
    tools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda news: registrations.extend(news["registrations"]),
    )
    tools.send("ServiceWorker.enable")
    wait_until(page, lambda: registrations)
    worker = {"origin": site.url, "registrationId": registrations[0]["registrationId"]}
    return lambda push: tools.send(
        "ServiceWorker.deliverPushMessage", worker | {"data": json.dumps(push.message)}
    )


def sow_in_a_quiet_game(page, friend):
    """The friend joins without ever having the board in view."""
    choose(page, speed="off")
    page.goto("/friend/")
    page.get_by_role("button", name="Get a link").click()
    link = page.get_attribute("#board", "data-address")
    friend.submit(link, action="join")
    expect(pit(page, 1)).to_be_enabled()
    expect(page.locator(".offer-once")).to_have_count(0)
    pit(page, 1).click()
    return link


def test_a_move_reaches_the_service_worker_and_a_game_has_one_unread(new_page, site, service):
    page = new_page(360, 740, permissions=["notifications"])
    page.add_init_script(f"{SUBSCRIBE_AT}({json.dumps(service.subscribe())})")
    link = sow_in_a_quiet_game(page, friend := Visitor(site.port))
    page.get_by_role("button", name="Notify me").click()
    expect(page.locator("#toast")).to_contain_text("Notifications are on.")
    key = page.evaluate("subscribedWith")

    page.goto("/faq/")
    deliver = worker_of(page, site)
    friend.submit(link, pit="1")
    wait_until(page, lambda: service.pushes)
    assert service.pushes[0].signer == key
    deliver(service.pushes[0])
    wait_until(page, lambda: page.evaluate(SHOWN) == [["Your turn", link]])

    friend.submit(link, action="resign")
    wait_until(page, lambda: len(service.pushes) == 2)
    deliver(service.pushes[1])
    wait_until(page, lambda: page.evaluate(SHOWN) == [["Game over", link]])

    [worker] = page.context.service_workers
    worker.evaluate("() => { clients.openWindow = async (address) => (self.opened = address); }")
    worker.evaluate("""async () => {
      const [notification] = await registration.getNotifications();
      const tap = new NotificationEvent("notificationclick", { notification });
      tap.waitUntil = () => {};
      dispatchEvent(tap);
    }""")
    wait_until(page, lambda: worker.evaluate("self.opened") == link)
    wait_until(page, lambda: page.evaluate(SHOWN) == [])

    deliver(service.pushes[1])
    wait_until(page, lambda: page.evaluate(SHOWN))
    page.goto(link)
    wait_until(page, lambda: page.evaluate(SHOWN) == [])


def test_an_iphone_is_told_why_not_and_the_offer_is_made_once(new_page, site):
    page = new_page(360, 740)
    page.add_init_script("delete window.PushManager; navigator.standalone = false")
    sow_in_a_quiet_game(page, Visitor(site.port))
    expect(page.locator(".offer-once")).to_contain_text("home screen", use_inner_text=True)
    expect(page.get_by_role("button", name="Notify me")).to_have_count(0)
    nudge = page.locator(".offer-once").get_by_role("link", name="Tell them it is their move")
    expect(nudge).to_be_visible()
    page.get_by_role("button", name="Not now").click()
    expect(page.get_by_role("link", name="Tell them it is their move")).to_be_visible()
    expect(page.locator(".offer-once")).to_have_count(0)
