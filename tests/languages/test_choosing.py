"""Which language a message is read and answered in, and an operator's own pack."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from bot.config.environment import SetupError
from bot.config.settings import load_settings
from bot.skills.builtin.list.names import key_among
from bot.skills.catalog import Catalog
from router import Router
from router.slots import slot_type
from router.text.message import read
from tests.languages.test_packs import SITUATION

PAGE = (Path(__file__).parents[2] / "docs" / "languages.md").read_text("utf-8")


@pytest.fixture
def router(all_languages):
    catalog = Catalog(load_settings({}))
    return Router(catalog.intents, catalog.background)


def test_a_message_shows_its_language_whatever_the_last_one_was(router):
    samples = {
        "en": ["add SI joint belt to my shopping list", "weather in são paulo", "stop the timer", "thanks"],
        "es": ["hola", "que hora es", "pon un timer de 5 min", "cuánto son 100 usd en euros"],
        "de": [
            "ich bin im Büro",
            "Wetter in New York",
            "5 Meilen in km",
            "danke",
            "setz Lord of the Rings auf die Einkaufsliste",
        ],
        "fr": [
            "merci",
            "minuteur pizza 12 minutes",
            "combien font 100 dollars en euros",
            "il est quelle heure",
        ],
        "ru": ["привет", "добавь Coca Cola Zero в покупки", "да"],
        "zh": ["明天呢", "把Nutella加到购物清单"],
    }
    found = {
        (text, last): router.read(text, replace(SITUATION, language=last)).language
        for own in samples.values()
        for text in own
        for last in samples
    }
    assert {key: code for key, code in found.items() if key[0] not in samples.get(code, ())} == {}


@pytest.mark.parametrize("last", ["en", "es", "de", "fr"])
def test_one_too_short_to_tell_is_in_the_last(last):
    texts = ["ok", "2+2", "Berlin", "Madrid", "Zürich", "5 km", "100 usd", "pizza", "👍", "Garcia"]
    assert {text: code for text in texts if (code := read(text, last).language) != last} == {}


@pytest.mark.parametrize("last", ["en", "es", "ru"])
def test_a_language_with_no_pack_is_not_misread(router, last):
    texts = [
        *("que horas são", "coloca leite na lista de compras", "me lembra de ligar pra mãe amanhã às 8"),
        *("che ore sono", "metti un timer di 5 minuti", "che tempo fa a Roma", "quina hora és"),
        *("zet een timer voor 5 minuten", "wat is het weer in Amsterdam", "ustaw minutnik na 5 minut"),
        *("постав таймер на 5 хвилин", "погода в Києві", "додай молоко до списку", "колко е часът"),
        *("clima em Madrid", "saat kaç", "jam berapa sekarang", "τι ώρα είναι", "今何時ですか"),
    ]
    situation = replace(SITUATION, language=last)
    decisions = {text: router.decide(text, None, situation) for text in texts}
    assert {
        text: (one.language, one.intent) for text, one in decisions.items() if one.language or one.intent
    } == {}


def test_the_words_of_one_language_do_not_touch_another(router):
    assert router.decide("add SI joint belt to my shopping list", None, SITUATION).slots["items"] == [
        "SI joint belt"
    ]
    assert read("ich bin im Büro").keys[:3] == ("ich", "bin", "im")
    assert slot_type("duration").find("участок", "ru", SITUATION) == []
    assert slot_type("choice", values=["час"]).find("участок", "ru", SITUATION) == []


def test_a_place_keeps_the_spelling_of_the_users_language():
    said = [("de", "Berlin"), ("es", "Berlín"), ("de", "München"), ("fr", "londres"), ("ru", "Москве")]
    names = [slot_type("place").parse(text, code, SITUATION).value for code, text in said]
    assert names == ["Berlin", "Berlín", "München", "Londres", "Москва"]


async def test_a_user_sets_their_language_and_clears_it(make_chat):
    chat = await make_chat(encoder=None)
    assert "Deutsch" in (await chat.say("/language German")).reply
    assert (await chat.say("what is 1.5 * 3")).reply == "1,5 × 3 = 4,5"
    assert "Französisch" in (await chat.say("/language klingon")).reply
    await chat.say("/language auto")
    assert (await chat.say("what is 1.5 * 3")).reply == "1.5 × 3 = 4.5"
    await chat.say("/language de")
    assert (await chat.say("set a timer")).reply.startswith(("Wie lange", "Für wie lange", "Auf wie"))
    await chat.say("never mind")
    assert "español" in (await chat.say("speak spanish")).reply
    assert "Hola" in (await chat.say("hello")).reply


async def test_a_borrowed_word_does_not_change_the_language(make_chat):
    chat = await make_chat(encoder=None)
    assert "It's" in (await chat.say("hola, what time is it")).reply
    await chat.say("wie spät ist es")
    assert "lange" in (await chat.say("Timer")).reply


@pytest.mark.parametrize(
    "text",
    [
        "добавь в список покупок чай, а не кофе",
        "добавь в список покупок молоко, а хлеб не надо",
        "añade a la lista de la compra leche y no pan",
    ],
)
async def test_an_item_that_is_refused_is_not_added(make_chat, text):
    chat = await make_chat(encoder=None)
    assert not re.search("кофе|хлеб|pan", (await chat.say(text)).reply.partition("\n")[0])


async def test_an_operators_sentences_beat_the_translations(make_chat, skill_folder):
    intents = """
    intents:
      - {name: own, patterns: [ayuda, "añade {x}"], examples: [gracias], reply: OWN}
      - {name: date, patterns: ["termin für mich {w:when}"], reply: OWN}
    """
    chat = await make_chat(encoder=None, skills=skill_folder(intents=intents), timezone="UTC")
    texts = ["ayuda", "gracias", "añade leche a la lista de la compra", "termin für mich morgen um 15 Uhr"]
    assert {(await chat.say(text)).reply for text in (*texts, "termin für mich tomorrow at 3pm")} == {"OWN"}


def test_a_list_that_was_named_before_its_language_had_a_pack_is_found():
    assert key_among("shopping", ["einkaufsliste"], "de") == "einkaufsliste"
    assert key_among("shopping", ["einkaufsliste", "shopping"], "de") == "shopping"


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["rappelle-moi d'arroser les plantes", "après-demain", "à 15h"], "2026-03-12T15:00"),
        (["напомни, что надо полить цветы", "послезавтра", "в 3 часа дня"], "2026-03-12T15:00"),
    ],
)
def test_an_hour_that_reads_like_a_length_keeps_the_day_that_was_named(router, texts, expected):
    decision = router.decide(texts[0], None, SITUATION)
    situation = replace(SITUATION, language=decision.language)
    for text in texts[1:]:
        decision = router.answer(decision.question, router.read(text, situation), situation)
    assert decision.slots["when"].startswith(expected)


async def test_the_setting_narrows_the_languages(make_chat):
    chat = await make_chat(encoder=None, languages="de")
    assert [(await chat.say(text)).direct for text in ("qué hora es", "wie spät ist es", "hi")] == [
        False,
        True,
        True,
    ]
    with pytest.raises(SetupError, match="OFFHAND_LANGUAGES: there is no pack for it; choose from en, "):
        Catalog(load_settings({"OFFHAND_LANGUAGES": "it"}))


def italian(folder, **changes):
    files = dict(re.findall(r"```yaml\n# (it/\S+)\n(.*?)```", PAGE, re.DOTALL))
    for name, text in (files | {f"it/{name}": text for name, text in changes.items()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return str(folder)


async def test_the_manuals_pack_adds_a_language(make_chat, tmp_path):
    chat = await make_chat(encoder=None, language_packs=italian(tmp_path))
    assert (await chat.say("Metti un timer di venticinque minuti")).reply == "Timer di 25 minuti avviato."
    assert (await chat.say("imposta un timer")).reply == "Per quanto tempo?"
    assert (await chat.say("1,5 ore")).reply == "Timer di 1 ora 30 minuti avviato."
    assert "/forget" in (await chat.say("/help")).reply


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("language.yaml", "elision: true", r"language\.yaml: elision: Extra inputs"),
        ("language.yaml", "stemmer: klingon", "not a known stemmer"),
        ("words.yaml", "openers: [a\n", r"words\.yaml: not valid YAML"),
        ("slots/x.yaml", "phrases: {at: '(alle'}", "the expression of .* is wrong"),
        ("slots/x.yaml", "phrases: {at: <ale>}", "no words or phrase are called <ale>"),
        ("slots/x.yaml", "words: {near_day: [oggi]}", "near_day must be keyed by numbers"),
        ("slots/x.yaml", "words: {near_days: {0: [oggi]}}", "did you mean near_day"),
        ("rules.yaml", "stop_words: [di, a]", "stop_words must have the shape"),
        ("language.yaml", "formats: {datetime: '{data} {ora}'}", "'data' is not a known"),
        ("texts/reminders.yaml", "replies: {a: b}", "did you mean reminder"),
        ("texts/calc.yaml", "intents: [{name: calc.evaluate, patterns: ['?']}]", "it has no words"),
        ("texts/calc.yaml", "intents: [{name: calc.evalute}]", r"calc\.yaml:1: .*'calc\.evaluate'"),
        ("texts/calc.yaml", "replies: {calc.too_long: '{{ x'}", r"calc\.yaml:1: .*not a valid template"),
    ],
)
def test_a_mistake_in_a_pack_stops_the_start(tmp_path, name, text, message):
    with pytest.raises(SetupError, match=message):
        Catalog(load_settings({"OFFHAND_LANGUAGE_PACKS": italian(tmp_path, **{name: text})}))
