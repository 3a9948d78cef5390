"""A fact is stored as "The user lives in Porto", for the model. Its user reads "You live in Porto"."""

from languages import BASE, enabled, language, readers, rewritten, rule


def addressed(text: str, about: str | None = "", code: str = BASE) -> str:
    """`about` is as `Entry.about` gives it: empty for the reader, a name, or None to leave the text alone."""
    if about is None:
        return text
    if text.startswith("User: "):  # An episode.
        you, me = language(readers(text, code)[-1]).rules.get("speakers") or language(BASE).rules["speakers"]
        return text.replace("User: ", you, 1).replace("\nAssistant: ", f"\n{me}", 1)
    if about:
        return rule("the_user").sub(lambda _: about, text)
    if not rule("stays_third_person").search(text):
        for each in enabled():  # A fact stays in the language in which it was learned.
            text = rewritten("second_person", each, text)
    return text
