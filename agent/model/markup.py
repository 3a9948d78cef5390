"""Takes reasoning and tool-call markup out of text as it streams. Servers without a parser leave them in."""

import re

_THOUGHTS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<thought>": "</thought>",
    "[THINK]": "[/THINK]",
    "<|channel|>analysis": "<|channel|>final<|message|>",
}
_CALLS = {
    "<tool_call>": "</tool_call>",
    "<function_calls>": "</function_calls>",
    "<function=": "</function>",
    "<|python_tag|>": "<|eom_id|>",
    "<｜tool▁calls▁begin｜>": "<｜tool▁calls▁end｜>",
    "<｜DSML｜function_calls>": "</｜DSML｜function_calls>",
    "<|tool_calls_section_begin|>": "<|tool_calls_section_end|>",
    "<|channel|>commentary to=": "<|call|>",
    "[TOOL_CALLS]": "</s>",
}
_CLOSERS = _THOUGHTS | _CALLS
_FENCE = "```"
_STRAYS = ("</think>", "</tool_call>", "<|im_end|>", "<|eot_id|>", "<|return|>", "<end_of_turn>")
_MARKS = [*_CLOSERS, *_STRAYS, _FENCE]
_MARK = re.compile("|".join(map(re.escape, _MARKS)))
_BEGINNINGS = {mark[:length] for mark in _MARKS for length in range(1, len(mark))}
_UNFINISHED = re.compile(f"(?:{'|'.join(map(re.escape, sorted(_BEGINNINGS)))})\\Z")
_LONGEST = max(map(len, _MARKS))


class MarkupFilter:
    """Tags inside code are left alone, so that an answer can be about them."""

    def __init__(self) -> None:
        self.calls: list[str] = []  # Each block of call markup, with its opening tag.
        self.began_in_thought = False  # A lone </think> came: the chat template had opened the thought.
        self._pending = ""
        self._opener: str | None = None
        self._fenced = False
        self._last = ""
        self._thought_seen = False

    def feed(self, text: str) -> str:
        """The text that is now known to be outside markup. It restarts once `began_in_thought` turns true."""
        self._pending += text
        shown = ""
        while self._leave_block() and (mark := _MARK.search(self._pending)):
            shown += self._take(mark.start())
            tag = mark[0]
            if tag == "</think>" and not self._thought_seen and self._last != "`":
                shown, self._fenced = "", False
                self.began_in_thought = self._thought_seen = True
            elif tag == _FENCE or self._fenced or self._last == "`":
                self._fenced ^= tag == _FENCE
                self._thought_seen |= tag == "<think>"
                shown += self._take(len(tag))
                continue
            elif tag in _CLOSERS:
                self._opener = tag
                self._thought_seen |= tag in _THOUGHTS
                if tag in _CALLS:
                    self.calls.append(tag)
            self._pending = self._pending[len(tag) :]
        if self._opener is None:
            unfinished = _UNFINISHED.search(self._pending, max(0, len(self._pending) - _LONGEST))
            shown += self._take(unfinished.start() if unfinished else len(self._pending))
        return shown

    def finish(self) -> str:
        """What was held back in case it began a tag. A block that was never closed stays hidden."""
        if self._opener is None:
            return self._take(len(self._pending))
        self._hide(len(self._pending))
        return ""

    def _leave_block(self) -> bool:
        if self._opener is None:
            return True
        closer = _CLOSERS[self._opener]
        end = self._pending.find(closer)
        if end < 0:
            self._hide(max(0, len(self._pending) - len(closer)))
            return False
        self._hide(end)
        self._pending, self._opener = self._pending[len(closer) :], None
        return True

    def _hide(self, length: int) -> None:
        if self._opener in _CALLS:
            self.calls[-1] += self._pending[:length]
        self._pending = self._pending[length:]

    def _take(self, length: int) -> str:
        taken, self._pending = self._pending[:length], self._pending[length:]
        self._last = taken[-1:] or self._last
        return taken
