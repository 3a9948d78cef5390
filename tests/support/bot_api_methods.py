"""The fake Bot API's state, and its methods under their real names. All run under one lock."""

import itertools
import re
import threading
import time
import uuid
from dataclasses import dataclass, field

from tests.support import bot_api_rules as rules
from tests.support.bot_api_rules import Refused, bad

BOT = {"id": 4242, "is_bot": True, "first_name": "Offhand", "username": "offhand_test_bot"}
LARGEST_DOWNLOAD = 20 * 2**20


@dataclass
class Room:
    chat: dict
    topics: set = field(default_factory=set)  # The General topic, 1, is never one of them.
    messages: dict = field(default_factory=dict)  # By id, as they stand now.
    drafts: list = field(default_factory=list)
    actions: list = field(default_factory=list)
    closed: str | None = None  # Why the bot may not write here.
    moved_to: int | None = None
    ids: itertools.count = field(default_factory=lambda: itertools.count(1))

    def post(self, sender, thread, fields):
        message = {"message_id": next(self.ids), "date": int(time.time()), "chat": self.chat, "from": sender}
        message |= {"message_thread_id": thread, "is_topic_message": True} if thread else {}
        self.messages[message["message_id"]] = message = message | fields
        return message


class Methods:
    def __init__(self):
        self.changed = threading.Condition()
        self.closing = False
        self.rooms = {}
        self.pending = []  # Updates that have not been confirmed.
        self.allowed = []
        self.webhook = None
        self.privacy_mode = False
        self.commands = {}  # By (scope, language).
        self.files = {}
        self.toasts = {}  # By callback query: None until it is answered.
        self.floods = rules.Floods()
        self._update_ids = itertools.count(7001)
        self._poller = None

    def push(self, kind, body):
        """Gives the update, or None if the bot has not asked for its kind."""
        with self.changed:
            if kind not in self.allowed and (self.allowed or kind in rules.OPT_IN):
                return None
            self.pending.append(update := {"update_id": next(self._update_ids), kind: body})
            self.changed.notify_all()
            return update

    def file(self, data, **fields):
        """For a message's `voice`, `document` and the like."""
        self.files[name := uuid.uuid4().hex] = data
        return {"file_id": name, "file_unique_id": name, "file_size": len(data), **fields}

    def getMe(self, params):
        return BOT | {"can_join_groups": True, "can_read_all_group_messages": not self.privacy_mode}

    def getUpdates(self, params):
        self.allowed = params.get("allowed_updates", self.allowed)
        self._poller = me = object()
        self.changed.notify_all()
        if not self.webhook:
            self.pending = [one for one in self.pending if one["update_id"] >= params.get("offset", 0)]
        self.changed.wait_for(
            lambda: self.pending or self.webhook or self.closing or self._poller is not me,
            params.get("timeout", 0),
        )
        if self.webhook:
            raise Refused(409, "Conflict: can't use getUpdates method while webhook is active")
        if self._poller is not me:
            raise Refused(409, "Conflict: terminated by other getUpdates request")
        return self.pending[: min(params.get("limit", 100), 100)]

    def setWebhook(self, params):
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", params.get("secret_token", "none")):
            raise bad("secret token contains unallowed characters")
        # A self-hosted Bot API server takes http and any port. This one posts to loopback alone.
        if not re.match(r"http://127\.0\.0\.1:\d+/", params["url"]):
            raise bad("bad webhook: Failed to resolve host")
        self.deleteWebhook(params)
        self.allowed, self.webhook = params.get("allowed_updates", self.allowed), params
        self.changed.notify_all()
        return True

    def deleteWebhook(self, params):
        self.webhook = None
        if params.get("drop_pending_updates"):
            self.pending = []
        return True

    def getWebhookInfo(self, params):
        url = self.webhook["url"] if self.webhook else ""
        return {"url": url, "has_custom_certificate": False, "pending_update_count": len(self.pending)}

    def setMyCommands(self, params):
        rules.check_commands(params["commands"])
        place = params.get("scope", {}).get("type", "default"), params.get("language_code", "")
        self.commands[place] = {one["command"]: one["description"] for one in params["commands"]}
        return True

    def sendMessage(self, params):
        room, fields = self._room(params), rules.content(params) | rules.keyboard(params)
        if reply := params.get("reply_parameters"):
            if target := room.messages.get(reply["message_id"]):
                fields["reply_to_message"] = target
            elif not reply.get("allow_sending_without_reply"):
                raise bad("message to be replied not found")
        self.floods.check(room.chat["id"], time.monotonic())
        return room.post(BOT, params.get("message_thread_id"), fields)

    def sendDocument(self, params):
        room, (name, data) = self._room(params), params[params["document"].removeprefix("attach://")]
        if not 0 < len(data) <= 50 * 10**6:
            raise bad("file must be non-empty") if not data else Refused(413, "Request Entity Too Large")
        self.floods.check(room.chat["id"], time.monotonic())
        document = self.file(data, file_name=name)
        return room.post(BOT, params.get("message_thread_id"), {"document": document})

    def sendMessageDraft(self, params):
        room = self._room(params)
        if room.chat["type"] != "private":
            raise bad("TEXTDRAFT_PEER_INVALID")
        if not params.get("draft_id"):
            raise bad("RANDOM_ID_INVALID")
        self.floods.check_activity(room.chat["id"], time.monotonic())
        room.drafts.append(params | rules.content(params, may_be_empty=True))
        return True

    def sendChatAction(self, params):
        room = self._room(params)
        self.floods.check_activity(room.chat["id"], time.monotonic())
        room.actions.append(params["action"])
        return True

    def editMessageText(self, params):
        return self._edit(params, ("text", "entities", "reply_markup"), rules.content(params))

    def editMessageReplyMarkup(self, params):
        return self._edit(params, ("reply_markup",), {})

    def deleteMessage(self, params):
        if self._room(params).messages.pop(params["message_id"], None) is None:
            raise bad("message to delete not found")
        return True

    def answerCallbackQuery(self, params):
        if self.toasts.get(params["callback_query_id"], "") is not None:
            raise bad("query is too old and response timeout expired or query ID is invalid")
        if len(params.get("text", "")) > 200:
            raise bad("MESSAGE_TOO_LONG")
        self.toasts[params["callback_query_id"]] = params.get("text", "")
        return True

    def getFile(self, params):
        if (data := self.files.get(name := params["file_id"])) is None:
            raise bad("invalid file_id")
        if len(data) > LARGEST_DOWNLOAD:
            raise bad("file is too big")
        return {"file_id": name, "file_unique_id": name, "file_size": len(data), "file_path": f"files/{name}"}

    def _edit(self, params, replaced, fields):
        room, fields = self._room(params), fields | rules.keyboard(params)
        if (old := room.messages.get(params["message_id"])) is None:
            raise bad("message to edit not found")
        if old["from"] != BOT:
            raise bad("message can't be edited")
        new = {name: value for name, value in old.items() if name not in replaced} | fields
        if new == old:
            raise bad("message is not modified: specified new message content and reply markup are the same")
        self.floods.check(room.chat["id"], time.monotonic())
        room.messages[params["message_id"]] = new
        return new

    def _room(self, params):
        if (room := self.rooms.get(params["chat_id"])) is None:
            raise bad("chat not found")
        if room.moved_to:
            raise bad("group chat was upgraded to a supergroup chat", migrate_to_chat_id=room.moved_to)
        if room.closed:
            raise Refused(403, f"Forbidden: {room.closed}")
        if "message_thread_id" in params and params["message_thread_id"] not in room.topics:
            raise bad("message thread not found")
        return room
