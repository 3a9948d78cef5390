import pytest

pytest.register_assert_rewrite("tests.e2e.scenes", "tests.e2e.stage")
