"""Debian's Firefox and WebKitGTK, which Playwright cannot drive. Both take WebDriver's commands."""

import json
import os
import signal
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager, suppress

PATIENCE = 120
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Engine:
    """`send(name, parameters)` runs one of the commands that are named here."""

    def __init__(self, send):
        self._send = send

    def go(self, url):
        self._send("Navigate", {"url": url})

    def evaluate(self, expression):
        return self._send("ExecuteScript", {"script": f"return {expression}", "args": []})

    def wait_for(self, expression):
        return _retry(lambda: self.evaluate(expression), expression)

    def press(self, key):
        moves = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keys", "actions": moves}, "keyup")

    def click(self, selector):
        self.wait_for("[...document.images].every((it) => it.complete)")
        box = self.evaluate(
            f"document.querySelector('{selector}').getBoundingClientRect().toJSON()"
        )
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        moves = [{"type": "pointerMove", "x": x, "y": y}]
        moves += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform({"type": "pointer", "id": "mouse", "actions": moves}, "click")

    def _perform(self, actions, last_event):
        before = self.evaluate(f"arrived.{last_event}")
        self._send("PerformActions", {"actions": [actions]})
        self.wait_for(f"arrived.{last_event} > {before}")


@contextmanager
def firefox(folder):
    """Speaks Marionette, since Debian has no geckodriver."""
    port = _free_port()
    # A proxy that is not there keeps Firefox's own services off the network.
    preferences = {
        "marionette.port": port,
        "network.proxy.type": 1,
        "network.proxy.socks": "127.0.0.1",
        "network.proxy.socks_port": _free_port(),
        "network.proxy.failover_direct": False,
    }
    lines = (f'user_pref("{key}", {json.dumps(value)});\n' for key, value in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", folder]
    with _running(command, folder), _connection(port) as link, link.makefile("rb") as answers:

        def read():
            length = b"".join(iter(lambda: answers.read(1) or b":", b":"))
            return json.loads(answers.read(int(length)))

        def send(name, parameters):
            message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
            link.sendall(b"%d:%s" % (len(message), message))
            *_, error, result = read()
            assert not error, error
            return result.get("value")

        read()
        send("NewSession", {})
        yield Engine(send)


@contextmanager
def webkit(folder):
    port = _free_port()
    paths = {"Navigate": "url", "ExecuteScript": "execute/sync", "PerformActions": "actions"}

    def post(path, parameters):
        url = f"http://127.0.0.1:{port}/{path}"
        with _DIRECT.open(url, json.dumps(parameters).encode(), PATIENCE) as answer:
            return json.load(answer)["value"]

    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x800x24"]
    with _running([*screen, "WebKitWebDriver", f"--port={port}"], folder):
        _connection(port).close()
        session = post("session", {"capabilities": {}})["sessionId"]
        yield Engine(lambda name, parameters: post(f"session/{session}/{paths[name]}", parameters))


@contextmanager
def _running(command, home):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    environment = os.environ | {"HOME": str(home), "TMPDIR": str(home)}
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def _connection(port):
    def connect():
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), PATIENCE)

    return _retry(connect, "the browser")


def _retry(attempt, what):
    for _ in range(PATIENCE * 10):
        if found := attempt():
            return found
        time.sleep(0.1)
    raise TimeoutError(f"waited in vain for {what}")
