"""Each way in which a teacher can deliver the page ends in a net that trains."""

import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from browser.hosts import Host
from browser.waiting import assert_trains
from unfold_build.places import DIST, SITE
from unfold_site.server import Files

TYPE_A_FORMULA = """async () => {
    await unfold.set({ data: "circles", map: "formula", z1: "x1^2 + x2^2", z2: "x1" });
    return (await unfold.read()).readout.train_accuracy;
}"""


class CarelessHost(Files):
    def guess_type(self, path):
        known = path.endswith((".html", ".js", ".css"))
        return super().guess_type(path) if known else "text/plain; charset=iso-8859-1"

    def send_head(self):
        if self.path.endswith((".whl", ".wasm", ".zip", ".gz", ".mjs")):
            return self.send_error(403)
        return super().send_head()


def sandboxed(page, tmp_path, source):
    (tmp_path / "course.html").write_text(
        '<!doctype html><link rel="icon" href="data:,">'
        f'<iframe sandbox="allow-scripts" src="{source}" width="1200" height="700"></iframe>'
    )
    with Host(tmp_path) as course:
        page.goto(f"{course.url}course.html")
    return page.frames[1]


def test_the_single_file_trains_from_disk_with_no_network(new_page, tmp_path):
    copy = tmp_path / "강의 자료 (1).html"
    shutil.copy(DIST / "unfold.html", copy)
    page = new_page(offline=True)
    page.goto(copy.as_uri())
    assert_trains(page)
    assert page.evaluate(TYPE_A_FORMULA) > 0.95


def test_the_single_file_trains_in_a_frame_that_allows_only_scripts(new_page, site_url, tmp_path):
    assert_trains(sandboxed(new_page(), tmp_path, f"{site_url}unfold.html"))


def test_the_site_says_what_to_change_in_such_a_frame(new_page, site_url, tmp_path):
    page = new_page(allowed_errors=["CORS", "Failed to load resource"])
    frame = sandboxed(page, tmp_path, site_url)
    expect(frame.get_by_role("alert")).to_contain_text("allow-same-origin")


@pytest.mark.full
def test_the_site_trains_under_a_sub_path_of_a_careless_host_over_plain_http(
    browser_type, browser_type_launch_args, tmp_path
):
    shutil.copytree(SITE, tmp_path / "~lecturer" / "week 3")
    # Browsers trust loopback as if it were HTTPS. Under another name, they do not.
    alias = ["--host-resolver-rules=MAP classroom.test 127.0.0.1", "--no-proxy-server"]
    with (
        Host(tmp_path, CarelessHost) as host,
        browser_type.launch(**browser_type_launch_args | {"args": alias}) as browser,
    ):
        page = browser.new_page()
        errors = []
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(f"http://classroom.test:{host.port}/~lecturer/week 3/")
        assert not page.evaluate("isSecureContext")
        assert_trains(page)
        assert page.evaluate(TYPE_A_FORMULA) > 0.95
        assert not errors


@pytest.mark.full
def test_the_scorm_package_just_runs_with_no_course_system(new_page, tmp_path):
    with zipfile.ZipFile(DIST / "unfold-scorm.zip") as package:
        package.extractall(tmp_path)
    page = new_page(service_workers="allow")
    with Host(tmp_path, CarelessHost) as host:
        page.goto(f"{host.url}index.html")
        assert_trains(page)
