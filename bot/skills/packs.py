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
    return pack.folder.parent != SHIPPED.resolve()


def _check(pack: Language) -> None:
    """Reads all of it now, since a mistake would otherwise show only at some user's message."""
    try:
        _ = pack.locale, pack.letters, pack.stem, pack.lists, pack.background
        words = grammar(pack.code)
        for forms in (forms for name, forms in words.phrases.items() if name != "short_time_in_full"):
            for form in forms:
                re.compile(words.expand(form))
        for name, forms in pack.rules.items():
            if isinstance(forms, str) or all(isinstance(form, str) for form in forms):
                languages.rule(name, pack.code)
        slots.warm(pack.code)
    except PackError:
        raise
    except UnknownLocaleError:
        raise PackError(f"{pack.folder}: name the folder by its language's code, such as it") from None
    except re.error as error:
        raise PackError(f"{pack.folder}: {error.msg} in the expression {str(error.pattern)[:80]!r}") from None
    except KeyError as error:
        raise PackError(f"{pack.folder}: {error} is not a known stemmer, table or place") from None
    except Exception as error:
        raise PackError(f"{pack.folder}: {error}") from None
