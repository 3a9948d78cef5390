"""How Telegram fails, and what a job does about it."""

import logging
import time

from memory.queue import Later
from memory.store import Job

log = logging.getLogger(__name__)

PATIENCE = 86_400


class Down(Exception):
    """Telegram gave no usable answer. The call may or may not have taken effect."""


class TokenRefused(Down):
    pass


class Missing(Down):
    """An older or simpler Bot API server does not have this method."""


class DownloadFailed(Exception):
    pass


def outage(error: Down, job: Job) -> Exception:
    """What a job raises when Telegram is down. It waits longer after each try, for up to a day."""
    if (age := time.time() - job.due) > PATIENCE:
        return error
    log.warning("Telegram: %s. It will be tried again", error)
    # Not by its age alone: a job that has queued for long would wait a minute after one failed call.
    return Later(min(max(age / 2, 0.5), 2 ** min(job.token - 2, 6), 60))
