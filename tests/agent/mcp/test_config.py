import json

import pytest
from mcp import types

from agent.mcp import ServerConfig, parse_servers
from agent.mcp.schema import SchemaParameters
from agent.mcp.tools import make_tools
from tests.support.model_server import ModelServer

FILE = """{
  "mcpServers": {
    "files": {"command": "npx", "args": ["-y", "Zoë"], "safe": ["read"], "autoApprove": ["write"]},
    "docs": {"type": "http", "url": "https://a.example", "headers": {"Authorization": "Bearer ${DOCS}"}},
    "old": {"command": "old", "disabled": true}
  }
}"""


def test_a_file_as_people_write_it(monkeypatch):
    monkeypatch.setenv("DOCS", "s3cret")
    files, docs = parse_servers(FILE, "mcp.json")
    assert (files.args, files.is_safe("read"), files.is_safe("write")) == (["-y", "Zoë"], True, False)
    assert docs.headers == {"Authorization": "Bearer s3cret"} and "s3cret" not in repr(docs)


def one(entry, name="a"):
    return json.dumps({"mcpServers": {name: entry}})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "line 1: not valid JSON"),
        ('{"mcpServers": {\n"a": {"command": "x"},\n}}', "comma"),
        ('{\n// mine\n"mcpServers": {}}', "line 2: not valid JSON: comments"),
        ('{"mcpServers": {"a": {"command": "C:\\Users"}}}', "backslash"),
        ('{"mcpServers": {"a": {"command": "x"}, "a": {"command": "y"}}}', "'a' is given twice"),
        ("```json\n{}\n```", "remove the ```"),
        (one({"command": "x", "disabled": "false"}), "without quotes"),
        ("[]", "mcpServers"),
        (one("npx"), "server 'a': expected an object"),
        (one({}), "server 'a': give either"),
        (one({"command": "x"}, "a.b"), "its name"),
        (one({"command": "x", "args": "-y s3cret"}), "server 'a': 'args'"),
        (one({"command": "x", "safe": "yes"}), "true or a list"),
        (one({"command": "x", "timeout": 30000}), "seconds"),
        (one({"command": "${OFFHAND_NOT_SET}"}), "OFFHAND_NOT_SET is not set"),
        (one({"url": "docs.example/s3cret"}), "http://"),
        (one({"url": "http://docs.example", "type": "sse"}), "SSE"),
        (one({"url": "http://docs.example", "headers": {"Key": "s3cret\n"}}), "header 'Key'"),
    ],
)
def test_a_mistake_is_one_line_with_no_secret(data, cause):
    with pytest.raises(ValueError, match=cause) as caught:
        parse_servers(data, "mcp.json")
    message = str(caught.value)
    assert message.startswith("mcp.json") and "\n" not in message and "s3cret" not in message


def test_what_cannot_be_checked_here_is_left_to_the_server_and_never_fetched(monkeypatch):
    with ModelServer() as host:
        visits = []
        monkeypatch.setattr(host, "verify_request", lambda *request: visits.append(request))
        properties = {"far": {"$ref": host.url}, "near": {"$ref": "#/$defs/n"}, "word": {"pattern": r"\p{L}"}}
        parameters = SchemaParameters({"properties": properties, "$defs": {"n": {"type": "integer"}}})
        assert parameters.validate({"far": 1, "word": "é"}) == {"far": 1, "word": "é"}
        with pytest.raises(ValueError, match="near: 'x' is not of type 'integer'"):
            parameters.validate({"far": 1, "near": "x"})
    assert not visits


def test_null_leaves_out_an_optional_argument_that_cannot_be_null():
    properties = {"a": {"type": "integer"}, "b": {"type": "integer"}, "c": {}}
    parameters = SchemaParameters({"properties": properties, "required": ["a"]})
    assert parameters.validate({"a": 1, "b": None, "c": None}) == {"a": 1, "c": None}
    with pytest.raises(ValueError, match="a: None"):
        parameters.validate({"a": None})


def test_a_broken_schema_costs_only_its_own_tool(caplog):
    listed = [
        types.Tool(name="bad", input_schema={"type": "object", "required": "x"}),
        types.Tool(name="good", input_schema={"type": "object"}),
    ]
    tools = make_tools(ServerConfig(name="s", command="x", safe=["god"]), listed, None)
    assert [(tool.name, tool.risk) for tool in tools] == [("s.good", "high")]
    assert "s.bad is left out" in caplog.text and "no tool god" in caplog.text
