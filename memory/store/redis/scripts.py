"""The Lua scripts, each joined with the shared parts that it builds on."""

import hashlib
from importlib.resources import files


def _source(name: str) -> str:
    return (files("memory.store.redis") / "lua" / f"{name}.lua").read_text("utf-8")


class Script:
    def __init__(self, name: str, *parts: str) -> None:
        flags, body = _source(name).split("\n", 1)
        self.source = "\n".join([flags, *map(_source, parts), body])
        self.sha = hashlib.sha1(self.source.encode(), usedforsecurity=False).hexdigest()


CLAIM = Script("claim", "keys", "jobs")
COMMIT = Script("commit", "keys", "records", "jobs")
DUMP = Script("dump", "keys", "records", "jobs")
RESTORE = Script("restore", "keys", "records", "jobs")
READ = Script("read", "keys", "records", "jobs")
UPKEEP = Script("upkeep", "keys", "records", "jobs")
