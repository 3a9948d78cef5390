"""What people do in the fake Telegram, and what they see."""

import asyncio
import re
import time
import uuid

from tests.support.bot_api_methods import BOT
from tests.support.bot_api_rules import passes_privacy_mode, units

PATIENCE = 60


def buttons(message):
    """Their data by label."""
    rows = message.get("reply_markup", {}).get("inline_keyboard", [])
    return {button["text"]: button["callback_data"] for row in rows for button in row}


class Seat:
    """One person in one chat, or in one of its topics."""

    def __init__(self, api, user, room, topic=None):
        self.api, self.user, self.room, self.topic = api, user, room, topic
        self.id = user["id"]
        self.update = None  # The last that they caused.
        self._read = 0

    def inside(self, room, topic=None):
        room.topics |= {topic} - {None}
        return Seat(self.api, self.user, room, topic)

    def say(self, text=None, *, reply_to=None, **fields):
        """`fields` join the message: photo, caption, forward_origin and so on."""
        fields |= {"text": text} if text is not None else {}
        for name, marks in (("text", "entities"), ("caption", "caption_entities")):
            if found := _entities(fields.get(name, "")):
                fields.setdefault(marks, found)
        if reply_to:
            fields["reply_to_message"] = {k: v for k, v in reply_to.items() if k != "reply_to_message"}
        elif self.topic:  # In a topic, every message answers the one that opened it.
            opened = {"message_id": self.topic, "date": 1, "chat": self.room.chat, "from": BOT}
            fields["reply_to_message"] = opened | {"forum_topic_created": {"name": "T", "icon_color": 1}}
        with self.api.changed:
            message = self.room.post(self.user, self.topic, fields)
            self._push("message", message)
        return message

    def edit(self, message, text):
        assert message["from"] == self.user, "people can edit only their own messages"
        edited = message | {"text": text, "entities": _entities(text), "edit_date": int(time.time())}
        self.room.messages[message["message_id"]] = edited
        self._push("edited_message", edited)

    def react(self, message, emoji):
        reaction = {"old_reaction": [], "new_reaction": [{"type": "emoji", "emoji": emoji}]}
        self._push("message_reaction", self._here("user") | {"message_id": message["message_id"]} | reaction)

    def stop_draft(self):
        draft = {"chat": self.room.chat, "draft_id": self.room.drafts[-1]["draft_id"]}
        self._push("stopped_message_generation", draft)

    def add_bot(self):
        self.room.closed = None
        self._membership({"status": "left"}, {"status": "member"})

    async def bring_bot(self):
        """Adds the bot to this group, and deletes what it says on joining."""
        self._read = max(self.room.messages, default=0)
        self.add_bot()
        greeting = await self.hear()
        with self.api.changed:
            del self.room.messages[greeting["message_id"]]

    def block_bot(self):
        private = self.room.chat["type"] == "private"
        self.room.closed = "bot was blocked by the user" if private else "bot was kicked from the group chat"
        self._membership({"status": "member"}, {"status": "kicked", "until_date": 0})

    async def tap(self, message, label):
        """Gives the text that the bot showed in answer."""
        [data] = [data for text, data in buttons(message).items() if label in text]
        self.api.toasts[query := uuid.uuid4().hex] = None
        body = {"id": query, "from": self.user, "message": message, "chat_instance": "1", "data": data}
        self._push("callback_query", body)
        await self._until(lambda: self.api.toasts[query] is not None)
        return self.api.toasts[query]

    @property
    def seen(self):
        """The bot's messages here, as they stand now."""
        with self.api.changed:
            messages = list(self.room.messages.values())
        return [one for one in messages if one["from"] == BOT and one.get("message_thread_id") == self.topic]

    @property
    def texts(self):
        return [message.get("text", "") for message in self.seen]

    async def hear(self, words=""):
        """The bot's next message that holds these words."""

        def unread():
            return [
                one for one in self.seen if one["message_id"] > self._read and words in one.get("text", "")
            ]

        message = (await self._until(unread))[0]
        self._read = message["message_id"]
        return message

    async def ask(self, text=None, words="", **fields):
        self._read = self.say(text, **fields)["message_id"]
        return await self.hear(words)

    async def _until(self, check):
        deadline = time.monotonic() + PATIENCE
        while not (result := check()):
            assert time.monotonic() < deadline, f"waited in vain; the chat shows {self.texts}"
            await asyncio.sleep(0.01)
        return result

    def _push(self, kind, body):
        hidden = self.api.privacy_mode and kind.endswith("message") and not passes_privacy_mode(body, BOT)
        self.update = None if hidden else self.api.push(kind, body)

    def _here(self, sender):
        return {"chat": self.room.chat, sender: self.user, "date": int(time.time())}

    def _membership(self, old, new):
        change = {"old_chat_member": old | {"user": BOT}, "new_chat_member": new | {"user": BOT}}
        self._push("my_chat_member", self._here("from") | change)


def _entities(text):
    return [
        {
            "type": "mention" if found[0][0] == "@" else "bot_command",
            "offset": units(text[: found.start()]),
            "length": units(found[0]),
        }
        for found in re.finditer(r"(?<![\w/])(/\w+(@\w+)?|@\w{5,})", text, re.ASCII)
    ]
