"""Many daily cards and nudges, written straight to the database."""

from sqlalchemy import insert

from db import tables


def rows_for(tg, cards, nudges, due_at):
    """Returns the groups, the people's private chats, and the rows of each table."""
    owner = tg.add_user("Owner")
    groups = [tg.add_group(f"Club {number}", [owner]) for number in range(cards)]
    chats = [tg.private(tg.add_user(f"Reader {number}")) for number in range(nudges)]
    for chat in chats:
        chat.bot_status = "member"
    group = {"language": "en", "pace": 1, "target": 20, "seats": 4}
    group |= {"equal_turns": False, "greeted": True}
    schedule = {"hour": due_at // 3_600_000 % 24, "subject": "", "due_at": due_at}
    schedule |= {"announced": False, "unanswered": 0}
    rows = {
        tables.groups: [group | {"chat_id": it.id, "title": it.title} for it in groups],
        tables.people: [{"user_id": it.id, "name": "Reader", "reachable": True} for it in chats],
        tables.schedules: [
            schedule | {"chat_id": it.id, "kind": "nudge" if it.is_private else "card"}
            for it in (*groups, *chats)
        ],
    }
    return groups, chats, rows


async def store(connection, rows):
    for table, values in rows.items():
        if values:
            await connection.execute(insert(table), values)


async def fall_due(world, cards=0, nudges=0, after=1):
    """They fall due so many seconds after the bot's next start. Returns all their chats."""
    groups, chats, rows = rows_for(world.tg, cards, nudges, world.clock.now() + after * 1000)
    async with world.connection() as connection:
        await store(connection, rows)
    return [*groups, *chats]
