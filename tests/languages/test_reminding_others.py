"""Model-written dialogues in which Ann reminds a member, who has the name in the first column."""

from tests.bot.skills.builtin.test_reminding_others import Home

# What is passed on, then: remind, tell, decline, mute, unmute, keep reminding, done.
DIALOGUES = {
    "Jörg": "Brot|erinnere Jörg um 17 Uhr an Brot|sag jorg, Brot ist da|ablehnen|ann stummschalten"
    "|ann wieder zulassen|erinnere mich an Brot, bis es erledigt ist|erledigt",
    "Lucía": "pan|recuérdale a Lucia a las 17:00 que compre pan|dile a Lucía que hay pan|rechazar"
    "|silencia a ann|deja de silenciar a ann|sigue recordándome comprar pan hasta que lo haga|hecho",
    "Zoé": "pain|rappelle à Zoé à 17h d'acheter du pain|dis à zoe que le pain est prêt|refuser"
    "|mets ann en sourdine|réactive ann|rappelle-moi le pain jusqu'à ce que ce soit fait|c'est fait",
    "Дима": "хлеб|напомни Диме купить хлеб в 17:00|скажи диме, что хлеб готов|отклонить|заглушить ann"
    "|включи напоминания от ann|напоминай купить хлеб, пока не сделаю|готово",
    "王小明": "买面包|提醒小明下午5点买面包|告诉王小明买面包去了|拒绝|屏蔽ann"
    "|取消屏蔽ann|一直提醒我买面包，直到完成|完成了",
}


async def test_each_language_reminds_tells_declines_mutes_and_keeps_reminding(make_chat, make_household):
    home = Home(await make_chat(encoder=None, timezone="Europe/Berlin"))
    await make_household(home.chat, "ann", *(f"user{n}" for n in range(len(DIALOGUES))))
    for number, (name, dialogue) in enumerate(DIALOGUES.items()):
        user, (word, remind, tell, decline, mute, unmute, nag, done) = f"user{number}", dialogue.split("|")
        await home.ask(f"/household nickname {name}", user)
        assert "17:00" in await home.ask(remind)
        [one] = await home.pending()
        assert list(one.to.values()) == [name] and one.what.endswith(word)
        await home.ask(nag, user)
        assert word in await home.ask(done, user) and await home.pending(user) == []
        await home.ask(decline, user)
        [(told, text)] = await home.heard()
        assert told == "ann" and name in text and await home.pending() == []
        await home.ask(mute, user)
        await home.ask(tell)
        assert await home.heard() == []
        await home.ask(unmute, user)
        await home.ask(tell)
        [(told, text)] = await home.heard()
        assert told == user and word in text and "says" not in text
