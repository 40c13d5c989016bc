"""Whatever goes wrong while Python loads, the page says so and offers a way on."""

import gzip
import threading

import pytest
from playwright.sync_api import expect

from browser.hosts import Host, catalogue
from browser.waiting import assert_trains, wait_until_live
from unfold_build.places import SITE
from unfold_site.server import Files

NETWORK_ERRORS = ["Failed to load resource"]


def sending_once(asset, fault):
    """A host that answers the first request for an asset with `fault`, and the later ones well."""
    file = catalogue()[asset]["file"]
    faults = [fault]

    class Handler(Files):
        def do_GET(self):  # noqa: N802
            if self.path.endswith(file) and faults:
                faults.pop()(self, (SITE / file).read_bytes())
            else:
                super().do_GET()

    return Host(handler=Handler)


def send(handler, body, length=None):
    handler.send_response(200)
    handler.send_header("Content-Length", str(length or len(body)))
    handler.send_header("Cache-Control", "max-age=3600")  # Retry has to get past this
    handler.end_headers()
    handler.wfile.write(body)


def refused(handler, _):
    handler.send_error(503)


def connection_lost(handler, body):
    send(handler, body[: len(body) // 2], len(body))


def cut_short_by_a_proxy(handler, body):
    send(handler, body[: len(body) // 2])


def one_bit_changed(handler, body):
    send(handler, body[:1000] + bytes([body[1000] ^ 1]) + body[1001:])


def sign_in_page(handler, _):
    send(handler, b"<!doctype html><h1>Sign in to the campus network</h1>")


def retry_button(page):
    return page.get_by_role("alert").get_by_role("button", name="Retry", exact=True)


@pytest.mark.parametrize(
    ("asset", "fault"),
    [
        ("worker.js", refused),
        ("python.wasm", cut_short_by_a_proxy),
        ("numpy.zip", connection_lost),
        pytest.param("python.zip", one_bit_changed, marks=pytest.mark.full),
        pytest.param("lab.zip", sign_in_page, marks=pytest.mark.full),
    ],
)
def test_a_broken_download_is_reported_and_retry_recovers(new_page, asset, fault):
    page = new_page(allowed_errors=NETWORK_ERRORS)
    with sending_once(asset, fault) as host:
        page.goto(f"{host.url}#hidden=4")
        retry_button(page).click()
        wait_until_live(page)
    expect(page.get_by_role("alert")).to_have_count(0)
    assert page.evaluate("unfold.read()")["settings"]["hidden"] == 4


@pytest.mark.full
def test_a_stalled_download_shows_its_progress_and_then_gives_up(new_page):
    released = threading.Event()

    def stall(handler, body):
        connection_lost(handler, body)
        released.wait()

    page = new_page(allowed_errors=NETWORK_ERRORS)
    page.clock.install()
    with sending_once("python.wasm", stall) as host:
        page.goto(host.url)
        page.wait_for_function("document.querySelector('progress')?.value > 0.4")
        assert page.evaluate("document.querySelector('progress').value") < 0.6
        page.clock.run_for(15_000)
        retry_button(page).click()
        released.set()
        wait_until_live(page)


@pytest.mark.parametrize("missing", ["WebAssembly", "DecompressionStream"])
def test_a_browser_that_is_too_old_is_told_so_and_downloads_no_python(new_page, site_url, missing):
    page = new_page()
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    page.add_init_script(f"delete window.{missing}")
    page.goto(site_url)
    expect(page.get_by_role("alert").filter(has=page.get_by_role("button"))).to_contain_text("117")
    expect(retry_button(page)).to_be_visible()
    assert not [url for url in requested if "python" in url]


def test_a_killed_worker_is_replaced_and_the_run_goes_on_with_the_same_numbers(open_lab):
    page = open_lab()
    weights = assert_trains(page)
    with page.expect_worker():
        page.workers[0].evaluate("setTimeout(() => close())")
    expect(page.get_by_role("status").filter(has_text="restarted")).to_be_visible()
    state = page.evaluate("unfold.read()")
    assert (state["step"], state["weights"]) == (300, weights)


def test_the_first_lab_needs_no_pack_and_stays_within_its_download(new_page, site_url):
    page = new_page()
    files = set()
    page.on("request", lambda request: files.add(request.url.removeprefix(site_url)))
    page.goto(site_url)
    assert_trains(page)
    for name in ("raw", "polar", "product"):
        page.evaluate("map => unfold.set({ map }).then(() => unfold.read())", name)
    zips = {n for n, asset in catalogue().items() if asset["file"] in files and n.endswith(".zip")}
    assert zips == {"python.zip", "numpy.zip", "lab.zip"}
    sent = ["index.html", *(file for file in files if file.startswith("assets/"))]
    contents = [(SITE / file).read_bytes() for file in sent]
    assert sum(map(len, contents)) < 8.5e6
    assert sum(min(len(one), len(gzip.compress(one))) for one in contents) <= 6.6e6
