"""What Telegram's Bot API refuses, in its own words."""

import re
from collections import defaultdict
from urllib.parse import urlsplit

MOST_ENTITIES = 100
OPT_IN = ("chat_member", "message_reaction", "message_reaction_count")
STYLES = {"bold", "italic", "underline", "strikethrough", "spoiler", "code", "pre", "text_link"}
STYLES |= {"blockquote", "expandable_blockquote", "text_mention", "mention", "url", "bot_command"}


class Refused(Exception):
    def __init__(self, status, description, **parameters):
        super().__init__(description)
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": description}
        self.body |= {"parameters": parameters} if parameters else {}


def bad(description, **parameters):
    return Refused(400, f"Bad Request: {description}", **parameters)


def flooded(seconds):
    return Refused(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def units(text):
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def covered(message, entity):
    """The text under an entity."""
    start = 2 * entity["offset"]
    return message["text"].encode("utf-16-le")[start : start + 2 * entity["length"]].decode("utf-16-le")


def content(params, may_be_empty=False):
    """A message's text and entities as Telegram keeps them."""
    text = params.get("text", "")
    if "parse_mode" in params:
        raise bad("this fake parses no markup; send entities")
    if re.search("[\ud800-\udfff]", text):
        raise bad("strings must be encoded in UTF-8")
    if not (text.strip() or may_be_empty):
        raise bad("message text is empty")
    if units(text) > 4096:
        raise bad("message is too long")
    entities = params.get("entities", [])
    for entity in entities:
        _check_entity(text, entity)
    # Formatting past the limit is dropped with no error.
    return {"text": text} | ({"entities": entities[:MOST_ENTITIES]} if entities else {})


def _check_entity(text, entity):
    if entity["type"] not in STYLES:
        raise bad("can't parse MessageEntity: Unsupported type specified")
    if entity["offset"] < 0 or entity["length"] <= 0 or entity["offset"] + entity["length"] > units(text):
        raise bad(f"can't parse entities: entity at UTF-16 offset {entity['offset']} is outside the text")
    try:
        covered({"text": text}, entity)
    except UnicodeDecodeError:
        raise bad("can't parse entities: entity ends in a middle of a UTF-16 symbol") from None
    if entity["type"] == "text_link":
        url = urlsplit(entity.get("url", ""))
        if not (url.scheme == "tg" or (url.scheme in ("http", "https") and "." in (url.hostname or ""))):
            raise bad(f"entity URL '{entity.get('url')}' is invalid: Wrong HTTP URL")


def keyboard(params):
    rows = params.get("reply_markup", {}).get("inline_keyboard", [])
    for button in (button for row in rows for button in row):
        if not button["text"] or not 1 <= len(button.get("callback_data", "").encode()) <= 64:
            raise bad("BUTTON_DATA_INVALID")
    return {"reply_markup": {"inline_keyboard": rows}} if rows else {}


def passes_privacy_mode(message, bot):
    """In a group the bot then gets commands and replies to it, but no plain mention."""
    to_the_bot = message.get("reply_to_message", {}).get("from") == bot
    return message["chat"]["type"] == "private" or to_the_bot or message.get("text", "").startswith("/")


def check_commands(commands):
    for one in commands:
        if not re.fullmatch(r"[a-z0-9_]{1,32}", one["command"]):
            raise bad("BOT_COMMAND_INVALID")
        if not 1 <= len(one["description"]) <= 256:
            raise bad("command description must be non-empty")


class Floods:
    """About a message a second in a chat, with bursts; 20 a minute in a group; 30 a second in all."""

    def __init__(self):
        self.on = True
        self.in_all = 30
        self.banned_until = defaultdict(float)
        self._times = defaultdict(list)

    def check(self, chat, now):
        if now < self.banned_until[chat]:
            raise flooded(int(self.banned_until[chat] - now) + 1)
        limits = [(chat, 15, 10), (None, self.in_all, 1), *([(chat, 20, 60)] if chat < 0 else [])]
        self._count(limits, now)

    def check_activity(self, chat, now):
        """Drafts and typing share 20 in 5 s and 40 in 30 s."""
        self._count([(("activity", chat), 20, 5), (("activity", chat), 40, 30)], now)

    def _count(self, limits, now):
        for key, most, window in limits if self.on else ():
            recent = self._times[key][-most:]
            if len(recent) == most and now - recent[0] < window:
                raise flooded(int(recent[0] + window - now) + 1)
        for key in {key for key, _, _ in limits}:
            self._times[key] = [*self._times[key][-39:], now]
