import os
import subprocess
import sys
from pathlib import Path

SCRIPTS = Path(__file__).parents[2] / "scripts"
# With what the image leaves out made impossible to import.
SERVE = """
import sys
from importlib.metadata import packages_distributions
from packaging.utils import canonicalize_name
from remove_torch import only_for_preparing

removed = only_for_preparing()
assert {"torch", "transformers", "sympy"} < removed, removed
for module, owners in packages_distributions().items():
    if set(map(canonicalize_name, owners)) <= removed:
        sys.modules[module] = None
assert sys.modules["torch"] is None

import bot.app.server, bot.cli.main
from offhand import Router

router = Router.load("intents.csv", precision=0.5)
assert router.decide("what does delivery cost").best == "shipping"

from offhand.testing import Bot, say

with Bot() as bot:
    assert bot.send("tell me about whales", model=[say("They sing.")]).text == "They sing."
"""
INTENTS = """text,intent
how much is shipping,shipping
is postage free,shipping
what are your delivery charges,shipping
I forgot my password,login
I cannot sign in,login
my account is locked,login
"""


def test_a_prepared_encoder_fits_and_serves_without_what_the_image_leaves_out(encoder, tmp_path):
    (tmp_path / "intents.csv").write_text(INTENTS)
    environment = os.environ | {"PYTHONPATH": str(SCRIPTS)}
    done = subprocess.run(
        [sys.executable, "-c", SERVE], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
