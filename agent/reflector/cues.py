"""The wordings in `cues.yaml`."""

import re
from pathlib import Path

import yaml

_CUES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))


def _pattern(cue: str | list[str]) -> re.Pattern[str]:
    either = cue if isinstance(cue, str) else "|".join(f"(?:{one})" for one in cue)
    return re.compile(either.replace("'", "['’]"), re.IGNORECASE)


CORRECTION = _pattern(_CUES["correction"])
PERSONAL = _pattern(_CUES["personal"])
LIKING = _pattern(_CUES["liking"])
NEGATION = _pattern(_CUES["negation"])
FILLER = _pattern(_CUES["filler"])
SINGLE = [_pattern(cue) for cue in _CUES["single"].values()]
