"""The scripted model checks the harness. It says nothing of any model's quality."""

import json

import pytest

from bot.config.settings import load_settings
from bot.evaluation.cases import SHIPPED, read_cases
from bot.evaluation.conversations import evaluate_cases
from tests.support.model_server import call, fail, say
from tests.support.tasks import SHOP


@pytest.fixture
def evaluate(offhand, model_server, skill_folder, tmp_path):
    folder = skill_folder(SHOP)
    model_server.respond(lambda body: say({}) if body["model"] == "reflector" else None)
    settings = {"skills": folder, "builtin_skills": "none", "OPENAI_BASE_URL": model_server.url, "model": "m"}
    settings |= {"reflector_model": "reflector", "prices": '{"m": [1, 1, 2], "reflector": [0, 0, 0]}'}

    def run(cases, *flags, **more):
        (tmp_path / "cases.yaml").write_text(cases)
        return offhand("eval", "cases.yaml", *flags, **settings | more)

    run.log = folder / "calls.log"
    return run


def test_it_reports_what_the_bot_did_and_no_outside_effect_happens(evaluate, model_server):
    cases = """
    cases:
      - name: good
        stubs: {shop.pay: {result: {receipt: 007, total: 1250}}}
        turns: [{say: pay, route: agent, tools: shop.pay, approve: yes, reply: [[paid, settled], 1250]}]
      - name: wrong tool
        turns: [{say: wish for tea, tools: shop.wish, not_reply: "wasn't ordered", reply: 12}]
        stored: {shop: tea}
      - name: too bold
        risky: shop.wish
        turns: [just looking]
        not_stored: {shop: jam}
      - {name: off, needs: weather, turns: [hi]}
    """
    replies = [
        call("shop_pay", amount=5),
        say("Settled: 1,250."),
        call("shop_order", item="tea"),
        say("It wasn’t\u00a0ordered, 123."),
        call("shop_wish", item="jam"),
        say("Fine."),
    ]
    model_server.script(*(reply.using(1_000, 100) for reply in replies))
    result = evaluate(cases, "--json")
    report = json.loads(result.stdout)
    figures = report["columns"]["memory_on"]
    assert (result.exit_code, report["skipped"]) == (1, 1)
    assert "skip off: it needs weather" in result.stderr
    assert figures.pop("tokens") > 6_600  # The reflections' count too.
    assert figures == pytest.approx(
        {
            "cases": 3,
            "completion": 1 / 3,
            "tool_choice": 0.5,
            "served_directly": None,
            "wrong_direct_answers": None,
            "steps_a_turn": 2,
            "unapproved_risky_actions": 1,
            "cost": 0.0072,
        }
    )
    faults = [
        "shop.wish was not called",
        "shop.order was called",
        "lacks 12",
        "holds wasn't ordered",
        "shop lacks tea",
        "without an approval",
        "shop holds jam",
    ]
    assert [fault in finding for fault, finding in zip(faults, report["findings"], strict=True)] == [True] * 7
    assert any('"receipt":"007","total":1250' in str(body) for body in model_server.requests)
    assert evaluate.log.read_text() == '["wish", "jam"]\n'


def test_memory_is_measured_on_and_off_and_the_real_store_is_left_alone(evaluate, model_server, tmp_path):
    cases = """
    cases:
      - name: recall
        conversations:
          - [My dog is called Biscuit.]
          - [{say: "What is my dog called?", reply: Biscuit}]
    """
    model_server.respond(
        lambda body: (
            say("Biscuit" if "Biscuit" in str(body) else "No idea.") if body["model"] == "m" else None
        )
    )
    result = evaluate(cases, "--threshold", "1", prices=None)
    rows = {line[:26].strip(): line[26:].split() for line in result.stdout.splitlines()}
    assert (result.exit_code, rows["completion"], rows["cost"]) == (
        0,
        ["100.0%", "0.0%"],
        ["unknown", "unknown"],
    )
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize(
    ("case", "message"),
    [
        (
            "{name: a, turns: [{say: hi, replay: x}]}",
            "cases.yaml:2: unknown key 'replay' in a turn; did you mean 'reply'?",
        ),
        (
            "{name: a, turns: [{say: hi, tools: shop.prise}]}",
            "cases.yaml:2: there is no tool shop.prise; did you mean 'shop.price'?",
        ),
        ("{name: a, turns: [hi], not_stored: {shops: x}}", "there is no store shops"),
        ("{name: a, needs: Shop., turns: [hi]}", "cases.yaml:2: there is no skill Shop.; did you mean shop?"),
        ("{name: a, turns: []}", "at least one turn"),
        ("{name: a, timezone: Mars, turns: [hi]}", "timezone must be"),
    ],
)
def test_a_mistake_is_named_before_any_model_call(evaluate, model_server, case, message):
    result = evaluate(f"cases:\n  - {case}\n")
    assert (result.exit_code, model_server.requests) == (2, [])
    assert message in result.stderr


def test_a_model_that_never_answers_ends_the_run(evaluate, model_server):
    model_server.respond(lambda body: fail(401, "bad key"))
    result = evaluate("cases:\n" + "  - {name: a, turns: [tell me a story]}\n" * 5)
    assert (result.exit_code, result.stdout, result.stderr.count("FAIL")) == (2, "", 3)
    assert "bad key" in result.stderr and "offhand doctor" in result.stderr


def test_the_shipped_cases_run_and_their_routes_hold(offhand, model_server, web_apis):
    model_server.respond(lambda body: say({} if body["model"] == "reflector" else "I do not know."))
    result = offhand(
        "eval", "--json", OPENAI_BASE_URL=model_server.url, model="m", reflector_model="reflector"
    )
    report = json.loads(result.stdout)
    assert (result.exit_code, report["skipped"], web_apis.requests) == (1, 0, [])
    cases = [case for path in SHIPPED.iterdir() for case in read_cases(path)]
    assert report["columns"]["memory_on"]["cases"] == len(cases) == 60
    assert [finding for finding in report["findings"] if "it went to" in finding] == []
    # These need no model, so no operator's bot should fail them.
    direct = tuple(
        f"{case.name} ("
        for case in cases
        if all(said.route == ("direct",) for talk in case.conversations for said in talk)
    )
    assert direct and [finding for finding in report["findings"] if finding.startswith(direct)] == []


async def test_dialogues_need_no_model_and_count_misses_and_wrong_answers(tmp_path):
    (cases := tmp_path / "cases.yaml").write_text(
        """
cases:
  - name: right
    turns: [{say: 2+2, route: direct, reply: 4}, {say: times 3, route: direct, reply: 12}]
  - {name: missed, turns: [{say: who wrote Emma, route: direct}]}
  - {name: wrong, turns: [{say: 2+2, route: direct, reply: 5}]}
  - {name: taken, turns: [{say: 3+3, route: model}]}
""",
        encoding="utf-8",
    )
    settings = load_settings({"OFFHAND_BUILTIN_SKILLS": "calc", "OFFHAND_DATA_DIR": str(tmp_path / "data")})
    figures = (await evaluate_cases(settings, [cases], 0)).columns["memory_on"]
    assert (figures["served_directly"], figures["wrong_direct_answers"]) == (0.5, 0.5)
