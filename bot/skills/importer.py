"""Importing a user's skill by its path."""

import hashlib
import importlib
import sys
import traceback
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from bot.config.environment import SetupError
from bot.skills.skill import Skill


def python_files(folder: Path) -> list[Path]:
    files = (path for path in sorted(folder.glob("*.py")) if path.name != "conftest.py")
    return [path for path in files if not path.name.startswith(("test_", "."))]


def import_skills(folder: Path, files: list[Path]) -> list[Skill]:
    """The folder becomes a package with a name of its own, so its `agent.py` or `bot.py` shadows nothing."""
    package = "offhand_skill_" + hashlib.sha256(str(folder.resolve()).encode()).hexdigest()[:12]
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]
    importlib.invalidate_caches()
    try:
        modules = [_import_package(package, folder, folder / "__init__.py" in files)]
        # With a skill.py, the other files are its own to import or to leave, as scripts or samples.
        entries = [path for path in files if path.name == "skill.py"] or files
        modules += [
            importlib.import_module(f"{package}.{path.stem}") for path in entries if path.stem != "__init__"
        ]
    except (Exception, SystemExit) as error:
        raise SetupError(_explain(error, folder)) from None
    found = (value for module in modules for value in vars(module).values() if isinstance(value, Skill))
    return list(dict.fromkeys(found))


def _import_package(name: str, folder: Path, has_init: bool) -> ModuleType:
    spec = spec_from_file_location(name, folder / "__init__.py") if has_init else None
    spec = spec or ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = [str(folder.resolve())]
    sys.modules[name] = module = module_from_spec(spec)
    if has_init and spec.loader:
        spec.loader.exec_module(module)
    return module


def _explain(error: BaseException, folder: Path) -> str:
    if isinstance(error, SyntaxError):
        return f"{error.filename}:{error.lineno}: {error.msg}"
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).resolve().is_relative_to(folder.resolve())]
    place = f"{own[-1].filename}:{own[-1].lineno}" if own else str(folder)
    if isinstance(error, ModuleNotFoundError) and (folder / f"{error.name}.py").exists():
        return f"{place}: import a file of the skill's own as `from . import {error.name}`"
    return f"{place}: {type(error).__name__}: {' '.join(str(error).split())}"
