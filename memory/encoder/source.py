"""Where a model's files come from: a folder, or a repository on the Hugging Face hub."""

import hashlib
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Protocol

from memory.encoder.base import EncoderError, Say, one_line

HUB_TIMEOUT_SECONDS = 10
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

    def fetch(self, file: str) -> Path: ...

    def folder(self) -> Path:
        """A folder with all that sentence-transformers needs."""


def find_source(model: str, say: Say) -> Source:
    path = Path(model).expanduser()
    if model and path.is_dir():
        return Folder(path.resolve())
    if not model or model.startswith((".", "~")) or path.is_absolute() or model.count("/") > 1:
        raise EncoderError("there is no such folder")
    return Repository(model if "/" in model else f"sentence-transformers/{model}", say)


class Folder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.location = str(path)
        found = (file.relative_to(path) for file in path.rglob("*") if file.is_file())
        self.files = sorted(f.as_posix() for f in found if not any(p.startswith(".") for p in f.parts))
        if not {"modules.json", "config.json"} & set(self.files):
            raise EncoderError("the folder has neither modules.json nor config.json")
        stats = [(file, (path / file).stat()) for file in self.files]
        sizes_and_times = [(file, stat.st_size, stat.st_mtime_ns) for file, stat in stats]
        self.stamp = hashlib.sha256(repr(sizes_and_times).encode()).hexdigest()

    @cached_property
    def name(self) -> str:
        """From the content alone, so that moving or copying the folder keeps stored vectors valid."""
        files = original_files(self.files)
        has_weights = any(file.endswith((".safetensors", ".bin")) for file in files)
        digest = hashlib.sha256()
        for file in files if has_weights else self.files:
            with self.fetch(file).open("rb") as content:
                digest.update(hashlib.file_digest(content, "sha256").digest())
        return f"folder:{digest.hexdigest()[:16]}"

    def fetch(self, file: str) -> Path:
        return self._path / file

    def folder(self) -> Path:
        return self._path


class Repository:
    """It reaches for the network only when its files are asked for."""

    stamp = ""

    def __init__(self, name: str, say: Say) -> None:
        self.name = self.location = name
        self._say = say
        self._snapshot: Path | None = None
        self._revision: str | None = None

    @cached_property
    def files(self) -> list[str]:
        from huggingface_hub import model_info, try_to_load_from_cache

        try:
            info = model_info(self.name, timeout=HUB_TIMEOUT_SECONDS)
        except Exception as error:
            # Offline, what the hub's client has downloaded before still serves.
            config = try_to_load_from_cache(self.name, "config.json") if "/" in self.name else None
            if not isinstance(config, str):
                raise EncoderError(f"the model hub did not give it: {one_line(error)}") from error
            self._snapshot = Path(config).parent
            return Folder(self._snapshot).files
        self._revision = info.sha
        return [sibling.rfilename for sibling in info.siblings or []]

    def fetch(self, file: str) -> Path:
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        if self._snapshot:
            return self._snapshot / file
        cached = try_to_load_from_cache(self.name, file, revision=self._revision)
        if isinstance(cached, str):
            return Path(cached)
        if file.endswith((".safetensors", ".bin", ".onnx")):
            self._say(f"Downloading {file} of {self.name} ...")
        try:
            return Path(hf_hub_download(self.name, file))
        except Exception as error:
            raise EncoderError(f"{file} could not be downloaded: {one_line(error)}") from error

    def folder(self) -> Path:
        paths = {file: self.fetch(file) for file in original_files(self.files)}
        for file in ("modules.json", "config.json"):
            if file in paths:
                return paths[file].parent
        raise EncoderError("the repository has neither modules.json nor config.json")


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
