import pytest

from browser.firefox import open_firefox
from browser.waiting import SOLVE_CIRCLES, assert_trains
from unfold_build.browsers import FIREFOXES, installed
from unfold_build.places import DIST


@pytest.mark.skipif(not installed(FIREFOXES), reason="Firefox is not installed")
def test_firefox_trains_to_the_same_weights_on_the_site_and_in_the_single_file(
    open_lab, site_url, tmp_path
):
    in_chromium = assert_trains(open_lab())
    with open_firefox(installed(FIREFOXES), tmp_path) as tab:
        for url in (site_url, (DIST / "unfold.html").as_uri()):
            tab.goto(url)
            assert tab.evaluate(SOLVE_CIRCLES)["weights"] == in_chromium
        assert not tab.errors
