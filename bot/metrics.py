"""Prometheus metrics: counts and durations, with nothing of any chat in them."""

from collections.abc import Mapping

from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from lib.replies.reply import ReplyKind
from workflows.state.report import TurnReport

MEDIA_TYPE = CONTENT_TYPE_PLAIN_0_0_4

_SILENCE = "silence"
_STEP_BUCKETS = (0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.02, 0.1, 0.5, 2, 10, 60)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._turns = Counter("outlay_turns", "Turns, by outcome", ["outcome"], registry=registry)
        self._follow_ups = Counter(
            "outlay_follow_ups", "Answers that built on the question before", registry=registry
        )
        self._model_calls = Counter("outlay_model_calls", "Calls to a model", registry=registry)
        self._steps = Histogram(
            "outlay_step_seconds",
            "Time in each step of a turn",
            ["step"],
            buckets=_STEP_BUCKETS,
            registry=registry,
        )
        self._queued = Gauge(
            "outlay_queued", "Rows in each queue, of all replicas", ["queue"], registry=registry
        )
        for outcome in (*ReplyKind, _SILENCE):  # a rate needs a series from before its first event
            self._turns.labels(outcome)

    def observe(self, turn: TurnReport) -> None:
        self._turns.labels(turn.outcome or _SILENCE).inc()
        self._follow_ups.inc(turn.follow_up)
        self._model_calls.inc(turn.model_calls)
        for step, seconds in turn.steps.seconds.items():
            self._steps.labels(step).observe(seconds)

    def render(self, queued: Mapping[str, int]) -> bytes:
        """With no figures for the queues, they are left out rather than stale."""
        self._queued.clear()
        for queue, rows in queued.items():
            self._queued.labels(queue).set(rows)
        return generate_latest(self._registry)
