"""The catalog as it changes while the bot runs: the last good files, with a version's taught intents."""

import asyncio
import logging
from copy import copy
from typing import NamedTuple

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

    @property
    def behind(self) -> bool:
        """Whether files have been read that do not serve yet."""
        return self._files is not self.serving.files

    def reload(self) -> None:
        """Reads the files again if they were edited."""
        if (stamp := self._files.files_now()) == self._stamp:
            return
        self._stamp = stamp
        try:
            files = self._files.reread()
        except Exception as error:  # Whatever the cause, the last good set must serve.
            if str(error) != self.broken:
                log.error("%s. The last good intents still serve.", error)
            self.broken = str(error)
            return
        self.broken = None
        if files.sources != self._files.sources:
            log.info("The intents files were read again.")
            self._files = files

    async def draft(self, store: Store, version: Version) -> Draft | None:
        """The catalog for this version, or None if it is the one that serves."""
        records = self._records = await taught_in(store, version, self._records)
        taught = {name: records[number] for name, number in version.intents.items() if number in records}
        if not self.behind and taught == self.serving.taught:
            return None
        return await asyncio.to_thread(drafted, self._files, taught)

    def serve(self, draft: Draft) -> None:
        for name, cause in draft.problems.items() - self.serving.problems.items():
            log.error("What was taught of %s is left out: %s", name, cause)
        self._shared.become(draft.catalog)
        self.serving = draft
