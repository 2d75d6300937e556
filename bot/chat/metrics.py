"""What the bot counts about itself."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15)
_LEVELS = {
    "leader": "1 while this process plays the games.",
    "database_writable": "0 while the database is away, full, read-only or not answering.",
    "inbox_backlog": "Updates stored and not yet handled.",
    "oldest_update_seconds": "How long the oldest of them has waited.",
    "delivery_backlog": "Calls waiting to be made.",
    "oldest_delivery_seconds": "How long the oldest has waited, unless its own chat holds it up.",
    "oldest_urgent_delivery_seconds": "The same, of live play and replies alone.",
    "games_set_aside": "Broken games that wait for the host.",
    "chores": "Erasures and supergroup moves that are under way.",
    "clock_ahead_seconds": "How far the games' clock is ahead of the system's.",
}


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(f"cookieflip_{name}", meaning, labels, registry=registry)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(f"cookieflip_{name}", meaning, labels, registry=registry)

        self.tap_seconds = Histogram(
            "cookieflip_tap_seconds",
            "From a tap's stamp to its toast.",
            buckets=_SECONDS,
            registry=registry,
        )
        self.calls = counter("calls", "Sends, edits and deletions, by outcome.", "outcome")
        self.floods = counter("telegram_429", "Calls that Telegram answered with 429.")
        self.set_aside = counter("updates_set_aside", "Updates that could not be handled.")
        self.limited = counter("updates_limited", "Commands and taps over one person's limit.")
        self.levels = {name: gauge(name, meaning) for name, meaning in _LEVELS.items()}
        self.healthy = gauge("healthy", "1 while /healthz answers 200.")
        self.games = gauge("games", "Running games.", "mode", "phase")
