"""When the cycle collector runs. Most objects live as long as the process, or die with a turn."""

import gc


def collect_seldom(starting: bool = False) -> None:
    """A start makes next to no garbage."""
    gc.set_threshold(1_000_000 if starting else 20_000, 20, 20)


def started() -> None:
    gc.freeze()  # Or each full collection would walk the libraries' objects, and stall every chat.
    collect_seldom()
