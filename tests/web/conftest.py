import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.programs import need


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """In a sub-folder of its host. WEB_SITE names a site that is built already."""
    from tools.web.build import build

    need("node")
    folder = tmp_path_factory.mktemp("host") / "games/kakerlak"
    if built := os.environ.get("WEB_SITE"):
        folder.parent.mkdir()
        folder.symlink_to(Path(built).absolute())
    else:
        build(folder)
    return folder


@pytest.fixture(scope="session")
def url(site):
    from tools.web.server import serving

    with serving(site.parent.parent) as server:
        yield f"{server.url}games/kakerlak/"


@pytest.fixture(scope="session")
def browser():
    from tools.web.browser import chromium, chromium_program

    need(chromium_program())
    with chromium("--use-fake-device-for-media-stream") as browser:
        yield browser


@pytest.fixture
def device(browser, site, url):
    """Makes Devices. An error in a page, or a request to another host, fails the test."""
    from tests.web.device import Device

    devices = []
    with ExitStack() as stack:

        def device(kind, **options):
            devices.append(Device(browser, kind, site, options.pop("url", url), **options))
            stack.callback(devices[-1].context.close)
            return devices[-1]

        yield device
    for each in devices:
        assert each.strangers == []
        assert each.may_fail or each.errors == []
