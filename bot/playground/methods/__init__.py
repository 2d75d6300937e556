"""The Bot API methods that the stand-in models."""

from collections.abc import Awaitable, Callable

from bot.playground.calls import Call
from bot.playground.methods import chats, messages, profile, receiving, taps
from bot.playground.people import People

METHODS: dict[str, Callable[[People, Call], Awaitable[object]]] = {
    "getMe": profile.get_me,
    "setMyCommands": profile.set_commands,
    "getMyCommands": profile.get_commands,
    "deleteMyCommands": profile.delete_commands,
    "setMyDescription": profile.set_description,
    "setMyShortDescription": profile.set_short_description,
    "getMyDescription": profile.get_description,
    "getMyShortDescription": profile.get_short_description,
    "setMyProfilePhoto": profile.set_photo,
    "removeMyProfilePhoto": profile.remove_photo,
    "getUserProfilePhotos": profile.get_photos,
    "getUpdates": receiving.get_updates,
    "setWebhook": receiving.set_webhook,
    "deleteWebhook": receiving.delete_webhook,
    "getWebhookInfo": receiving.get_webhook_info,
    "sendMessage": messages.send_message,
    "sendPhoto": messages.send_photo,
    "editMessageText": messages.edit_text,
    "editMessageCaption": messages.edit_caption,
    "editMessageMedia": messages.edit_media,
    "editMessageReplyMarkup": messages.edit_keyboard,
    "deleteMessage": messages.delete,
    "setMessageReaction": messages.react,
    "answerCallbackQuery": taps.answer,
    "getChat": chats.get_chat,
    "getChatMember": chats.get_member,
    "getChatAdministrators": chats.get_administrators,
    "leaveChat": chats.leave,
}
