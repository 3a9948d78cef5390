"""Telegram. An update goes through `intake`, `updates` and `messages`, and a reply through `delivery`."""
