"""Takes reasoning and tool-call markup out of text as it streams. Servers without a parser leave them in."""

import regex

from languages import rule

_THOUGHT_TAGS = "think|thinking|thought|reasoning|reflection|scratchpad|inner_monologue"
# A model that writes a tool's result itself has made it up.
_RESULT_TAGS = "observation|tool_response|tool_results?|function_results?"
_CALL_TAGS = "tool_calls?|tool_use|function_calls?"
_THOUGHTS = {
    "[THINK]": "[/THINK]",
    "◁think▷": "◁/think▷",
    "<|channel|>analysis": "<|channel|>final<|message|>",
    "<|channel>thought": "<channel|>",
    "<|START_THINKING|>": "<|END_THINKING|>",
    "<|begin_of_thought|>": "<|end_of_thought|>",
}
_CALLS = {
    "<function=": "</function>",
    "<|python_tag|>": "<|eom_id|>",
    "<｜tool▁calls▁begin｜>": "<｜tool▁calls▁end｜>",
    "<|tool_calls_section_begin|>": "<|tool_calls_section_end|>",
    "<|channel|>commentary to=": "<|call|>",
    "[TOOL_CALLS]": "</s>",
    "<TOOLCALL>": "</TOOLCALL>",
    '{"tool_uses"': "</s>",
}
_FENCE = "```"
# These open no block, and are just dropped.
_LONE_TOKENS = (
    *("<|im_end|>", "<|eot_id|>", "<|return|>", "<end_of_turn>", "<|endoftext|>", "<｜end▁of▁sentence｜>"),
    *("<|channel|>final<|message|>", "<|START_RESPONSE|>", "<|END_RESPONSE|>"),
    *("<|begin_of_box|>", "<|end_of_box|>", "<|begin_of_solution|>", "<|end_of_solution|>"),
)
NAMESPACE = r"(?:[a-z]{1,12}:|｜DSML｜)"  # As in <minimax:tool_call> and <seed:think>.
_MARK = regex.compile(
    rf"<(?<end>/)?(?<tag>{NAMESPACE}?(?:{_THOUGHT_TAGS}|{_RESULT_TAGS}|(?<call>{_CALL_TAGS})))"
    r"""(?: [\w-]{1,20}="[^"<`\n]{0,80}"){0,3} ?(?<end>/)?>"""
    # These two are ordinary words, so they count only with a name.
    rf"|<(?<tag>{NAMESPACE}?(?<call>invoke|function))(?: name=|>\s{{0,20}}<(?:tool_)?name>)"
    "|" + "|".join(map(regex.escape, [*_THOUGHTS, *_CALLS, *_LONE_TOKENS, _FENCE]))
)
# What surrounds a tag that is a word of a sentence: "the <observation> element", "用<think>标签".
_BEFORE_A_WORD = regex.compile(r"""(?:\w |[ :]["'“(]|\p{Han})\Z""")
_AFTER_A_WORD = r"""[ ,:;] ?\p{L}|[.?"'”)，。、]"""


class MarkupFilter:
    """Hides blocks of markup, and keeps those that hold calls. Tags in code or a sentence are left."""

    def __init__(self) -> None:
        self.calls: list[str] = []  # Each block of call markup, with its opening tag.
        self.began_in_thought = False  # A lone </think> came: the chat template had opened the thought.
        self._pending = ""
        self._closer = ""  # What ends the block that is being hidden.
        self._in_call = False
        self._fenced = False
        self._last = ""  # The last two characters shown.
        self._mentioned: set[str] = set()
        self._thought_seen = False

    def feed(self, text: str) -> str:
        """The text that is now known to be outside markup. It restarts once `began_in_thought` turns true."""
        self._pending += text
        shown = ""
        while self._leave_block():
            mark = _MARK.search(self._pending, partial=True)
            shown += self._take(mark.start() if mark else len(self._pending))
            if not mark or mark.partial:
                break
            whole, tag = mark[0], mark["tag"] or ""
            think = tag.endswith(("think", "thinking"))
            quoted = self._last.endswith("`")
            if tag and _BEFORE_A_WORD.search(self._last) and (not mark["end"] or tag in self._mentioned):
                follower = regex.compile(f"{_AFTER_A_WORD}|{rule('after_a_tag').pattern}")
                after = follower.match(self._pending, len(whole), partial=True)
                if after and after.partial:
                    break
                if after and whole.endswith(f"{tag}>"):
                    self._mentioned.add(tag)
                    quoted = True
            if think and whole.startswith("</") and not self._thought_seen and not quoted:
                shown, self._fenced = "", False
                self.began_in_thought = self._thought_seen = True
            elif whole == _FENCE or self._fenced or quoted:
                self._fenced ^= whole == _FENCE
                self._thought_seen |= think and not mark["end"]
                shown += self._take(len(whole))
                continue
            elif not mark["end"] and whole not in _LONE_TOKENS:
                self._closer = f"</{tag}>" if tag else (_THOUGHTS | _CALLS)[whole]
                self._in_call = bool(mark["call"]) or whole in _CALLS
                self._thought_seen |= not self._in_call
                if self._in_call:
                    self.calls.append(whole)
            self._pending = self._pending[len(whole) :]
        return shown

    def finish(self) -> str:
        """What was held back in case it began a tag. A block that was never closed stays hidden."""
        if not self._closer:
            return self._take(len(self._pending))
        self._hide(len(self._pending))
        return ""

    def _leave_block(self) -> bool:
        if not (closer := self._closer):
            return True
        end = self._pending.find(closer)
        if end < 0:
            self._hide(max(0, len(self._pending) - len(closer)))
            return False
        self._hide(end)
        self._pending, self._closer = self._pending[len(closer) :], ""
        return True

    def _hide(self, length: int) -> None:
        if self._in_call:
            self.calls[-1] += self._pending[:length]
        self._pending = self._pending[length:]

    def _take(self, length: int) -> str:
        taken, self._pending = self._pending[:length], self._pending[length:]
        self._last = (self._last + taken)[-2:]
        return taken
