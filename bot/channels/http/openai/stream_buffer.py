"""How much of a turn's provisional text may go to a client that cannot take any back."""

import re

from agent.react.claims import unsupported

OPENING = 200  # What a model says before it calls a tool is nearly always shorter than this.
BREAK = "\n\n---\n\n"
_SENTENCES = re.compile(r".*(?:[.!?](?=\s)|[。！？]|\S(?=[^\S\n]*\n))", re.DOTALL)


class StreamBuffer:
    """Whole sentences go out until one says that something was done. That waits for the stored reply."""

    def __init__(self) -> None:
        self.sent = ""
        self._draft = ""
        self._released = 0  # How much of the draft has gone.
        self._held = False

    def add(self, text: str) -> str:
        """Gives what may be sent now."""
        self._draft = (self._draft + text).lstrip()
        if self._held or len(self._draft) < OPENING:
            return ""
        if (whole := _SENTENCES.match(self._draft, self._released)) is None:
            return ""
        self._held = _claims(whole[0]) or _claims(self._draft[: whole.end()])
        if self._held:
            return ""
        piece, self._released = self._send(whole[0]), whole.end()
        return piece

    def reset(self) -> None:
        self._draft, self._released, self._held = "", 0, False

    def finish(self, reply: str) -> str:
        """What is left to send, so that the client's text ends with the whole reply."""
        if self._released and not reply.lstrip().startswith(self._draft[: self._released]):
            self.reset()
        return self._send(reply.lstrip()[self._released :] if self._released else reply)

    def _send(self, text: str) -> str:
        piece = BREAK + text if self.sent and not self._released else text
        self.sent += piece
        return piece


def _claims(text: str) -> bool:
    """Judged as if the user had just said to go ahead and no tool had run, so that any claim counts."""
    return unsupported(text, "go ahead", (), did_before=False)
