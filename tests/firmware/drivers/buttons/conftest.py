import pytest

from tests.firmware.drivers.bench import ButtonBench


@pytest.fixture(params=["polling", "edges"])
def edges(request):
    return request.param == "edges"


@pytest.fixture(params=["matrix", "direct"])
def bench(request, edges):
    bench = ButtonBench(request.param, edges=edges)
    bench.wait(0.1)
    return bench
