"""Uninstall all that only preparing an encoder needs. It is for the image, whose encoder is prepared."""

import subprocess
import sys
from importlib.metadata import requires

from write_pins import applicable, installed_versions

FOR_PREPARING = {"onnx", "safetensors", "sentence-transformers", "torch"}


def only_for_preparing() -> set[str]:
    declared = applicable(requires("offhand") or [], set())
    serving = installed_versions([one for one in declared if one.name not in FOR_PREPARING])
    return installed_versions(declared).keys() - serving.keys()


if __name__ == "__main__":
    subprocess.run([sys.executable, "-m", "pip", "uninstall", "--yes", *only_for_preparing()], check=True)
