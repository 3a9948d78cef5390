"""Model-written texts on which a prepared model must agree with its original."""

from pathlib import Path

import yaml

*_SHORT, _REPEATED = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
# The last is longer than most models read, so that cutting is compared too.
PROBES: list[str] = [*_SHORT, _REPEATED * 40]
