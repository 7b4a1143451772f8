"""A time limit for another process that a busy machine does not use up."""

import time
from contextlib import suppress

import psutil

POLL_SECONDS = 0.2
_UNKNOWN_SHARE = 0.02
"""Windows calls every process running, so some of the time must count or a wait would never end."""


class Patience:
    """Counts the CPU time of a process and its children, and the time in which they all sleep."""

    def __init__(self, process_id: int, seconds: float) -> None:
        self.seconds, self._process_id = seconds, process_id
        self.renew()

    def renew(self) -> None:
        self._spent, self._last_poll = 0.0, time.monotonic()
        self._cpu: dict[int, float] = {}

    def has_run_out(self) -> bool:
        """Call this every POLL_SECONDS."""
        now, cpu, is_asleep = time.monotonic(), dict[int, float](), True
        with suppress(psutil.Error):
            root = psutil.Process(self._process_id)
            for process in (root, *root.children(recursive=True)):
                with suppress(psutil.Error):
                    cpu[process.pid] = sum(process.cpu_times()[:2])
                    is_asleep &= process.status() in (psutil.STATUS_SLEEPING, psutil.STATUS_ZOMBIE)
        # A longer gap means that this process was held up too.
        waited = min(now - self._last_poll, 2 * POLL_SECONDS)
        used = sum(total - self._cpu.get(each, total) for each, total in cpu.items())
        self._spent += max(used, waited * (1 if is_asleep else _UNKNOWN_SHARE))
        self._cpu, self._last_poll = cpu, now
        return self._spent >= self.seconds
