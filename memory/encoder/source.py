"""Where a model's files come from: a folder, or a repository on the Hugging Face hub."""

import hashlib
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Protocol

from memory.encoder.base import Say, UnavailableError, one_line

HUB_TIMEOUT_SECONDS = 10
MARKERS = ("modules.json", "config.json")
WEIGHTS = (".safetensors", ".bin")
OTHER_FORMATS = {".onnx", ".onnx_data", ".h5", ".msgpack", ".ot", ".gguf", ".tflite", ".md", ".png", ".jpg"}
OTHER_FOLDERS = {"onnx", "openvino", "coreml"}


class Source(Protocol):
    @property
    def location(self) -> str:
        """The repository or the absolute path. Each has its own place in the cache."""

    @property
    def stamp(self) -> str:
        """Cheap to get, and different once the files have changed."""

    @property
    def name(self) -> str:
        """The vector space. It may be slow to work out."""

    @property
    def files(self) -> list[str]: ...

    def fetch(self, files: list[str]) -> Path:
        """A folder that holds at least these files."""


def find_source(model: str, say: Say) -> Source:
    path = Path(model).expanduser()
    if model and path.is_dir():
        return Folder(path.resolve())
    if not model or model.startswith((".", "~")) or path.is_absolute() or model.count("/") > 1:
        raise UnavailableError("there is no such folder")
    return Repository(model if "/" in model else f"sentence-transformers/{model}", say)


class Folder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.location = str(path)
        # Before the walk, which would take long in a wrong folder such as the home folder.
        _checked([file.name for file in path.iterdir()])
        found = (file.relative_to(path) for file in path.rglob("*") if file.is_file())
        self.files = sorted(f.as_posix() for f in found if not any(p.startswith(".") for p in f.parts))
        stats = [(file, (path / file).stat()) for file in self.files]
        sizes_and_times = [(file, stat.st_size, stat.st_mtime_ns) for file, stat in stats]
        self.stamp = hashlib.sha256(repr(sizes_and_times).encode()).hexdigest()

    @cached_property
    def name(self) -> str:
        """From the content alone, so that moving or copying the folder keeps stored vectors valid."""
        files = original_files(self.files)
        has_weights = any(file.endswith(WEIGHTS) for file in files)
        digest = hashlib.sha256()
        for file in files if has_weights else self.files:
            with (self._path / file).open("rb") as content:
                digest.update(hashlib.file_digest(content, "sha256").digest())
        return f"folder:{digest.hexdigest()[:16]}"

    def fetch(self, files: list[str]) -> Path:
        return self._path


class Repository:
    """It reaches for the network only when its files are asked for."""

    stamp = ""

    def __init__(self, name: str, say: Say) -> None:
        self.name = self.location = name
        self._say = say
        self._offline: Folder | None = None
        self._revision: str | None = None

    @cached_property
    def files(self) -> list[str]:
        from huggingface_hub import model_info, try_to_load_from_cache

        try:
            info = model_info(self.name, timeout=HUB_TIMEOUT_SECONDS)
        except Exception as error:
            # What the hub's client has downloaded before still serves.
            for marker in MARKERS:
                if isinstance(path := try_to_load_from_cache(self.name, marker), str):
                    self._offline = Folder(Path(path).parent)
                    return self._offline.files
            raise UnavailableError(f"asking the model hub failed: {one_line(error)}") from error
        self._revision = info.sha
        return _checked([sibling.rfilename for sibling in info.siblings or []])

    def fetch(self, files: list[str]) -> Path:
        if self._offline:
            return self._offline.fetch(files)
        paths = [self._download(file) for file in files]
        return paths[0].absolute().parents[files[0].count("/")]

    def _download(self, file: str) -> Path:
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        cached = try_to_load_from_cache(self.name, file, revision=self._revision)
        if isinstance(cached, str):
            return Path(cached)
        # The client's own progress bar shows only on a terminal.
        if file.endswith((*WEIGHTS, ".onnx")):
            self._say(f"Downloading {file} of {self.name} ...")
        try:
            return Path(hf_hub_download(self.name, file))
        except Exception as error:
            raise UnavailableError(f"downloading {file} failed: {one_line(error)}") from error


def _checked(files: list[str]) -> list[str]:
    if not set(MARKERS) & set(files):
        raise UnavailableError(f"it has neither {' nor '.join(MARKERS)}")
    return files


def original_files(files: list[str]) -> list[str]:
    """Leave out the same weights in other formats, which can come to gigabytes."""
    paths = [PurePosixPath(file) for file in files]
    with_safetensors = {path.parent for path in paths if path.suffix == ".safetensors"}
    return [
        str(path)
        for path in paths
        if path.suffix not in OTHER_FORMATS
        and path.parts[0] not in OTHER_FOLDERS
        and not path.parts[0].startswith(".")
        and not (path.suffix == ".bin" and path.parent in with_safetensors)
    ]
