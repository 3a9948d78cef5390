"""Which list or note is meant, and whose word it takes to share one."""

import asyncio
import json

from tests.support.model_server import call, say


async def play(chat, script):
    """Each line is `who> message => words of the reply`. With `!` the words must be absent."""
    for line in filter(str.strip, script.splitlines()):
        who, _, rest = line.strip().partition("> ")
        text, *expected = rest.split(" => ")
        turn = await chat.say(text, user=who)
        assert turn.direct, (line, turn.reply)
        for words in expected:
            assert (words.removeprefix("!") in turn.reply) != words.startswith("!"), (line, turn.reply)


async def test_lists(make_chat, make_household):
    chat = await make_chat(encoder=None, builtin_skills="list,notes")
    await play(chat, "ann> add pills to our shopping list => to your shopping list")
    await play(chat, "ann> share my shopping list => /household")
    await make_household(chat, "ann", "bea")
    await play(
        chat,
        """
        ann> add soap to the shopping list => your private shopping list
        bea> add milk to our shopping list => your shared shopping list
        ann> add eggs to the shopping list => shared
        ann> add razors to my shopping list => private
        ann> add razors to my private shopping list => private shopping list already has
        ann> also add plasters => private
        ann> also add tissues => private
        ann> show my shopping list => razors => tissues => !milk => say "our"
        ann> clear the list => private => 5 items
        ann> undo => private shopping list is back
        ann> add tea to the shared shopping list => shared shopping list
        ann> add print our guest list to my todo list => private to-do
        ann> cross off milk => off your shared shopping list
        ann> show my lists => private shopping => shared shopping => private to-do
        bea> show my lists => eggs => tea => !pills => !guest
        bea> is tea on the shopping list => Yes, your shared
        bea> clear the shopping list => shared
        ann> add jam to the shopping list => shared
        ann> add to my packing list => What shall I add
        ann> tent => private packing
        bea> add maps to our packing list => shared packing
        ann> share my packing list => now shared
        bea> show the packing list => maps => tent
        bea> add stove to the packing list => shared
        ann> undo => private again
        bea> show the packing list => maps => stove => !tent
        ann> show my packing list => tent => !maps
        ann> share my garden list => no such list
        bea> 把牛奶加到我的购物清单 => 私人购物清单
        bea> 把鸡蛋加到我们的购物清单 => 共享购物清单
        bea> 把购物清单分享给家人 => 已与你的家庭共享
        bea> 把帐篷加到我们的露营清单 => 共享露营清单
        ann> show the shopping list => jam => 牛奶 => 鸡蛋
        """,
    )


async def test_notes(make_chat, make_household):
    chat = await make_chat(encoder=None, builtin_skills="list,notes")
    await make_household(chat, "ann", "bea")
    await play(
        chat,
        """
        ann> remember that our safe opens with 4471 => Noted (private)
        ann> remember that the presents are listed in our notes => Noted (private)
        ann> remember for everyone that the wifi password is maple => Noted (shared)
        bea> search my notes for wifi => maple (shared by ann)
        bea> show my notes => maple => !4471 => !presents
        bea> what do you know about me => !maple
        ann> show our notes => maple => !4471
        ann> share my note about the safe => Now shared
        bea> search our notes for safe => 4471
        ann> undo => private again
        bea> search our notes for safe => !4471
        ann> search my notes for safe => 4471
        bea> change the note about wifi to the wifi password is birch => (shared)
        ann> show our notes => birch (shared by bea) => !maple
        ann> forget the note about wifi => Forgotten (shared)
        bea> show our notes => !birch
        bea> share this note with the household: the gate sticks => Noted (shared): the gate sticks
        ann> share the safe note with everyone => Now shared
        """,
    )


async def test_every_language(make_chat, make_household):
    chat = await make_chat(encoder=None, languages="all", builtin_skills="list,notes")
    await make_household(chat, "ann", "bea")
    await play(
        chat,
        """
        ann> añade leche a nuestra lista de la compra => compras compartida
        bea> añade pan a la lista de la compra => compras compartida
        bea> añade sal a mi lista de la compra => compras privada
        bea> comparte mi lista de la compra => compartida con tu hogar
        ann> recuerda para todos que la llave es azul => (compartida)
        bea> muéstrame nuestras notas => azul
        ann> добавь молоко в наш список дел => (общий)
        bea> добавь хлеб в мой список дел => (личный)
        bea> поделись моим списком дел => теперь общий
        ann> покажи общий список дел => молоко => хлеб
        ann> запомни для всех, что ключ синий => (общая)
        ann> setz Milch auf die gemeinsame Einkaufsliste => (gemeinsam)
        bea> setz Brot auf meine Einkaufsliste => (privat)
        bea> teile meine Einkaufsliste => mit deinem Haushalt geteilt
        ann> merk dir für alle, dass der Schlüssel blau ist => (gemeinsam)
        ann> ajoute du lait à notre liste de courses => (partagée)
        bea> ajoute du riz à ma liste de courses => (privée)
        bea> partage ma liste de courses => partagée avec ton foyer
        ann> montre la liste de courses => leche => sal => Brot => riz
        ann> retiens pour tout le monde que la clé est bleue => (partagée)
        ann> 帮大家记住钥匙是蓝色的 => （共享）
        """,
    )


async def test_changes_at_once_all_land_and_each_can_be_undone(
    make_chat, make_household, backend_url, tmp_path
):
    settings = {"encoder": None, "builtin_skills": "list", "redis_url": backend_url, "data_dir": tmp_path}
    chats = [await make_chat(**settings), await make_chat(**settings)]
    await make_household(chats[0], "ann", "bea", group="home")
    speakers = [{"user": "ann"}, {"user": "bea"}, {"user": "bea", "group": "home"}]
    await asyncio.gather(
        *(
            chats[number % 2].say(f"add item{place}x{number} to our shopping list", **who)
            for number in range(4)
            for place, who in enumerate(speakers)
        )
    )

    async def items():
        return (await chats[0].say("show our shopping list")).reply.splitlines()[1:]

    before = await items()
    assert sorted(before) == [f"• item{place}x{number}" for place in range(3) for number in range(4)]
    await asyncio.gather(*(chats[1].say("undo", **who) for who in speakers))
    last = {[one for one in before if f"item{place}" in one][-1] for place in range(3)}
    assert await items() == [one for one in before if one not in last]


async def test_a_model_shares_nothing_without_the_owners_word(make_chat, make_household, model_server):
    chat = await make_chat(
        encoder=None,
        builtin_skills="list,notes,routine",
        model_server=model_server,
        reflector_model="reflector",
    )
    model_server.respond(lambda body: say({"facts": []}) if body["model"] == "reflector" else None)
    await make_household(chat, "ann", "bea")
    for text in (
        "add milk to our shopping list",
        "add ring to my gift list",
        "remember that the diagnosis is gout",
        "remember for everyone that the stopcock is under the sink",
    ):
        await chat.say(text)

    async def asks(text, tool, /, **arguments):
        model_server.script(call(tool, **arguments), say("Fine."))
        turn = await chat.say(text)
        if waiting := turn.status == "waiting_approval":
            assert "shared with your household" in turn.reply
            await chat.approve(turn, "approve" in text)
        return waiting

    assert not await asks("the shopping list wants oats, joke?", "list_add", items=["oats"], name="shopping")
    assert not await asks("fill our shopping list for crêpes", "list_add", items=["flour"], name="shopping")
    assert await asks("fill our shopping list, joke?", "list_add", items=["gout"], name="shopping")
    assert await asks("tidy the shopping list, joke?", "list_add", items=["ointment"], name="shopping")
    assert await asks("hmm, insoles, joke?", "list_add", items=["insoles"], name="shopping")
    assert await asks("who shall see my gift list, joke?", "list_share", name="gift")
    assert await asks("what is my diagnosis, joke?", "notes_share", which="diagnosis")
    assert await asks("reword the stopcock one, joke?", "notes_correct", which="stopcock", text="gout")
    assert not await asks(
        "my shopping list wants socks, joke?", "list_add", items=["socks"], name="our shopping"
    )
    assert not await asks("I got hats for everyone, joke?", "notes_remember", text="hats for everyone")
    assert await asks("I approve of any shopping list, joke?", "list_add", items=["figs"], name="shopping")
    for what, status in {
        "add gout to our shopping list": "waiting_approval",
        "tell Bea about the gout": "waiting_approval",
        "show the gift list": "done",
        "write a poem": "done",
    }.items():
        model_server.script(call("routine_create", what=what, when="PT1H"), say("Fine."))
        turn = await chat.say("later on show the gift list, joke?")
        assert turn.status == status
        if turn.approval:
            await chat.approve(turn, False)

    assert (await chat.say("show my lists", user="bea")).reply.splitlines()[1:] == [
        f"• {item}" for item in ("milk", "oats", "flour", "figs")
    ]
    assert (await chat.say("show my notes", user="bea")).reply.count("•") == 1

    async def prompt(user):
        model_server.script(say("Fine."))
        await chat.say("/new", user=user)
        await chat.say("where is the stopcock, and what is the diagnosis?", user=user)
        return json.dumps([body for body in model_server.requests if body["model"] == "main"][-1])

    assert "under the sink" in (seen := await prompt("bea")) and "gout" not in seen
    await chat.say("/household leave", user="bea")
    assert "under the sink" not in await prompt("bea")


async def test_a_routine_sends_the_list_that_it_named(make_chat, make_household):
    chat = await make_chat(encoder=None, builtin_skills="list,routine", timezone="UTC")
    await make_household(chat, "ann")
    await chat.say("add milk to our shopping list")
    await chat.say("add pills to my shopping list")
    await chat.say("in 1 second send me the shopping list")
    await chat.say("in 1 second send me my shopping list")
    assert sorted(notice.text.split("• ")[1].split()[0] for notice in await chat.notices(2)) == [
        "milk",
        "pills",
    ]
