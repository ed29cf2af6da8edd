"""This process's Prometheus metrics. No label holds an id or anything that a person wrote."""

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    start_http_server,
)

_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300)

TURNS = Counter("allot_turns", "Finished turns, by the kind of reply", ["platform", "reply"])
TURN_SECONDS = Histogram("allot_turn_seconds", "From storing to posting", ["platform"], buckets=_SECONDS)
RECEIVE_SECONDS = Histogram("allot_receive_seconds", "To store and enqueue a message", buckets=_SECONDS)
MODEL_SECONDS = Histogram("allot_model_seconds", "One model call, with its retries", buckets=_SECONDS)
SOLVE_SECONDS = Histogram("allot_solve_seconds", "One solve, with its wait for a worker", buckets=_SECONDS)
TOKENS = Counter("allot_tokens", "Model tokens", ["kind"])
DOLLARS = Counter("allot_model_usd", "What model calls cost, at list prices")
EVENTS = Counter("allot_events", "Audit events", ["kind"])
ERRORS = Counter("allot_errors", "Failures, each retry included", ["stage"])
HELD = Gauge("allot_turns_held", "Turns that this process has taken and not finished")
TAKEOVERS = Counter("allot_turns_taken_over", "Turns put back on their queue after their worker went")


def exposition() -> tuple[bytes, str]:
    """The body and the content type of a scrape."""
    return generate_latest(), CONTENT_TYPE_LATEST


def serve(host: str, port: int) -> int:
    """Answer scrapes from a thread, for as long as the process lives. Returns the port."""
    server, _ = start_http_server(port, host)
    return server.server_port
