"""Everything the page shows, as JSON."""

from dataclasses import asdict

from bot.playground.crowd import Crowd
from bot.playground.errors import Json
from bot.playground.methods.profile import command_menu
from bot.playground.model import Chat, Message, User
from bot.playground.people import People

MESSAGES_SHOWN = 100


def snapshot(tg: People, crowd: Crowd) -> Json:
    """The crowd is counted but not listed, since the page cannot play as its members."""
    groups = [chat for chat in tg.chats.values() if not chat.is_private]
    former = {group.migrated_to: group for group in groups if group.migrated_to}
    return {
        "now": tg.now(),
        "bot": {"name": tg.bot.first_name, "username": tg.bot_username},
        "players": [_player(tg, user) for user in tg.users.values() if user not in crowd],
        "groups": [
            _group(tg, group, former.get(group), crowd) for group in groups if not group.migrated_to
        ],
        "violations": tg.violations,
    }


def _player(tg: People, user: User) -> Json:
    chat, language = tg.private(user), (user.language_code or "")[:2]
    return {
        "id": user.id,
        "name": user.full_name,
        "language": user.language_code,
        "status": {"left": "unopened", "kicked": "blocked"}.get(chat.bot_status, "started"),
        "description": tg.descriptions.get(language) or tg.descriptions.get(""),
        "commands": command_menu(tg, user, chat),
        "messages": _messages(chat.messages),
    }


def _group(tg: People, group: Chat, former: Chat | None, crowd: Crowd) -> Json:
    players = [user for user in group.members.values() if user not in crowd]
    # Clients show the basic group's history above its supergroup's, with one notice between.
    history = former.messages[:-1] if former else []
    return {
        "id": group.id,
        "former_id": former.id if former else None,
        "title": group.title,
        "type": group.type,
        "has_bot": group.has_bot,
        "photos_allowed": group.photos_allowed,
        "members": [user.id for user in players],
        "crowd": len(group.members) - len(players),
        "admins": [admin.id for admin in group.admins],
        "commands": {user.id: command_menu(tg, user, group) for user in players},
        "messages": _messages(history + group.messages),
    }


def _messages(messages: list[Message]) -> list[Json]:
    return [_message(message) for message in messages[-MESSAGES_SHOWN:]]


def _message(message: Message) -> Json:
    picture = message.picture
    return {
        "id": message.id,
        "chat": message.chat.id,
        "sender": None if message.anonymous else message.sender.id,
        "sender_name": message.chat.title if message.anonymous else message.sender.full_name,
        "from_bot": message.from_bot,
        "service": message.service is not None,
        "date": message.date,
        "text": message.text,
        "entities": message.entities,
        "picture": picture
        and {
            "url": f"/page/pictures/{message.chat.id}/{message.id}?version={picture.number}",
            "width": picture.width,
            "height": picture.height,
        },
        "buttons": [[asdict(button) for button in row] for row in message.buttons],
        "reaction": message.reaction,
        "silent": message.silent,
        "protected": message.protected,
    }
