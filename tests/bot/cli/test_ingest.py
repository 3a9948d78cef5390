import pytest
import typer
from typer.testing import CliRunner

from bot.cli.ingest import ingest


@pytest.fixture
def run(tmp_path, monkeypatch, encoder):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OFFHAND_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.delenv("OFFHAND_REDIS_URL", raising=False)
    monkeypatch.setattr("memory.encoder.load_encoder", lambda *_, **__: encoder)  # Loaded once for all tests.
    (tmp_path / "docs/shop").mkdir(parents=True)
    (tmp_path / "docs/shop/hours.md").write_text("# Hours\nNine to six.")
    app = typer.Typer()
    app.command()(ingest)
    return lambda *arguments: CliRunner().invoke(app, arguments)


def test_a_bad_file_is_named_and_the_others_are_imported(run, tmp_path):
    assert run("docs").stdout == "shop/hours.md: 1 note in global.\n"
    (tmp_path / "docs/empty.txt").touch()
    again = run("docs")
    assert again.exit_code == 1
    assert "Cannot import empty.txt" in again.stderr
    assert "replacing the earlier import" in again.stdout


def test_an_encoding_is_named_and_can_be_given(run, tmp_path):
    (tmp_path / "a.txt").write_bytes("otevřeno".encode("cp1250"))
    assert run("a.txt").stdout.endswith("Read as cp1250. If that is wrong, give --encoding.\n")
    assert run("a.txt", "--encoding", "latin2").stdout.endswith("Read as latin2.\n")


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["gone.md"], "does not exist"), (["docs", "--scope", "ann"], "not a scope")]
)
def test_bad_arguments(run, arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, cause in result.stderr) == (2, True)
