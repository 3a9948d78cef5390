import json
import random
import re
from datetime import datetime

import pytest

from router.slots import warm
from router.slots.grammar import grammar

TYPES = "number duration when date recurrence place zone unit currency expression name items text"
TABLES = "small scale part time_unit near_day night_day period weekday month ordinal each"
TABLES += " day_set infix link meridiem"
ODD = "0 1 5 12 24 31 60 99 00 007 2026 1,5 1/0 1⁄0 5:30 25:61 03/04 . , : / - ( ) % ' İ ß ٣ 😀 \0 "
ODD += "9" * 45
WORDS = {
    "en": "at in on the of every other next and a half to past ago time noon for point Paris texas utc+ th",
    "zh": "点 分 周 每 个 号 月 年 后 前 的 差 半 分之 又 下 第 时间 北京 市 广东 點 週 多 几",
}


def sentences(language, count):
    rng, words = random.Random(7), grammar(language).words
    pools = [list(words[name]) for name in TABLES.split() if words.get(name)] + [
        ODD,
        WORDS[language].split(),
    ] * 6
    for _ in range(count):
        glue = " " if language == "en" and rng.random() < 0.9 else ""
        yield glue.join(rng.choice(rng.choice(pools)) for _ in range(rng.randint(0, 6)))
    for word in ("1", "1 ", "(", "1+", "one ", "一", "1h", "周一", "at 5 ", "paris "):
        yield (word * 4096)[:4096].strip()


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("name", TYPES.split())
def test_no_text_raises_or_gives_a_bad_span(slot, name, language):
    options = {"repeats": True, "bare_duration": True, "morning": True} if name == "when" else {}
    reader = slot(name, now="2026-03-28T23:30", **options)
    for text in sentences(language, 1500):
        found = reader.type.find(text, language, reader.situation)
        whole = reader.type.parse(text, language, reader.situation)
        edges = [0, *(edge for span in found for edge in (span.start, span.end)), len(text)]
        assert edges == sorted(edges), text
        assert whole is None or (whole.start, whole.end) == (0, len(text)), text
        for span in filter(None, [*found, whole]):
            assert span.start < span.end and (span.problem or json.dumps(span.value) != "null"), text
            if name == "when" and not span.problem:
                assert datetime.fromisoformat(span.value) > reader.situation.now, text
            if name == "expression" and not span.problem:
                assert re.fullmatch(r"(?:[-+*/%(). 0-9]|sqrt)+", span.value), text
                compile(span.value, "sum", "eval")


def test_warm_leaves_nothing_to_compile(slot):
    warm()
    compiled = {language: len(grammar(language)._compiled) for language in ("en", "zh")}
    for name in TYPES.split():
        for text in ("every monday at 5pm in Paris", "1.5 kg or 5 won", "每周一下午五点", "三块钱和五米"):
            slot(name).found(text)
            slot(name).parse(text)
    assert compiled == {language: len(grammar(language)._compiled) for language in compiled}
