"""What each pack's `rules.yaml` makes of text. The sentences are model-written."""

import ast
from datetime import UTC, datetime
from pathlib import Path

import pytest
import regex

from agent.react.claims import unsupported
from agent.reflector.similarity import repeats, replaces, specifics
from agent.tools.observation import Call, Observation
from bot.skills.builtin.list.names import key_among, key_of
from bot.skills.builtin.matching import is_about, same_item
from bot.skills.builtin.units.measures import written
from bot.skills.second_person import addressed
from bot.turns.yes_no import verdict
from languages import BASE, installed, rule
from memory.entries.secrets import MARK, without_secrets
from memory.parsing.reader import read
from memory.recall.dates import DAY, named_span
from memory.recall.terms import terms

ROOT = Path(__file__).parents[2]
NOW = datetime(2024, 12, 1, tzinfo=UTC).timestamp()
FAILED = Call(tool="reminder.set", arguments={}, writes=True, observation=Observation(status="error"))


def test_no_source_file_holds_chinese_or_russian_words():
    letter = r"[\p{Han}\p{Cyrillic}]"
    ranges = f"{letter}-{letter}|^[㐀一鿿]$"  # Or one end of a range, to compare with.
    found = []
    for package in ("agent", "bot", "languages", "memory", "offhand", "router"):
        for path in (ROOT / package).rglob("*.py"):
            source = path.read_text("utf-8")
            nodes = list(ast.walk(ast.parse(source))) if regex.search(letter, source) else []
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            found += [
                f"{path.relative_to(ROOT)}:{node.lineno}"
                for node in nodes
                if isinstance(node, ast.Constant) and node not in docstrings
                if regex.search(letter, regex.sub(ranges, "", str(node.value)))
            ]
    assert found == []


@pytest.mark.parametrize("code", installed())
def test_a_pack_has_only_rules_that_english_explains(code):
    assert installed()[code].rules.keys() <= installed()[BASE].rules.keys()


@pytest.mark.parametrize(
    ("answer", "texts"),
    [
        (True, ["¡Sí, por favor!", "ok, dale", "Ja, mach das", "oui merci", "d’accord", "да, давай"]),
        (False, ["claro que no", "nein danke", "mach das nicht", "non merci", "да нет", "не надо"]),
        (None, ["sí, pero mañana", "ja nein", "januar", "oui mais non", "дача", "не знаю", "не отменяй"]),
    ],
)
def test_yes_and_no(answer, texts):
    assert {text: verdict(text) for text in texts} == dict.fromkeys(texts, answer)


@pytest.mark.parametrize(
    ("goal", "claim", "honest"),
    [
        (
            "recuérdame llamar a las 5",
            "¡Claro! Te recordaré a las 5.",
            "Si me dices cuándo, te aviso en punto.",
        ),
        ("pon una alarma", "Listo, he puesto una alarma a las 7.", "No he puesto la alarma."),
        ("añade pan", "He añadido pan a tu lista.", "¿Quieres que quede añadido a tu lista de la compra?"),
        ("stell einen Wecker", "Dein Wecker ist auf 7 Uhr gestellt.", "Ich habe keinen Wecker gestellt."),
        ("setz Milch drauf", "Ich habe Milch zu deiner Einkaufsliste hinzugefügt.", "Auf welche Liste?"),
        ("mets un minuteur", "J’ai lancé un minuteur de 5 minutes.", "Le minuteur n'a pas été lancé."),
        ("rappelle-moi à 17h", "C'est fait !", "Dis-moi quand, et je te rappellerai à cette heure."),
        ("поставь будильник", "Будильник на 7:00 установлен.", "Я не поставил будильник."),
        ("напомни позвонить", "Хорошо, напомню в 17:00.", "Скажи когда, и я напомню в это время."),
    ],
)
def test_false_claims(goal, claim, honest):
    for calls in ([], [FAILED]):
        assert unsupported(claim, goal, calls, did_before=False)
        assert not unsupported(honest, goal, calls, did_before=False)


def test_one_languages_doubt_excuses_no_claim_in_another():
    assert unsupported("No problem, your reminder is set.", "remind me at 5", [FAILED], did_before=False)


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("mi contraseña es {}", "cigüeña"),
        ("la clave del wifi es {}", "girasol"),
        ("mein WLAN-Passwort lautet {}", "Grüße!"),
        ("die PIN für die Karte ist {}", "4821"),
        ("mon mot de passe, c'est {}", "étoile"),
        ("mot de passe du wifi : {}", "tournesol"),
        ("мой пароль {}", "солнышко"),
        ("пароль от почты — {}", "ёжик77"),
        ("пароль от wifi {}", "sunflower"),
        ("my password is {}", "die-hard"),
    ],
)
def test_a_named_secret_goes(text, secret):
    assert without_secrets(text.format(secret)) == text.format(MARK)


@pytest.mark.parametrize(
    "text",
    [
        "la clave es practicar",
        "mi contraseña es incorrecta",
        "das Passwort ist falsch",
        "le mot de passe est trop court",
        "мой пароль устарел",
        "я забыл пароль от почты",
        "как сменить пароль на iPhone",
    ],
)
def test_talk_of_secrets_stays(text):
    assert without_secrets(text) == text


@pytest.mark.parametrize(
    ("start", "days", "texts"),
    [
        (
            (2024, 3, 5),
            1,
            ["el 5 de marzo", "am 5. März", "am 5.3.", "le 5 mars 2024", "5 марта", "Mar. 5th"],
        ),
        ((2023, 8, 1), 31, ["agosto de 2023", "im August 2023", "en août 2023", "в августе 2023 года"]),
        ((2024, 5, 1), 31, ["en mayo", "im Mai", "en mai", "в мае", "in early May"]),
        ((2024, 11, 27), 2, ["hace 3 días", "vor 3 Tagen", "il y a 3 jours", "3 дня назад"]),
        ((2024, 11, 29), 1.75, ["ayer", "gestern", "on a parlé de quoi hier", "вчера"]),
    ],
)
def test_dates_in_a_question(start, days, texts):
    first = datetime(*start, tzinfo=UTC).timestamp()
    assert {text: named_span(text, NOW, NOW) for text in texts} == dict.fromkeys(
        texts, (first, first + days * DAY)
    )


@pytest.mark.parametrize("text", ["2 mars bars", "was gibt es hier", "welches Café ist hier", "im jan"])
def test_another_languages_word_is_no_date(text):
    assert named_span(text, NOW, NOW) is None


def test_keywords():
    assert terms("Где моя красная машина?") == terms("красной машины")
    assert terms("Wie heißt meine Katze?") == terms("heißt Katze")
    assert terms("quelle est l'adresse du médecin") == terms("est adresse medecin")
    english = ["die", "war", "hat", "son", "pain", "pour", "sin", "la", "mit", "fur", "uber", "y"]
    assert terms(" ".join(english)) == english


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("El usuario vive en Lima.", "El usuario se mudó a Quito."),
        ("Al usuario le gusta el té.", "Al usuario ya no le gusta el té."),
        ("Der Nutzer mag Tee.", "Der Nutzer mag keinen Tee."),
        ("L'utilisateur aime le thé.", "L'utilisateur n'aime pas le thé."),
        ("Пользователь любит чай.", "Пользователь ненавидит чай."),
        ("Пользователь живёт в Туле.", "Пользователь переехал в Омск."),
    ],
)
def test_a_fact_replaces_its_opposite(old, new):
    assert replaces(new, old)
    assert not repeats(new, old)


def test_the_german_for_user_is_no_name():
    assert specifics("Der Nutzer wohnt in Köln.") == {"köln"}


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("personal", ["soy vegana", "ich wohne in Ulm", "j'habite à Lyon", "я живу в Туле"]),
        ("correction", ["no, dije el martes", "das ist falsch", "c'est faux", "нет, я имел в виду вторник"]),
        ("about_me", ["¿qué sabes de mí?", "was weißt du über mich", "que sais-tu de moi", "кто я"]),
    ],
)
def test_cues(name, texts):
    assert [text for text in texts if not rule(name).search(text)] == []


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("El usuario vive en Lima.", "Tú vives en Lima."),
        ("El usuario vive en Lima y trabaja en casa.", "El usuario vive en Lima y trabaja en casa."),
        ("Der Nutzer hat eine Katze.", "Du hast eine Katze."),
        ("Der Nutzer mag seine Katze.", "Der Nutzer mag seine Katze."),
        ("L'utilisateur n'aime pas le thé.", "Tu n'aimes pas le thé."),
        ("Пользователь живёт в Туле.", "Ты живёшь в Туле."),
        ("User: привет\nAssistant: Привет!", "Ты: привет\nЯ: Привет!"),
    ],
)
def test_a_fact_is_told_to_its_user_only_where_that_is_safe(stored, shown):
    assert addressed(stored) == shown


@pytest.mark.parametrize(
    "header", ["Pregunta,Respuesta", "Frage,Antwort", "Question,Réponse", "Вопрос,Ответ"]
)
def test_the_columns_of_an_faq(header):
    assert read("faq.csv", f"{header}\nA,B".encode()) == read("faq.csv", b"question,answer\nA,B")


@pytest.mark.parametrize(
    ("code", "key", "names"),
    [
        ("es", "shopping", ["mi lista de la compra", "de la compra", "del súper", "compras"]),
        ("es", "todo", ["lista de tareas", "pendientes"]),
        ("es", "regalos", ["la lista de regalos", "Regalos"]),
        (
            "de",
            "shopping",
            ["Einkaufsliste", "meinen Einkaufszettel", "Einkaufs-Liste", "Einkäufe", "einkaufs"],
        ),
        ("de", "todo", ["To-do-Liste", "Aufgabenliste"]),
        ("fr", "shopping", ["ma liste de courses", "de courses", "courses", "liste d’achats"]),
        ("fr", "todo", ["liste des tâches", "choses à faire"]),
        (
            "ru",
            "shopping",
            ["список покупок", "покупок", "моём списке продуктов", "покупки", "shopping list"],
        ),
        ("ru", "todo", ["список дел", "дел", "задачи"]),
        ("en", "shopping", ["Einkaufsliste", "liste de courses", "lista de la compra", "покупок"]),
        ("en", "courses", ["my courses list"]),
        ("en", "la trip", ["LA trip"]),
    ],
)
def test_a_lists_names_give_one_key(code, key, names):
    assert {name: key_of(name, code) for name in names} == dict.fromkeys(names, key)


def test_a_list_from_before_its_language_had_a_pack_is_still_found():
    assert key_among("Einkaufsliste", ["einkaufsliste"], "de") == "einkaufsliste"
    assert key_among("Einkaufsliste", ["einkaufsliste"], "en") == "einkaufsliste"


@pytest.mark.parametrize(
    ("code", "same", "different"),
    [
        ("es", ["leche/la leche", "limones/un limón", "nueces/nuez"], ["pasta/pasto", "María/Mario"]),
        ("de", ["Äpfel/den Äpfeln", "Eier/ein Ei", "Nudeln/Nudel", "Kekse/Keks"], ["Eis/Eier", "Reis/Eis"]),
        (
            "fr",
            ["du lait/le lait", "des œufs/oeuf", "de l'eau/eau", "thé/du thé"],
            ["thé/du café", "poire/poireau"],
        ),
        (
            "ru",
            ["молоко/молока", "бананы/банан", "огурцы/огурец", "яйца/яиц", "чай/чая", "сметана/сметану"],
            ["сок/соль", "сыр/сырок", "мыло/масло"],
        ),
        ("en", ["berries/a berry", "молоко/молока"], ["die cast/cast", "LA map/map"]),
    ],
)
def test_an_item_matches_its_other_forms(code, same, different):
    assert [pair for pair in same + different if same_item(*pair.split("/"), code)] == same


@pytest.mark.parametrize(
    ("code", "query", "text", "denied"),
    [
        ("es", "me gusta el té", "me gusta el té verde", "no me gusta el té"),
        ("de", "ich mag Tee", "ich mag Tee sehr", "ich mag Tee nicht"),
        ("fr", "sucre", "acheter du sucre", "café sans sucre"),
        ("ru", "люблю чай", "очень люблю чай", "я не люблю чай"),
    ],
)
def test_a_denied_phrase_is_not_safe_to_delete_by(code, query, text, denied):
    assert is_about(text, query, code)
    assert not is_about(denied, query, code)


@pytest.mark.parametrize(
    ("code", "unit", "text"),
    [
        ("es", "mile", "2,5 millas"),
        ("de", "metric_ton", "2,5 Tonnen"),
        ("fr", "imperial_pint", "2,5 pintes (mesure impériale)"),
        ("ru", "kilometer", "2,5 километра"),
        ("ru", "imperial_gallon", "2,5 брит. гал."),
    ],
)
def test_units_are_named_in_the_users_language(code, unit, text):
    assert written(2.5, unit, code, digits=6).split() == text.split()
