"""`offhand serve` and `offhand worker` processes whose state is read from their logs."""

from tests.support.chat import until
from tests.support.server import START_SECONDS, Server

_READY = ("Serving on http", "Running jobs from")


class Member(Server):
    def __init__(self, folder, environment, command):
        super().__init__(folder, environment, command)
        self.folder, self.command = folder, command

    def launch(self):
        self._earlier, self._ready = len(self.log) if self.process else 0, False
        super().launch()

    @property
    def latest_log(self):
        """What its present process has printed."""
        return self.log[self._earlier :]

    @property
    def ready(self):
        assert self.process.poll() is None, self.latest_log
        self._ready = self._ready or any(line in self.latest_log for line in _READY)
        return self._ready

    async def start(self):
        if self.command == "serve":
            return await super().start()
        self.launch()
        await until(lambda: self.ready, START_SECONDS)
        return self
