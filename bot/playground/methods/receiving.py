"""The two ways to receive updates."""

import re

from bot.playground.calls import Call, optional
from bot.playground.errors import BotBugError, Json, bad_request, conflict
from bot.playground.links import is_loopback
from bot.playground.people import People
from bot.playground.webhook import Webhook
from bot.playground.wire import without_empty

MAX_BATCH, MAX_POLL_SECONDS = 100, 50
DEFAULT_CONNECTIONS, MAX_CONNECTIONS = 40, 100
_SECRET = re.compile(r"[A-Za-z0-9_-]{1,256}")


async def get_updates(tg: People, call: Call) -> list[Json]:
    if tg.webhook:
        raise conflict(
            "can't use getUpdates method while webhook is active; "
            "use deleteWebhook to delete the webhook first"
        )
    _choose_kinds(tg, call)
    limit = optional(call.params, "limit", int) or MAX_BATCH
    return await tg.updates.poll(
        offset=optional(call.params, "offset", int) or 0,
        limit=min(max(limit, 1), MAX_BATCH),
        seconds=min(optional(call.params, "timeout", int) or 0, MAX_POLL_SECONDS),
    )


async def set_webhook(tg: People, call: Call) -> bool:
    url = optional(call.params, "url", str)
    secret = optional(call.params, "secret_token", str)
    connections = optional(call.params, "max_connections", int) or DEFAULT_CONNECTIONS
    if url and not is_loopback(url):
        raise bad_request("bad webhook: the stand-in posts only to loopback addresses")
    if secret and not _SECRET.fullmatch(secret):
        raise BotBugError("secret token contains unallowed characters")
    await delete_webhook(tg, call)
    if url:
        _choose_kinds(tg, call)
        tg.updates.wake_poller("terminated by setWebhook request")
        connections = min(max(connections, 1), MAX_CONNECTIONS)
        tg.webhook = Webhook(tg.updates, tg.now, url, secret, connections)
    return True


async def delete_webhook(tg: People, call: Call) -> bool:
    await close_webhook(tg)
    if optional(call.params, "drop_pending_updates", bool):
        tg.updates.drop_all()
    return True


async def close_webhook(tg: People) -> None:
    # Another setWebhook may get in while this one is closing.
    while webhook := tg.webhook:
        tg.webhook = None
        await webhook.close()


async def get_webhook_info(tg: People, call: Call) -> Json:
    info = {
        "url": "",
        "has_custom_certificate": False,
        "pending_update_count": tg.pending_updates,
    } | without_empty(allowed_updates=tg.updates.allowed)
    if webhook := tg.webhook:
        info |= {"url": webhook.url, "max_connections": webhook.max_connections}
        info |= webhook.last_error
    return info


def _choose_kinds(tg: People, call: Call) -> None:
    allowed = optional(call.params, "allowed_updates", list)
    if allowed is not None:
        tg.updates.allowed = allowed
