import subprocess
import sys

CHECK = """
from pydantic import BaseModel
from bot.channels.telegram.importing import import_aiogram

before = vars(BaseModel)["model_rebuild"]
import_aiogram()
assert vars(BaseModel)["model_rebuild"] is before

from aiogram import types

models = [found for found in vars(types).values() if hasattr(found, "model_rebuild")]
unbuilt = [model for model in models if not model.__pydantic_complete__]
assert len(unbuilt) > 300 and types.Update not in unbuilt
for model in unbuilt:
    model.model_rebuild()
"""


def test_every_type_that_the_import_leaves_unbuilt_can_be_built_later():
    done = subprocess.run([sys.executable, "-c", CHECK], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
