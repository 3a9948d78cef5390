"""`/metrics`, as Prometheus reads it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, REGISTRY, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from agent.model.ledger import WHOLE_BOT
from bot.telemetry.metrics import BOUNDS, Metrics
from memory.origin import SYSTEM
from memory.store import Store, StoreError
from memory.usage import Tally, used


def routes(store: Store, metrics: Metrics) -> APIRouter:
    router = APIRouter(tags=["health"])

    @router.get("/metrics", response_class=Response)
    async def scrape() -> Response:
        """Prometheus metrics of the whole bot, and of this process."""
        try:
            parked = len(await store.parked())
            found = [*_families(await metrics.totals(), await used(store, SYSTEM, WHOLE_BOT), parked)]
        except StoreError:
            found = []
        up = GaugeMetricFamily("offhand_store_up", "Whether the store answered.", int(bool(found)))
        body = generate_latest(_Found([up, *found])) + generate_latest(REGISTRY)
        return Response(body, media_type=CONTENT_TYPE_PLAIN_0_0_4)

    return router


@dataclass
class _Found(Collector):
    families: list[Metric]

    def collect(self) -> list[Metric]:
        return self.families


def _families(totals: Mapping[str, int], spent: Tally, parked: int) -> Iterator[Metric]:
    turns = CounterMetricFamily("offhand_turns", "Turns that came to rest.", labels=["path", "status"])
    jobs = CounterMetricFamily("offhand_jobs", "Runs of jobs.", labels=["kind", "outcome"])
    seconds = HistogramMetricFamily("offhand_turn_seconds", "From arrival to the reply.", labels=["path"])
    for name, amount in sorted(totals.items()):
        match name.split():
            case ["turns", *labels]:
                turns.add_metric(labels, amount)
            case ["jobs", *labels]:
                jobs.add_metric(labels, amount)
            case ["microseconds", path]:
                within = accumulate(totals.get(f"within {path} {bound}", 0) for bound in BOUNDS)
                buckets = list(zip(map(floatToGoString, BOUNDS), within, strict=True))
                seconds.add_metric([path], buckets, amount / 1e6)
    tokens = CounterMetricFamily("offhand_model_tokens", "Tokens of all model calls.", labels=["kind"])
    for kind in ("input", "cached", "output"):
        tokens.add_metric([kind], getattr(spent, f"{kind}_tokens"))
    set_aside = GaugeMetricFamily("offhand_parked_jobs", "Jobs that wait for an operator.", parked)
    yield from (turns, seconds, jobs, set_aside, tokens)
    yield CounterMetricFamily("offhand_model_calls", "Model calls that used tokens.", spent.model_calls)
    yield CounterMetricFamily("offhand_model_dollars", "The cost of priced calls.", spent.microdollars / 1e6)
