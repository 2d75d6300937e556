import asyncio
from typing import Any

import pytest

from bot.playground import Telegram, add_page
from tests.playground.support import Api, Clock, Json


@pytest.fixture
def unstarted(clock: Clock) -> Telegram:
    tg = Telegram(now=clock)
    add_page(tg, clock.skip)
    return tg


async def state(api: Api, after: object = "") -> Json:
    async with api.session.get(f"{api.tg.url}/page/state?after={after}") as response:
        body: Json = await response.json()
        return body


async def act(api: Api, action: str, headers: Json | None = None, **form: Any) -> int:
    form = {"player": next(iter(api.tg.users)), **form}
    url = f"{api.tg.url}/page/actions/{action}"
    async with api.session.post(url, json=form, headers=headers) as response:
        return response.status


async def test_the_seed(tg: Telegram, api: Api) -> None:
    seed = await state(api)
    players, (group,) = seed["players"], seed["groups"]
    assert [player["name"] for player in players] == ["Iwona", "Michał", "Basia", "Krysia"]
    assert {player["status"] for player in players} == {"unopened"}
    assert (group["type"], group["admins"], tg.pending_updates) == ("group", [players[0]["id"]], 0)


async def test_a_waiting_page_hears_of_a_change(tg: Telegram, api: Api) -> None:
    seed = await state(api)
    waiting = asyncio.create_task(state(api, seed["revision"]))
    await api.send(tg.chats[seed["groups"][0]["id"]], "News")
    assert (await waiting)["groups"][0]["messages"][0]["text"] == "News"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://other.invalid"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "other.invalid", "Origin": "http://other.invalid"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ],
)
async def test_other_sites_cannot_act(api: Api, clock: Clock, headers: Json, status: int) -> None:
    before = clock()
    assert await act(api, "skip", headers, seconds=60) == status
    assert clock() == before


@pytest.mark.parametrize(
    ("action", "form"),
    [
        ("skip", {"seconds": -1}),
        ("skip", {"seconds": 60, "player": 1}),
        ("add-player", {"name": " ", "language": "en"}),
        ("add-player", {"name": "a" * 65, "language": "en"}),
        ("language", {"language": "xx"}),
        ("say", {"text": "a", "chat": []}),
        ("upgrade", {"group": 1}),
        ("add-crowd", {"group": 1, "count": 5}),
        ("dance", {}),
    ],
)
async def test_bad_input_is_refused(api: Api, action: str, form: Json) -> None:
    assert await act(api, action, **form) == 400


async def test_only_the_pages_own_files_are_served(tg: Telegram, api: Api) -> None:
    for name, status in (("app.js", 200), ("..%2Froutes.py", 404)):
        async with api.session.get(f"{tg.url}/page/static/{name}") as response:
            assert response.status == status


async def test_a_crowd_is_counted_but_not_listed_and_has_a_limit(tg: Telegram, api: Api) -> None:
    group = (await state(api))["groups"][0]["id"]
    counts = (0, "many", 1001, 600, 401, 400, 1)
    statuses = [await act(api, "add-crowd", group=group, count=count) for count in counts]
    assert statuses == [400, 400, 400, 200, 400, 200, 400]

    await act(api, "add-group", title="Quiet")
    seen = await state(api)
    assert len(seen["players"]) == 4
    assert [(len(g["members"]), g["crowd"]) for g in seen["groups"]] == [(4, 1000), (4, 0)]
    assert len({user.full_name for user in tg.users.values()}) > 200


async def test_a_regional_language_gets_its_description(tg: Telegram, api: Api) -> None:
    tg.descriptions |= {"": "A game", "pt": "Um jogo"}
    next(iter(tg.users.values())).language_code = "pt-br"
    players = (await state(api))["players"]
    assert [player["description"] for player in players[:2]] == ["Um jogo", "A game"]
