"""Writing to a chat. Each method raises `Later` when the chat must wait, and `Down` when Telegram is."""

import logging
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from aiogram import methods
from aiogram.exceptions import (
    TelegramAPIError,
    TelegramBadRequest,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
)
from aiogram.types import (
    BufferedInputFile,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    MessageEntity,
    ReplyParameters,
)

from bot.channels.base import Unreachable
from bot.channels.telegram.chats import Groups, Place
from bot.channels.telegram.client import TIMEOUT, Client
from bot.channels.telegram.errors import Down, Missing
from bot.channels.telegram.flood import Flood
from bot.channels.telegram.styled import Styled
from memory.queue import Later

log = logging.getLogger(__name__)

T = TypeVar("T")
PROVISIONAL_TIMEOUT = 4
# Telegram would fetch a link for its preview, and a page can get the model to put private words in one.
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


# What may keep a provisional call from landing. None of it is worth a retry.
MISSED = (Later, Down, Unreachable, TelegramBadRequest)


class Sender:
    """A provisional sender is for previews. It gets a share of the flood limits, and gives up sooner."""

    def __init__(self, client: Client, flood: Flood, groups: Groups, provisional: bool = False) -> None:
        self._client = client
        self._flood = flood
        self._groups = groups
        self._take = flood.take_provisional if provisional else flood.take
        self._provisional = provisional

    async def send(
        self,
        place: Place,
        text: Styled,
        keyboard: InlineKeyboardMarkup | None = None,
        reply_to: int | None = None,
    ) -> int:
        reply = ReplyParameters(message_id=reply_to, allow_sending_without_reply=True) if reply_to else None
        method = methods.SendMessage(
            chat_id=place.chat,
            message_thread_id=place.topic,
            text=text.text,
            entities=_entities(text),
            parse_mode=None,
            reply_markup=keyboard,
            reply_parameters=reply,
            link_preview_options=_NO_PREVIEW,
            disable_notification=self._provisional or None,
        )
        await self._take(place.chat)
        try:
            return (await self._call(place, method)).message_id
        except TelegramBadRequest as error:
            if place.topic and _topic_is_gone(error):
                return await self.send(replace(place, topic=None), text, keyboard)
            raise

    async def send_file(self, place: Place, name: str, data: bytes) -> int:
        document = BufferedInputFile(data, name)
        await self._take(place.chat)
        method = methods.SendDocument(chat_id=place.chat, message_thread_id=place.topic, document=document)
        return (await self._call(place, method)).message_id

    async def edit(
        self, place: Place, message: int, text: Styled, keyboard: InlineKeyboardMarkup | None = None
    ) -> None:
        method = methods.EditMessageText(
            chat_id=place.chat,
            message_id=message,
            text=text.text,
            entities=_entities(text),
            parse_mode=None,
            reply_markup=keyboard,
            link_preview_options=_NO_PREVIEW,
        )
        await self._take(place.chat)
        try:
            if await self._call(place, method) is True:  # A real edit gives the message back.
                raise Missing("editMessageText gave no message")
        except TelegramBadRequest as error:
            if "not modified" not in error.message:
                raise

    async def draft(self, place: Place, draft: int, text: Styled) -> None:
        method = methods.SendMessageDraft(
            chat_id=place.chat,
            message_thread_id=place.topic,
            draft_id=draft,
            text=text.text,
            entities=_entities(text),
            parse_mode=None,
            can_stop=True,
        )
        await self._flood.take_draft(place.chat)
        await self._call(place, method)

    async def typing(self, place: Place) -> None:
        with suppress(*MISSED):
            await self._flood.take_activity(place.chat)
            method = methods.SendChatAction(
                chat_id=place.chat, message_thread_id=place.topic, action="typing"
            )
            await self._call(place, method)

    async def remove_buttons(
        self, place: Place, message: int, but: InlineKeyboardMarkup | None = None
    ) -> None:
        with suppress(*MISSED):
            await self._take(place.chat)
            method = methods.EditMessageReplyMarkup(chat_id=place.chat, message_id=message, reply_markup=but)
            await self._call(place, method)

    async def answer_tap(self, query: str, text: str) -> None:
        # After a restart it is too late to answer, but the tap counts.
        with suppress(TelegramAPIError, Down):
            await self._client.call(methods.AnswerCallbackQuery(callback_query_id=query, text=text[:200]))

    async def delete(self, place: Place, message: int) -> None:
        with suppress(*MISSED):
            await self._call(place, methods.DeleteMessage(chat_id=place.chat, message_id=message))

    async def _call(self, place: Place, method: methods.TelegramMethod[T]) -> T:
        try:
            return await self._client.call(method, PROVISIONAL_TIMEOUT if self._provisional else TIMEOUT)
        except TelegramRetryAfter as error:
            log.warning("Telegram asks the chat %d to wait %d s", place.chat, error.retry_after)
            activity = isinstance(method, methods.SendMessageDraft | methods.SendChatAction)
            await self._flood.pause(place.chat, error.retry_after, activity)
            raise Later(error.retry_after) from None
        except TelegramMigrateToChat as error:
            await self._groups.migrate(place.chat, error.migrate_to_chat_id)
            raise Later(0.1) from None
        except TelegramForbiddenError as error:
            raise Unreachable(error.message) from None
        except TelegramBadRequest as error:
            if any(cause in error.message for cause in ("chat not found", "not enough rights")):
                raise Unreachable(error.message) from None
            raise


def keyboard_of(rows: list[list[tuple[str, str]]]) -> InlineKeyboardMarkup | None:
    """From rows of buttons' names and labels."""
    buttons = [
        [InlineKeyboardButton(text=label, callback_data=name) for name, label in row] for row in rows if row
    ]
    return InlineKeyboardMarkup(inline_keyboard=buttons) if buttons else None


def _entities(text: Styled) -> list[MessageEntity] | None:
    return [MessageEntity(**entity) for entity in text.entities()] or None


def _topic_is_gone(error: TelegramBadRequest) -> bool:
    return any(cause in error.message for cause in ("thread not found", "TOPIC_DELETED", "TOPIC_CLOSED"))
