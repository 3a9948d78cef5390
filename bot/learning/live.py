"""The catalog as it changes while the bot runs: the last good files, with a version's taught intents."""

import asyncio
import logging
from copy import copy
from typing import NamedTuple

from bot.config.environment import SetupError
from bot.learning.versions import Version, taught_in
from bot.skills.catalog import Catalog
from bot.skills.taught import Taught, with_taught
from memory.store import Store

log = logging.getLogger(__name__)


class Draft(NamedTuple):
    """A catalog, and what it was made of."""

    catalog: Catalog
    files: Catalog
    taught: dict[str, Taught]
    problems: dict[str, str]  # Why a taught intent is left out, by its name.


def drafted(files: Catalog, taught: dict[str, Taught]) -> Draft:
    catalog, problems = with_taught(files, taught)
    return Draft(catalog, files, taught, problems)


class LiveCatalog:
    def __init__(self, catalog: Catalog) -> None:
        self._shared = catalog  # The one that turns read.
        self._files, self._stamp = copy(catalog), catalog.stamp
        self._records: dict[int, Taught] = {}
        self.serving = Draft(self._files, self._files, {}, {})
        self.broken: str | None = None  # Why the files as they are now do not load.

    @property
    def warnings(self) -> list[str]:
        broken = [f"{self.broken}. The last good intents still serve."] if self.broken else []
        problems = self.serving.problems.items()
        return [*broken, *(f"What was taught of {name} is left out: {cause}." for name, cause in problems)]

    def reload(self) -> bool:
        """Reads the files again if they were edited. True if they then hold something new."""
        if (stamp := self._files.files_now()) == self._stamp:
            return False
        self._stamp = stamp
        try:
            files = self._files.reread()
        except (SetupError, OSError) as error:
            if str(error) != self.broken:
                log.error("%s. The last good intents still serve.", error)
            self.broken = str(error)
            return False
        changed, self.broken = files.sources != self._files.sources, None
        if changed:
            log.info("The intents files were read again.")
            self._files = files
        return changed

    async def draft(self, store: Store, version: Version) -> Draft | None:
        """The catalog for this version, or None if it is the one that serves."""
        records = self._records = await taught_in(store, version, self._records)
        taught = {name: records[number] for name, number in version.intents.items() if number in records}
        if self._files is self.serving.files and taught == self.serving.taught:
            return None
        return await asyncio.to_thread(drafted, self._files, taught)

    def serve(self, draft: Draft) -> None:
        for name, cause in draft.problems.items() - self.serving.problems.items():
            log.error("What was taught of %s is left out: %s", name, cause)
        self._shared.become(draft.catalog)
        self.serving = draft
