"""Drives an installed Firefox by WebDriver BiDi. Playwright drives only its own patched build."""

import base64
import contextlib
import itertools
import json
import subprocess
from pathlib import Path

from websockets.sync.client import connect

PATIENCE_SECONDS = 300


class Tab:
    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self.errors = []
        self.version = self._send("session.new", capabilities={})["capabilities"]["browserVersion"]
        self._send("session.subscribe", events=["log.entryAdded"])
        self._context = self._send("browsingContext.create", type="tab")["context"]

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, function, argument=None):
        call = f"({function})({json.dumps(argument)})"
        outcome = self._send(
            "script.evaluate",
            expression=f"Promise.resolve({call}).then((value) => JSON.stringify(value ?? null))",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome["exceptionDetails"]["text"]
        return json.loads(outcome["result"]["value"])

    def resize(self, width, height):
        viewport = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self._context, viewport=viewport)

    def hide(self):
        self._send("browsingContext.create", type="tab")

    def screenshot(self):
        taken = self._send("browsingContext.captureScreenshot", context=self._context)
        return base64.b64decode(taken["data"])

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE_SECONDS)))["type"] == "event":
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


@contextlib.contextmanager
def open_firefox(program, profile):
    # Firefox's own services would call home. The tests use loopback addresses, and need no names.
    Path(profile, "user.js").write_text('user_pref("network.dns.disabled", true);')
    command = [program, "--headless", "--no-remote", "--remote-debugging-port=0"]
    with subprocess.Popen(
        [*command, "--profile", profile], stderr=subprocess.PIPE, text=True
    ) as firefox:
        try:
            address = next(line.split()[-1] for line in firefox.stderr if "BiDi listening" in line)
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield Tab(socket)
        finally:
            firefox.terminate()
