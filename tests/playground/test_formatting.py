import pytest

from bot.playground import Chat, Telegram, User
from tests.playground.support import Api, picture


@pytest.mark.parametrize(
    ("html", "text", "entities"),
    [
        ("🍪 <b>a<i>ż</i></b>", "🍪 aż", [("bold", 3, 2), ("italic", 4, 1)]),
        ("&lt;b&gt;&amp;&quot;&#x27;&#65;", "<b>&\"'A", []),
        ("&nbsp;&apos; & >", "&nbsp;&apos; & >", []),
        ("\n <B>a </B>\n", "a", [("bold", 0, 1)]),
        ("<b></b><u>a</>", "a", [("underline", 0, 1)]),
        ('<span class="tg-spoiler">a</span>', "a", [("spoiler", 0, 1)]),
        ("<blockquote expandable>a</blockquote>", "a", [("expandable_blockquote", 0, 1)]),
        ("<a href='https://t.me/c/1/2'>a</a>", "a", [("text_link", 0, 1)]),
        ('<a href="tg://user?id=-3">a</a><a href="javascript:1">b</a>', "ab", []),
    ],
)
async def test_html_is_parsed(
    api: Api, group: Chat, html: str, text: str, entities: list[tuple[str, int, int]]
) -> None:
    message = await api.send(group, html, parse_mode="HTML")
    assert (message.html, message.text) == (html, text)
    assert [(e["type"], e["offset"], e["length"]) for e in message.entities] == entities


@pytest.mark.parametrize(
    ("html", "problem"),
    [
        ("ż<br>", 'Unsupported start tag "br" at byte offset 2'),
        ("1 < 2", 'Unsupported start tag ""'),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("<b><i>a</b></i>", "Unmatched end tag"),
        ("a</b>", "Unexpected end tag"),
        ("a<b", "Unclosed start tag"),
        ('<a href="x>a</a>', "Unclosed start tag"),
        ("<b>a</b", "Unclosed end tag"),
        ("<span>a</span>", 'Tag "span" must have class'),
    ],
)
async def test_bad_html_is_refused_and_listed(
    tg: Telegram, api: Api, group: Chat, html: str, problem: str
) -> None:
    refusal = await api.refusal("sendMessage", chat_id=group.id, text=html, parse_mode="HTML")
    assert refusal.startswith(f"400 Bad Request: can't parse entities: {problem}")
    assert (group.messages, len(tg.violations)) == ([], 1)


@pytest.mark.parametrize("time_format", ["r", "wdt", "wDT", "t", ""])
async def test_a_time_keeps_its_fallback(api: Api, group: Chat, time_format: str) -> None:
    fallback = "🍪" * 15 + "!"
    html = f'<b>By</b> <tg-time unix="1800000020" format="{time_format}">{fallback}</tg-time>'
    message = await api.send(group, html, parse_mode="HTML")
    assert message.text == f"By {fallback}"
    assert message.entities[1] == {
        "type": "date_time",
        "offset": 3,
        "length": 31,
        "unix_time": 1_800_000_020,
        "date_time_format": time_format,
    }


@pytest.mark.parametrize(
    ("html", "problem"),
    [
        ("<tg-time>a</tg-time>", '"unix"'),
        *(
            (f'<tg-time unix="{unix}">a</tg-time>', '"unix"')
            for unix in ("0", "-5", "1800000000.5", "1,800,000,000", "1800000000000", "١٢", 2**31)
        ),
        *(
            (f'<tg-time unix="1800000000" format="{bad}">a</tg-time>', '"format"')
            for bad in ("rt", "tw", "dD", "R", "HH:mm")
        ),
        (f'<tg-time unix="1800000000">{"🍪" * 16}</tg-time>', "units, not 32"),
        ('a<tg-time unix="1800000000"></tg-time>', "units, not 0"),
        ('<i>By <tg-time unix="1800000000">a</tg-time></i>', 'inside "i"'),
    ],
)
async def test_a_bad_time_is_refused_and_listed(
    tg: Telegram, api: Api, group: Chat, html: str, problem: str
) -> None:
    refusal = await api.refusal("sendMessage", chat_id=group.id, text=html, parse_mode="HTML")
    assert 'Tag "tg-time"' in refusal
    assert problem in refusal
    assert (group.messages, len(tg.violations)) == ([], 1)


async def test_a_user_link_becomes_a_mention(api: Api, group: Chat, ania: User) -> None:
    message = await api.send(group, f'<a href="tg://user?id={ania.id}">A</a>', parse_mode="HTML")
    assert message.entities[0]["user"]["id"] == ania.id


async def test_without_a_parse_mode_text_is_literal(api: Api, group: Chat) -> None:
    assert (await api.send(group, "<b>&amp;")).text == "<b>&amp;"


async def test_lengths_count_code_points_after_parsing(api: Api, group: Chat) -> None:
    await api.send(group, f"<b>{'🍪' * 4096}</b>", parse_mode="HTML")
    assert "too long" in await api.refusal("sendMessage", chat_id=group.id, text="a" * 4097)
    assert "empty" in await api.refusal("sendMessage", chat_id=group.id, text=" \n")
    assert "UTF-8" in await api.refusal("sendMessage", chat_id=group.id, text="\ud83c")
    photo = {"chat_id": group.id, "photo": picture()}
    await api.ok("sendPhoto", **photo, caption="🍪" * 1024)
    assert "caption is too long" in await api.refusal("sendPhoto", **photo, caption="a" * 1025)
