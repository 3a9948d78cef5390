"""Turns on the languages that the settings name, and checks an operator's own packs."""

import re

from babel import UnknownLocaleError

import languages
from bot.config.environment import SetupError
from bot.config.settings import Settings
from languages import Language, PackError
from languages.registry import SHIPPED
from router import slots
from router.slots.grammar import grammar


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
    name = ""
    try:
        _ = pack.locale, pack.letters, pack.stem, pack.lists, pack.background
        words = grammar(pack.code)
        for name in words.phrases.keys() - {"short_time_in_full"}:
            for form in words.phrases[name]:
                re.compile(words.expand(form))
        for name, forms in pack.rules.items():
            if not isinstance(forms, dict):
                languages.rule(name, pack.code)
        slots.warm(pack.code)
    except PackError:
        raise
    except UnknownLocaleError:
        raise PackError(f"{pack.folder}: name the folder by its language's code, such as it") from None
    except re.error as error:
        raise PackError(f"{pack.folder}: the expression of {name} is wrong: {error.msg}") from None
    except KeyError as error:
        raise PackError(f"{pack.folder}: {error} is not a known stemmer or table") from None
    except Exception as error:
        raise PackError(f"{pack.folder}: {error}") from None
