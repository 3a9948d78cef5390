import pytest

from memory.entries.secrets import MARK, without_secrets


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("my key is {} ok", "sk-" + "a1B2" * 6),
        ("密钥{}别丢", "ghp_" + "x9" * 18),
        ("bot {}", "123456789:" + "Ab3" * 12),
        ("pay with {}, please", "4111-1111-1111-1111"),
        ("amex {}", "3782 822463 10005"),
        ("卡号是{}。", "6222021234567890"),
        ("my password is {}", "correct-horse"),
        ("the password for my bank is {}", "Tr0ub4dor&3"),
        ("PIN {} opens it", "4821"),
        ("我的密码是{}，记住", "abc12345"),
        ("postgres://{}@db/shop", "ann:s3cret"),
        ("ssn {}", "078-05-1120"),
        ('{{"password": {}}}', '"open sesame"'),
        ("OPENAI_API_KEY={}", "abcdef123456"),
    ],
)
def test_a_secret_is_taken_out(text, secret):
    assert without_secrets(text.format(secret)) == text.format(MARK)


@pytest.mark.parametrize(
    "text",
    [
        "call +49 151 2345 6789 on 2026-03-10",
        "order 4111 1111 1111 1112",
        "how do I reset my password?",
        "my password is too short",
        "a token is a unit of text",
        "see https://example.org/docs/getting-started-with-the-new-version-2",
        "忘记密码怎么办",
        "spinning 1200 rpm",
    ],
)
def test_ordinary_text_stays(text):
    assert without_secrets(text) == text
