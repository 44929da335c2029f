import pytest

from tests.firmware.bootfs.cards import flash


@pytest.fixture
def boot(tmp_path):
    return flash(tmp_path / "my card")
