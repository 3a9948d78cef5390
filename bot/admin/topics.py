"""What the router missed, by topic, and teaching the bot from it."""

import asyncio
from datetime import UTC, datetime
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from bot.admin.overview import Cost
from bot.admin.pagination import Limit
from bot.learning.teaching import Teaching
from bot.learning.topics.accepting import AsFaq, AsIntent, into_faq, into_intent
from bot.learning.topics.finder import TopicFinder
from bot.learning.topics.topic import TREND_DAYS, Topic
from bot.turns.faq.claims import FaqClaims
from bot.turns.host import Host
from memory.ids import public_id


class Sample(BaseModel):
    id: str = Field(description="That of its turn.")
    text: str


class NearestEntry(BaseModel):
    id: str
    question: str


class TopicItem(BaseModel):
    id: str
    count: int
    users: int
    unanswered: int = Field(description="The messages that got no whole answer from a model.")
    trend: list[int] = Field(description=f"Its messages on each of the last {TREND_DAYS} UTC days.")
    latest_at: datetime
    cost: Cost
    nearest_intent: str | None
    nearest_entry: NearestEntry | None = Field(description="Of the FAQ, to its most typical sample.")
    samples: list[Sample] = Field(description="From the most typical to the least.")


class Topics(BaseModel):
    items: list[TopicItem]
    next_cursor: str | None
    messages: int = Field(description="All that were grouped, also those that are like no other.")
    grouped_at: datetime
    encoder: str | None = Field(description="With none there are no topics.")


class Settled(BaseModel):
    messages: int
    intent: str | None = None
    entry: str | None = None


def routes(host: Host, teaching: Teaching, claims: FaqClaims) -> APIRouter:
    router = APIRouter(prefix="/topics", tags=["admin"])
    finder, acting = TopicFinder(host), asyncio.Lock()

    async def item(topic: Topic) -> TopicItem:
        await asyncio.sleep(0.005)  # Users' turns go on between the topics.
        words = await finder.words(topic)
        entry = await claims.nearest(next(iter(words.values()))) if words else None
        return TopicItem(
            id=topic.id,
            count=len(topic.keys),
            users=topic.users,
            unanswered=topic.unanswered,
            trend=topic.trend,
            latest_at=datetime.fromtimestamp(topic.latest, UTC),
            cost=Cost(**topic.cost),
            nearest_intent=next(filter(host.catalog.entries, topic.nearest), None),
            samples=[Sample(id=public_id(topic.samples[key], key), text=text) for key, text in words.items()],
            nearest_entry=NearestEntry(id=entry.id, question=entry.question) if entry else None,
        )

    @router.get("")
    async def list_topics(
        status: Literal["open", "dismissed"] = "open",
        cursor: Annotated[int, Query(ge=0)] = 0,
        limit: Limit = 50,
    ) -> Topics:
        """The messages of the last 30 days that went to the agent, by meaning. The largest come first."""
        for _ in range(2):  # Again, if a sample shows that a user has been erased since the grouping.
            found, end = await finder.found(), cursor + limit
            chosen = await finder.listed(found, status == "dismissed")
            items = [await item(topic) for topic in chosen[cursor:end]]
            if finder.is_current(found):
                break
        return Topics(
            items=[one for one in items if one.samples],
            next_cursor=str(end) if end < len(chosen) else None,
            messages=found.messages,
            grouped_at=datetime.fromtimestamp(found.at, UTC),
            encoder=finder.encoder,
        )

    @router.post("/{id}/intent", response_model_exclude_none=True)
    async def accept_topic_as_intent(id: str, body: AsIntent) -> Settled:
        """With a `reply` it makes the intent, and without one it adds to it."""
        async with acting:
            topic = await finder.topic(id)
            await into_intent(host, teaching, body)
            await finder.settle(topic, "accepted")
        return Settled(messages=len(topic.keys), intent=body.name)

    @router.post("/{id}/faq", response_model_exclude_none=True)
    async def accept_topic_as_faq(id: str, body: AsFaq) -> Settled:
        """With a `question` and an `answer` it makes an entry, and with `entry` it adds to that one."""
        async with acting:
            topic = await finder.topic(id)
            entry = await into_faq(host.memory, body)
            await finder.settle(topic, "accepted")
        return Settled(messages=len(topic.keys), entry=entry)

    @router.post("/{id}/dismiss", response_model_exclude_none=True)
    async def dismiss_topic(id: str) -> Settled:
        await finder.settle(topic := await finder.topic(id), "dismissed")
        return Settled(messages=len(topic.keys))

    @router.post("/{id}/restore", response_model_exclude_none=True)
    async def restore_topic(id: str) -> Settled:
        await finder.restore(topic := await finder.topic(id))
        return Settled(messages=len(topic.keys))

    return router
