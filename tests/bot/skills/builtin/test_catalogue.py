"""What holds for all the built-in skills together."""

import json
import re
import subprocess
import sys
from pathlib import Path

import bot.skills.builtin
import languages
from agent.tools.toolbox import Toolbox
from bot.config.settings import load_settings
from bot.skills.catalog import Catalog
from router.intents.marks import unmarked
from router.situation import ANY_TIME

VERBS = re.compile(
    r"(add|put|set|make|create|start|remind|remove|delete|cancel|clear|note|save|move|change) "
)
FOLDERS = sorted(path.parent for path in Path(bot.skills.builtin.__file__).parent.glob("*/skill.py"))


def test_changes_are_undoable_and_demand_precision():
    catalog = Catalog(load_settings({"OFFHAND_LANGUAGES": "all"}))
    for intent in (one for one in catalog.intents if one.name.partition(".")[0] != "undo"):
        if (tool := catalog.tools.get(intent.tool)) and tool.risk != "read" and not intent.training_only:
            assert tool.undoable and intent.precision >= 0.995, intent.name


def test_they_use_no_private_part_of_their_context():
    files = (path for folder in FOLDERS for path in folder.glob("*.py"))
    assert [path for path in files if re.search(r"\b(?:ctx|household)\._", path.read_text())] == []


def test_an_operators_skill_keeps_a_name_that_a_newer_built_in_one_has(skill_folder):
    code = 'from offhand import Skill\nskills = agenda, routine = Skill("agenda"), Skill("routine")'
    catalog = Catalog(load_settings({"OFFHAND_SKILLS": str(skill_folder(code))}))
    assert {"agenda", "routine", "list"} <= catalog.skills.keys()
    assert not {"agenda.show", "routine.create"} & {*catalog.tools, *(one.name for one in catalog.intents)}


async def test_schemas_stay_small(user):
    tools = user.chat.assistant.host.catalog.tools.values()
    toolbox, names = Toolbox(tools), {folder.name for folder in FOLDERS}
    sizes = {tool.name: toolbox.size(tool) for tool in tools if tool.skill in names}
    assert sizes["reminder.set"] < 550
    assert sum(sizes.values()) < 12_700, sizes


def test_importing_loads_no_heavy_library():
    imports = "; ".join(f"import bot.skills.builtin.{folder.name}.skill" for folder in FOLDERS)
    code = f"{imports}; import json, sys; print(json.dumps(list(sys.modules)))"
    loaded = json.loads(subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout)
    assert not {"pint", "httpx2", "chardet", "torch"} & set(loaded)


async def test_help_describes_just_what_is_on(make_chat):
    chat = await make_chat(builtin_skills="help,calc,smalltalk", encoder=None)
    reply = (await chat.say("help")).reply
    assert reply.count("•") == 2
    assert "sums" in reply
    assert "weather" not in reply
    assert "做算术" in (await chat.say("你能做什么")).reply


async def test_the_sample_in_each_description_is_answered_directly(make_chat):
    chat = await make_chat(encoder=None, languages="all")
    await chat.say("I live in Berlin")
    catalog = chat.assistant.host.catalog
    for language in languages.enabled():
        for skill, description in catalog.describe(language).items():
            sample = re.search('["“„«](.+?)["”“»]', description)[1].strip()
            turn = await chat.say(sample)
            assert turn.direct and turn.intent.partition(".")[0] == skill, sample


def test_a_request_for_a_change_is_not_carried_out_once_it_is_negated(router):
    catalog = Catalog(load_settings({}))
    changes = {name for name, tool in catalog.tools.items() if tool.risk != "read"}
    # One example for each intent and opening verb.
    requests = {
        (intent.name, text.split()[0]): text
        for intent in catalog.intents
        if intent.language == "en" and intent.tool in changes
        for text in map(unmarked, intent.examples)
        if VERBS.match(text)
    }
    assert len(requests) > 40
    taken = [text for (name, _), text in requests.items() if router(f"don't {text}", ANY_TIME).intent == name]
    assert taken == []
