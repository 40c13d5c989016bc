"""Drives WebKitGTK's MiniBrowser by WebDriver, on an X server of its own."""

import base64
import contextlib
import http.client
import json
import os
import socket
import subprocess
import time

PATIENCE_SECONDS = 300
CATCH_ERRORS = """
window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
console.error = (...parts) => errors.push(parts.join(" "));
"""


class Tab:
    def __init__(self, port):
        self._port, self._session = port, ""
        self.errors = []
        wanted = {"timeouts": {"script": 1000 * PATIENCE_SECONDS}}
        started = self._send("POST", "", capabilities={"alwaysMatch": wanted})
        self._session = f"/{started['sessionId']}"
        self.version = started["capabilities"]["browserVersion"]

    def goto(self, url):
        """WebDriver has no console, so errors count only from the page's `load` event on."""
        self._send("POST", "/url", url=url)
        self._send("POST", "/execute/sync", script=CATCH_ERRORS, args=[])

    def evaluate(self, function, argument=None):
        script = f"""return Promise.resolve(({function})(arguments[0]))
            .then((value) => JSON.stringify([value, errors.splice(0)]))"""
        value, errors = json.loads(
            self._send("POST", "/execute/sync", script=script, args=[argument])
        )
        self.errors += errors
        return value

    def resize(self, width, height):
        outer = self._send("GET", "/window/rect")
        inner = self.evaluate("() => [innerWidth, innerHeight]")
        size = {
            "width": width + outer["width"] - inner[0],
            "height": height + outer["height"] - inner[1],
        }
        self._send("POST", "/window/rect", **size)

    def screenshot(self):
        return base64.b64decode(self._send("GET", "/screenshot"))

    def close(self):
        self._send("DELETE", "")

    def _send(self, method, path, **body):
        link = http.client.HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)
        with contextlib.closing(link):
            content = json.dumps(body) if method == "POST" else None
            link.request(method, f"/session{self._session}{path}", content)
            response = link.getresponse()
            value = json.load(response)["value"]
        assert response.status == http.HTTPStatus.OK, value
        return value


@contextlib.contextmanager
def _running(command, **options):
    with subprocess.Popen(command, text=True, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _connect(driver, port):
    while driver.poll() is None:
        with contextlib.suppress(ConnectionRefusedError):
            return Tab(port)
        time.sleep(0.05)  # the driver does not say when it is listening
    raise RuntimeError("WebKitWebDriver has ended")


@contextlib.contextmanager
def open_webkit(program, profile):
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"]
    with _running(screen, stdout=subprocess.PIPE) as server:
        homes = dict.fromkeys(("XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(profile))
        env = os.environ | homes | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        port = _free_port()
        with (
            _running([program, f"--port={port}"], env=env) as driver,
            contextlib.closing(_connect(driver, port)) as tab,
        ):
            yield tab
