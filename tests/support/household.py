"""A pytest plugin: households, made as people make them."""

import re

import pytest


async def invitation(chat, user="ann"):
    """The line that an invited person sends."""
    return re.search(r"/household join \w+", (await chat.say("/household invite", user=user)).reply)[0]


@pytest.fixture
def make_household():
    """`await make_household(chat, "ann", "bea", group="home")`. The first founds it. Gives its scope."""

    async def make(chat, founder="ann", *others, group=None):
        await chat.say("/household create", user=founder)
        for user in others:
            await chat.say(await invitation(chat, founder), user=user)
        if group:
            await chat.say("/household link", user=founder, group=group)
        household = (await chat.assistant.host.caller(chat.origin(founder))).household
        assert len(household.roster.seats) == 1 + len(others)
        return household.scope

    return make
