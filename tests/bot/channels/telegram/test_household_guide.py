import re

from tests.support.bot_api import buttons
from tests.support.manual import check, exchanges, settings_in

PAGE = "docs/guide-household.md"


async def test_the_guide_runs_as_written(make_bot, bot_api, ann, capsys):
    await make_bot(
        **settings_in(PAGE) | bot_api.environment,
        allowed_users=None,
        encoder=None,
        model=None,
        reflector_model=None,
    )
    code = re.search(r"\?start=([\w-]+)", capsys.readouterr().out)[1]
    people, room, last = {"Ann": ann, "Bea": bot_api.person(103, "Bea")}, bot_api.group(-5), None
    for who, text, shown in exchanges(PAGE):
        name, in_group, _ = who.partition(", in the group")
        seat = people[name].inside(room) if in_group else people[name]
        if in_group and not last:
            await seat.bring_bot()
        # The longest word tells the reply from a notice that arrives beside it.
        words = max(re.findall(r"[a-z]+", shown), key=len)
        message = await seat.ask(text.replace("CODE", code), words, reply_to=last if in_group else None)
        code, last = check(message["text"], shown) or code, message if in_group else last
    assert "☐ milk" in buttons(last)
