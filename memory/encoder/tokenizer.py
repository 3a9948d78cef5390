"""Keep a model's tokenizer in a prepared folder, and open it as a function from text to tokens."""

import json
from collections.abc import Callable
from pathlib import Path

from tokenizers import PreTokenizedString, Tokenizer

from memory.encoder.base import NO_SPAN, Span
from memory.encoder.probes import PROBES
from memory.encoder.unigram import IDS, PIECES, SCORES, Unigram, save_vocabulary

Tokenize = Callable[[str], tuple[list[int], list[Span]]]  # Ids, and where each token is in the text.

WHOLE = "tokenizer.json"
LEAN = "unigram.json"


def save_tokenizer(tokenizer: Tokenizer, max_tokens: int, folder: Path) -> None:
    """Save the lean form if there is one and it gives the same tokens, else the library's own."""
    tokenizer.no_padding()
    tokenizer.enable_truncation(max_tokens, direction=(tokenizer.truncation or {}).get("direction", "right"))
    if _save_lean(tokenizer, folder):
        lean = LeanTokenizer(folder)
        if all(lean(text)[0] == tokenizer.encode(text).ids for text in PROBES):
            return
        for file in (LEAN, PIECES, SCORES, IDS):
            (folder / file).unlink()
    tokenizer.save(str(folder / WHOLE), pretty=False)


def load_tokenizer(folder: Path) -> Tokenize:
    if (folder / LEAN).exists():
        return LeanTokenizer(folder)
    tokenizer = Tokenizer.from_file(str(folder / WHOLE))
    return lambda text: ((found := tokenizer.encode(text)).ids, found.offsets)


class LeanTokenizer:
    """The library normalises the text and splits it into words; `Unigram` splits the words.

    Unlike the library, it gives a mark typed in a message, such as "<mask>", no special treatment.
    """

    def __init__(self, folder: Path) -> None:
        saved = json.loads((folder / LEAN).read_bytes())
        shell = Tokenizer.from_str(json.dumps(saved["shell"]))
        self._normalizer, self._pre_tokenizer = shell.normalizer, shell.pre_tokenizer
        self._unigram = Unigram(folder, saved["unknown_id"], saved["longest_piece"])
        self._before: list[int] = saved["before"]
        self._after: list[int] = saved["after"]
        self._room = saved["shell"]["truncation"]["max_length"] - len(self._before) - len(self._after)

    def __call__(self, text: str) -> tuple[list[int], list[Span]]:
        words = PreTokenizedString(text)
        words.normalize(self._normalizer.normalize)
        self._pre_tokenizer.pre_tokenize(words)
        ids: list[int] = []
        spans: list[Span] = []
        for word, (start, end), _ in words.get_splits("original", "char"):
            # Counted from the word's end, since a mark for the space is put before it.
            for piece, left, right in self._unigram.split(word):
                ids.append(piece)
                spans.append((max(start, end - len(word) + left), max(start, end - len(word) + right)))
            if len(ids) >= self._room:
                break
        return (
            self._before + ids[: self._room] + self._after,
            [NO_SPAN] * len(self._before) + spans[: self._room] + [NO_SPAN] * len(self._after),
        )


def _save_lean(tokenizer: Tokenizer, folder: Path) -> bool:
    whole = json.loads(tokenizer.to_str())
    model = whole["model"]
    if model["type"] != "Unigram" or model.get("byte_fallback") or model["unk_id"] is None:
        return False
    has_added_words = any(not token["special"] for token in whole["added_tokens"])
    if has_added_words or not whole["normalizer"] or not whole["pre_tokenizer"]:
        return False
    sample = tokenizer.encode("a")
    start = sample.special_tokens_mask.index(0)
    end = start + sample.special_tokens_mask.count(0)
    empty = {"type": "WordLevel", "vocab": {}, "unk_token": ""}
    saved = {
        "shell": {**whole, "model": empty, "added_tokens": [], "post_processor": None},
        "unknown_id": model["unk_id"],
        "longest_piece": max(len(piece) for piece, _ in model["vocab"]),
        "before": sample.ids[:start],
        "after": sample.ids[end:],
    }
    (folder / LEAN).write_text(json.dumps(saved), encoding="utf-8")
    save_vocabulary(model["vocab"], folder)
    return True
