"""Taking turns with other runs."""

from collections.abc import Callable
from typing import IO

import portalocker


def lock(file: IO[bytes], on_wait: Callable[[], None]) -> None:
    """Waits until no other process holds the file. The lock ends when the file is closed."""
    try:
        portalocker.lock(file, portalocker.LOCK_EX | portalocker.LOCK_NB)
    except portalocker.AlreadyLocked:
        on_wait()
        portalocker.lock(file, portalocker.LOCK_EX)
    except portalocker.LockException:
        pass  # Some network file systems have no locks.
