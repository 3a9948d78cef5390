import pytest


@pytest.fixture
def load(make_chat):
    """A bot with these skills, which goes by patterns."""

    def make(*skills, builtin="none", **settings):
        return make_chat(skills=",".join(map(str, skills)), builtin_skills=builtin, encoder=None, **settings)

    return make
