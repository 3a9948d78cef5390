"""Turns on the languages that the settings name, and checks an operator's own packs."""

import re
from collections.abc import Iterator
from itertools import chain

from babel import UnknownLocaleError

import languages
from bot.config.environment import SetupError
from bot.config.settings import Settings
from bot.skills.checks import hint
from bot.skills.sources import CHANNELS, builtin_names
from languages import BASE, Language, PackError
from languages.registry import SHIPPED
from router import slots
from router.slots.grammar import grammar

_NUMBERED = re.compile(r"-?\d")
# The other rules are expressions, of which there may be one or a list.
_SHAPED = ("stop_words", "usual_lists", "speakers", "dates", "how_to_answer", "imperial_unit")


def use_languages(settings: Settings) -> None:
    codes = [re.split("[-_]", code.lower())[0] for code in settings.languages or ()]
    try:
        languages.use(None, settings.language_packs)
        for pack in filter(is_own, languages.installed().values()):
            _check(pack)
    except PackError as error:
        languages.use()
        raise SetupError(f"OFFHAND_LANGUAGE_PACKS: {error}") from None
    try:
        languages.use(None if "all" in codes else codes, settings.language_packs)
    except PackError as error:
        raise SetupError(f"OFFHAND_LANGUAGES: {error}") from None


def is_own(pack: Language) -> bool:
    return pack.folder.parent != SHIPPED


def _check(pack: Language) -> None:
    """Reads all of it now, since a mistake would otherwise show only at some user's message."""
    try:
        if not re.fullmatch("[a-z]{2,3}", pack.code):
            raise UnknownLocaleError(pack.code)
        _ = pack.locale, pack.letters, pack.stem, pack.lists, pack.background
        pack.traits.formats.get("datetime", "").format(date="", time="")
        if mistake := next(chain(_stray_texts(pack), _table_mistakes(pack), _rule_mistakes(pack)), None):
            raise PackError(f"{pack.folder}: {mistake}")
        slots.warm(pack.code)
    except PackError:
        raise
    except UnknownLocaleError:
        raise PackError(f"{pack.folder}: name the folder by its language's code alone, such as it") from None
    except KeyError as error:
        raise PackError(f"{pack.folder}: {error} is not a known stemmer, table or part of a format") from None
    except Exception as error:
        raise PackError(f"{pack.folder}: {error}") from None


def _stray_texts(pack: Language) -> Iterator[str]:
    parts = {*builtin_names(), "core", "channels", *(path.parent.name for path in CHANNELS.glob("*/texts"))}
    for path in pack.folder.glob("texts/*.y*ml"):
        if (part := path.name.partition(".")[0]) not in parts or path.suffix != ".yaml":
            yield f"texts/{path.name} is not <part>.yaml for any part of the bot{hint(part, parts)}"


def _table_mistakes(pack: Language) -> Iterator[str]:
    words, english = grammar(pack.code), grammar(BASE)
    forms = [
        (name, form) for name, own in words.phrases.items() if name != "short_time_in_full" for form in own
    ]
    for name, form in forms:
        try:
            re.compile(words.expand(form))
        except re.error as error:
            yield f"the expression of {name} is wrong: {error.msg}"
    for name, table in words.typed.items():
        keys = set(english.typed.get(name, {}).values())
        if name not in english.typed and not any(f"{name}>" in form for _, form in forms):
            yield f"no phrase uses the words {name}{hint(name, english.typed)}"
        elif keys and all(map(_NUMBERED.match, keys)) and not all(map(_NUMBERED.match, table.values())):
            yield f"the words {name} must be keyed by numbers, as the English ones are"


def _rule_mistakes(pack: Language) -> Iterator[str]:
    english = languages.language(BASE).rules
    for name, forms in pack.rules.items():
        if name not in english:
            yield f"rules.yaml has no rule {name}{hint(name, english)}"
        elif isinstance(forms, dict) != isinstance(english[name], dict) or (
            name in _SHAPED and type(forms) is not type(english[name])
        ):
            yield f"the rule {name} must have the shape of the English one"
        elif not isinstance(forms, dict) and name != "dates":
            try:
                languages.rule(name, pack.code)
            except re.error as error:
                yield f"the expression of {name} is wrong: {error.msg}"
