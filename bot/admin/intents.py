"""Teaching while the bot runs: the intents, and the labels of turns."""

import asyncio
from datetime import UTC, datetime
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Body, Header, Response
from pydantic import BaseModel, Field

from bot.admin.routing_schemas import Tried
from bot.channels.rest import Request, Zone
from bot.errors import NotFound, Refusal
from bot.learning.export import as_yaml
from bot.learning.learner import Learner
from bot.learning.live import Draft
from bot.learning.preview import Effects, Preview
from bot.learning.teaching import entry_in, tag
from bot.skills.entries import TAUGHT, Entry
from bot.turns.faq.claims import FaqClaims
from bot.turns.host import Host
from bot.turns.inbox import Inbox
from router import Situation

_EXAMPLE = {"examples": ["when are you open", "are you open on sunday"], "reply": "We are open 9 to 6."}
_YAML = "application/yaml"
_ABOUT = ("source", "edited", "files", "problem", "etag", "version", "refitting")

Given = Annotated[dict[str, Any], Body(examples=[_EXAMPLE], description="An entry of an intents file.")]
Tag = Annotated[str | None, Header()]


class Changed(Refusal):
    status = 412


class Status(BaseModel):
    version: int
    refitting: bool = Field(description="Until this process's refit ends, paraphrases go as before.")


class Intents(Status):
    items: list[Entry] = Field(description="Entries, with `source`, `edited`, `files`, `problem` and `etag`.")
    unanswered: list[str] = Field(description="Imported intents with no reply, which the agent answers.")
    off: list[str] = Field(description="The intents of files and built-in skills that were deleted here.")
    error: str | None = Field(description="Why the intents files do not load. The last good ones serve.")
    warnings: list[str]


class Label(Request):
    intent: str | None = Field(max_length=200, description="null or `background` sends it to the agent.")
    marked: str | None = Field(None, max_length=2_000, description="The message, with its slots marked.")


class Labelled(Status):
    decision: Tried = Field(description="What the router now makes of the message.")


class Attempt(Request):
    entry: Entry
    text: str | None = Field(None, min_length=1, max_length=4_000, pattern=r"\S")
    timezone: Zone | None = None


class Answered(Tried):
    reply: str | None = Field(description="The reply or the question, unless a tool would have to run.")


def routes(host: Host, claims: FaqClaims, learner: Learner, inbox: Inbox) -> APIRouter:
    router = APIRouter(tags=["admin"])
    teaching, updater, routing = learner.teaching, learner.updater, claims.routing

    def status() -> Entry:
        return {"version": updater.version, "refitting": updater.refitting}

    def situation(zone: str | None = None) -> Situation:
        return Situation(datetime.now(UTC), ZoneInfo(zone or host.settings.timezone or "UTC"))

    @router.get("/intents", response_model=Intents, responses={200: {"content": {_YAML: {}}}})
    async def list_intents(
        format: Literal["json", "yaml"] = "json", summary: bool = False
    ) -> Intents | Response:
        """The operator's own come first. `summary` leaves the items out, and `yaml` is an intents file."""
        serving = await teaching.serving()
        if format == "yaml":
            learned = await asyncio.to_thread(updater.trainer.usable, updater.learned)
            text = await asyncio.to_thread(as_yaml, serving, [one.example for one in learned])
            saved = {"Content-Disposition": 'attachment; filename="intents.yaml"'}
            return Response(text, media_type=_YAML, headers=saved)
        names = set() if summary else {*(one.name for one in serving.catalog.intents), *serving.problems}
        items = await asyncio.to_thread(lambda: [_item(serving, name) for name in sorted(names)])
        return Intents(
            items=sorted(items, key=lambda item: item["source"] == "built_in"),
            off=sorted(n for n, one in serving.taught.items() if not one.entry and serving.files.entries(n)),
            unanswered=sorted(filter(serving.catalog.unanswered, names)),
            error=updater.live.broken,
            warnings=[*updater.live.warnings, *await asyncio.to_thread(lambda: routing.router.warnings)],
            **status(),
        )

    @router.get("/intents/{name:path}")
    async def show_intent(name: str, response: Response) -> Entry:
        """As an entry of an intents file. Its ETag is for If-Match."""
        if (entry := await teaching.get(name)) is None:
            raise NotFound(f"There is no intent {name[:200]}.")
        response.headers["ETag"] = f'"{tag(entry)}"'
        return entry

    @router.put("/intents/{name:path}")
    async def teach_intent(
        name: str, body: Given, response: Response, if_match: Tag = None, if_none_match: Tag = None
    ) -> Entry:
        """Makes or replaces it. A built-in one is only added to. `If-None-Match: *` never replaces."""

        def change(old: Entry | None) -> Entry:
            if old and if_none_match == "*":
                raise Changed(f"There is already an intent {name}.")
            _unchanged(old, if_match)
            return _entry(body)

        await teaching.change(name, change)
        item = _item(updater.live.serving, name)
        response.headers["ETag"] = f'"{item["etag"]}"'
        return item | status()

    @router.delete("/intents/{name:path}")
    async def delete_intent(name: str, if_match: Tag = None) -> Status:
        """One of a file or a built-in skill is turned off, until it is reset or put again."""
        await teaching.change(name, lambda old: _unchanged(old, if_match) if old else None)
        return Status(**status())

    @router.post("/intents/{name:path}/reset")
    async def reset_intent(name: str) -> Entry:
        """Forgets the edits or the deletion of an intent of a file or a built-in skill."""
        await teaching.reset(name)
        return _item(updater.live.serving, name) | status()

    @router.post("/intents/{name:path}/try")
    async def try_intent(name: str, body: Attempt) -> Answered | Effects:
        """Without saving `entry`: how it would answer `text`, or else what it would do to other intents."""
        await updater.sync()
        preview = await asyncio.to_thread(Preview, updater, claims, name, _entry(body.entry))
        if body.text is None:
            return await preview.effects(host.store, situation(body.timezone))
        decision, reply = await preview.decide(body.text, situation(body.timezone))
        return Answered(**dict(Tried.of(decision, preview.catalog)), reply=reply)

    @router.post("/turns/{id}/label")
    async def label_turn(id: str, body: Label) -> Labelled:
        """Its message becomes a learned example, which is erased with its user."""
        background = body.intent == "background" and body.intent not in learner.trainer.names
        turn, now = await inbox.find(id), situation()
        await teaching.label([turn], None if background else body.intent, body.marked)
        decision = await claims.decide(await routing.read_first(turn.message.text, now), now)
        return Labelled(decision=Tried.of(decision, host.catalog), **status())

    return router


def _entry(given: Entry) -> Entry:
    """An item of the list may be sent back as it is."""
    return {key: value for key, value in given.items() if key not in _ABOUT}


def _unchanged(entry: Entry | None, wanted: str | None) -> None:
    tags = [one.strip().removeprefix("W/").strip('"') for one in (wanted or "").split(",")]
    if wanted and not (entry and {tag(entry), "*"}.intersection(tags)):
        raise Changed("The intent has changed since you read it. Read it again, and repeat your change.")


def _item(serving: Draft, name: str) -> Entry:
    entry, base = entry_in(serving, name) or {"name": name}, serving.files.entries(name)
    return entry | {
        "source": TAUGHT if not base else "built_in" if base[0].shipped else "file",
        "edited": bool(base) and name in serving.taught,
        "files": [*dict.fromkeys(one.source for one in base if not one.shipped)],
        "problem": serving.problems.get(name),
        "etag": tag(entry),
    }
