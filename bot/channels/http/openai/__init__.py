"""OpenAI's Chat Completions protocol, so that existing chat clients can talk to the bot."""
