"""Merging input sources."""

from types import SimpleNamespace

from kakerlak.drivers.sources import Sources
from kakerlak.runner import NEVER
from kakerlak.ui.buttons import OK, Press


def source(*answers):
    return SimpleNamespace(collect=iter(answers).__next__)


def test_a_quick_source_waits_for_a_slow_one():
    early, late = Press(1, OK, 0.4), Press(2, OK, 0.5)
    quick, slow = source(([late], 1), ([], 1)), source(([], 0.3), ([early], NEVER))
    sources = Sources(lambda: 1.0, quick, slow)
    assert (sources.collect(), sources.deadline) == (([], 0.3), 1.001)
    assert (sources.collect(), sources.deadline) == (([early, late], 1), NEVER)


def test_with_no_source_all_is_settled():
    assert Sources(lambda: 2.0).collect() == ([], 2.0)
