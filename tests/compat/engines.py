"""Firefox, WebKit and an old Chromium, each started afresh and driven by its own protocol.

Playwright drives only its own builds of the first two, and no Chromium that old.
"""

import base64
import json
import os
import signal
import subprocess
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import requests
import websocket

from tests.sites import free_port, is_listening, wait_until

WIDTH, HEIGHT = 360, 640
QUIET_FIREFOX = """
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("dom.w3c_touch_events.enabled", 1);
"""
# Debian 12's Qt 6.4 holds Chromium 102.
QT_WINDOW = f"""
from PyQt6.QtCore import QUrl
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication
application, view = QApplication(["window"]), QWebEngineView()
view.resize({WIDTH}, {HEIGHT})
view.load(QUrl("about:blank"))
view.show()
application.exec()
"""


class Firefox:
    """By WebDriver BiDi."""

    agent = "Firefox/"

    @staticmethod
    def command(port, folder):
        (folder / "user.js").write_text(QUIET_FIREFOX)
        return ["firefox-esr", "--headless", "--profile", folder, f"--remote-debugging-port={port}"]

    def __init__(self, port):
        self.call = _caller(f"ws://127.0.0.1:{port}/session")
        self.call("session.new", capabilities={})
        self.tab = self.call("browsingContext.create", type="tab")["context"]
        size = {"width": WIDTH, "height": HEIGHT}
        self.call("browsingContext.setViewport", context=self.tab, viewport=size)

    def go(self, url):
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def evaluate(self, expression):
        where = {"target": {"context": self.tab}, "awaitPromise": False}
        return self.call("script.evaluate", expression=expression, **where)["result"]["value"]

    def stroke(self, points):
        self.call("input.performActions", context=self.tab, actions=_actions(points, "touch"))

    def screenshot(self):
        return base64.b64decode(
            self.call("browsingContext.captureScreenshot", context=self.tab)["data"]
        )


class WebKit:
    """By WebDriver. It takes only a mouse, and its narrowest window is 447 px."""

    agent = "Version/"

    @staticmethod
    def command(port, folder):
        return ["xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"]

    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}/session"
        (binary,) = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
        options = {"webkitgtk:browserOptions": {"binary": str(binary), "args": ["--automation"]}}
        self.url += "/" + self.call("", capabilities={"alwaysMatch": options})["sessionId"]
        self.call("/window/rect", width=WIDTH, height=800)

    def call(self, path, **body):
        response = _http("POST" if body else "GET", self.url + path, body or None)
        assert response.ok, response.text
        return response.json()["value"]

    def go(self, url):
        self.call("/url", url=url)

    def evaluate(self, expression):
        return self.call("/execute/sync", script=f"return {expression}", args=[])

    def stroke(self, points):
        self.call("/actions", actions=_actions(points, "mouse"))

    def screenshot(self):
        return base64.b64decode(self.call("/screenshot"))


class OldChromium:
    """By the DevTools protocol."""

    agent = "Chrome/102."

    @staticmethod
    def command(port, folder):
        flags = "--no-sandbox " * (os.geteuid() == 0) + "--disable-gpu --touch-events=enabled"
        qt = {"QT_QPA_PLATFORM": "offscreen", "QT_QUICK_BACKEND": "software"}
        qt |= {"QTWEBENGINE_CHROMIUM_FLAGS": flags, "QTWEBENGINE_REMOTE_DEBUGGING": port}
        return ["env", *(f"{k}={v}" for k, v in qt.items()), "/usr/bin/python3", "-Ic", QT_WINDOW]

    def __init__(self, port):
        def tabs():
            return _http("GET", f"http://127.0.0.1:{port}/json").json()

        wait_until(tabs)
        self.call = _caller(tabs()[0]["webSocketDebuggerUrl"])

    def go(self, url):
        self.call("Page.navigate", url=url)

    def evaluate(self, expression):
        return self.call("Runtime.evaluate", expression=expression)["result"]["value"]

    def stroke(self, points):
        for index, (x, y) in enumerate(points):
            kind = "touchMove" if index else "touchStart"
            self.call("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": y}])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])


@contextmanager
def started(engine, folder):
    port = free_port()
    environment = os.environ | {"HOME": str(folder)}
    process = subprocess.Popen(engine.command(port, folder), env=environment, process_group=0)
    try:
        wait_until(lambda: is_listening(port) or process.poll() is not None)
        assert process.poll() is None, f"{engine.__name__} did not start; .ci/run installs it"
        yield engine(port)
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(60)


def _http(method, url, body=None):
    with requests.Session() as session:
        session.trust_env = False
        return session.request(method, url, json=body, timeout=120)


def _caller(url):
    """BiDi and DevTools both answer a numbered call, among events."""
    socket, numbers = websocket.create_connection(url, timeout=120, suppress_origin=True), count(1)

    def call(method, **params):
        number = next(numbers)
        socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(socket.recv())).get("id") != number:
            pass
        assert "error" not in answer, answer
        assert "exceptionDetails" not in answer["result"], answer
        return answer["result"]

    return call


def _actions(points, pointer):
    first, *others = ({"type": "pointerMove", "x": x, "y": y, "duration": 0} for x, y in points)
    down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
    source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}}
    return [source | {"actions": [first, down, *others, up]}]
