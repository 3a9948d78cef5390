"""What holds for every shipped pack. Each language's model-written cases are in the YAML file of its code."""

from datetime import datetime
from pathlib import Path
from pprint import pformat
from zoneinfo import ZoneInfo

import pytest
import yaml

import languages
from bot.config.settings import load_settings
from bot.skills import packs
from bot.skills.catalog import Catalog
from bot.skills.replies import Replies, variables
from bot.skills.sources import builtin_names, sources
from router import Router, Situation
from router.patterns.graph import compile_pattern
from router.slots import slot_type
from router.stages.marking import mistakes
from router.stages.profile import Profile
from router.text.lexicon import lexicon

ZONE = ZoneInfo("Europe/Berlin")
SITUATION = Situation(datetime(2026, 3, 10, 9, 5, tzinfo=ZONE), ZONE)  # A Tuesday.
CODES = [code for code in languages.installed() if code != "en"]
each_pack = pytest.mark.parametrize("code", CODES)


def cases(code, kind):
    return yaml.safe_load((Path(__file__).parent / f"{code}.yaml").read_text("utf-8"))[kind]


def files_in(code):
    files = (file for source in sources(load_settings({})) for file in source.files.values())
    return [file for file in files if file.language == code]


def texts_in(code):
    texts = {}
    for file in files_in(code):
        texts |= file.replies
        for intent in (intent for intent in file.intents if not intent.training_only):
            own = {"": intent.reply, ".offer": intent.offer}
            own |= {f".{slot.name}?": slot.ask for slot in intent.slots.values()}
            texts |= {intent.name + suffix: text for suffix, text in own.items() if text}
    return texts


@each_pack
def test_it_has_every_text_and_each_compiles(code):
    english, own = texts_in("en"), texts_in(code)
    assert english.keys() - own.keys() == set()
    for key, text in (*english.items(), *own.items()):
        Replies().add(key, code, text, key)
    assert [key for key in english if key.endswith("?") and own[key] == english[key]] == []
    assert {key: extra for key in english if (extra := variables(own[key]) - variables(english[key]))} == {}
    assert sum(bool(file.description) for file in files_in(code)) == len(builtin_names())


@each_pack
@pytest.mark.slow
def test_its_expressions_and_patterns_compile(code):
    if languages.language(code).traits.spaced:  # Code reads further tables of the Chinese pack.
        packs._check(languages.language(code))
    intents = [intent for file in files_in(code) for intent in file.intents]
    assert all(compile_pattern(text, lexicon(code).words) for one in intents for text in one.patterns)


@pytest.mark.parametrize("code", [code for code in CODES if code != "zh"])
def test_its_marked_examples_can_be_read(code):
    entries = {}
    for intent in (intent for file in files_in(code) for intent in file.intents):
        entries.setdefault(intent.name, []).append(intent)
    found = [mistake for own in entries.values() for mistake in mistakes(Profile(own), shipped=True)]
    assert [text for text in found if "today or next week" not in text] == []  # They are read on a Monday.


@each_pack
def test_slots(code):
    wrong = {}
    for kind, samples in cases(code, "slots").items():
        reader = slot_type(kind, **({"repeats": True} if kind == "when" else {}))
        for text, expected in samples.items():
            span = reader.parse(text, code, SITUATION)
            value = span and (span.problem or span.value)
            if kind == "when" and span and not span.problem:
                value = " ".join([span.value[:16], *span.extra.values()])
            if value != expected:
                wrong[text] = value
    assert not wrong, pformat(wrong)


@each_pack
def test_patterns_serve_a_user_whose_last_language_was_english(code):
    catalog = Catalog(load_settings({}))
    router, wrong = Router(catalog.intents, catalog.background), {}
    for text, expected in cases(code, "routes").items():
        decision = router.decide(text, None, SITUATION)
        got = {"intent": decision.intent, **decision.slots}
        if decision.language != code or not (expected or {"intent": None}).items() <= got.items():
            wrong[text] = decision.language, got, decision.reason
    assert not wrong, pformat(wrong)


@each_pack
async def test_dialogues(make_chat, code):
    chat = await make_chat(encoder=None)
    await chat.say("I live in Berlin")
    wrong = {}
    for text, expected in cases(code, "dialogue"):
        turn = await chat.say(text)
        if turn.direct != (expected is not None) or (expected or "") not in turn.reply:
            wrong[text] = turn.reply
    assert not wrong, pformat(wrong)
