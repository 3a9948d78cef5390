from pathlib import Path

import pytest

from tests.support.rig import rig

__all__ = ["rig"]


@pytest.fixture
def example(rig):
    """Starts the rig with one of the examples as its skill."""
    return lambda name, **settings: rig.start(
        skills=Path(__file__).parents[2] / "examples" / name, **settings
    )
