"""What this process uses."""

import sys
import time


def percent_of_a_core(seconds: float) -> float:
    """Of all threads, lgpio's own included, while this one sleeps."""
    began, used = time.perf_counter(), time.process_time()
    time.sleep(seconds)
    return 100 * (time.process_time() - used) / (time.perf_counter() - began)


def peak_megabytes() -> float:
    """The most that has been resident."""
    if sys.platform != "linux":
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    # Linux's ru_maxrss starts from the parent's.
    with open("/proc/self/status") as status:  # noqa: PTH123
        peak = next(line for line in status if line.startswith("VmHWM:"))
    return int(peak.split()[1]) * 1024 / 1e6
