"""When the cycle collector runs. Most objects live as long as the process, or die with a turn."""

import gc


def collect_seldom(starting: bool = False) -> None:
    """Call it before start-up, which makes many objects and next to no garbage."""
    gc.set_threshold(1_000_000 if starting else 20_000, 20, 20)


def freeze() -> None:
    """Call it after a start, or each full collection walks the libraries' objects and stalls every chat."""
    gc.freeze()
    collect_seldom()
