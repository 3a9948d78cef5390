from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parent.parent
FOLDERS = ("bot", "examples", "router")


@pytest.mark.parametrize("folder", FOLDERS)
def test_shipped_yaml_reads_the_same_without_libyaml(folder):
    """PyYAML's pure loader is the stricter one: it refuses an unquoted "?" inside braces."""
    for path in (ROOT / folder).rglob("*.y*ml"):
        data = path.read_bytes()
        usual = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        assert yaml.load(data, yaml.BaseLoader) == yaml.load(data, usual), path
