"""Telegram as a way in. `people`, `places` and `settings` can be imported without aiogram."""
