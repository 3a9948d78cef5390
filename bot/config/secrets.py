"""Tokens that are made at the first start and kept in the data folder."""

import base64
import logging
import os
import secrets
import tempfile
from pathlib import Path

from bot.config.environment import SetupError, read_text

log = logging.getLogger(__name__)


def kept_secret(data_dir: Path, name: str, prefix: str = "") -> str:
    """`name` is the setting's, without OFFHAND_ and in lower case. Only its file's path is ever logged."""
    path = data_dir / name
    if not path.exists():
        random = base64.b64encode(secrets.token_bytes(24)).decode() if prefix else secrets.token_urlsafe(32)
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Linked into place whole, so that two first starts agree on one secret.
            with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft:
                draft.write(prefix + random + "\n")
                draft.flush()
                os.fsync(draft.fileno())
                os.link(draft.name, path)
        except FileExistsError:
            pass
        except OSError as error:
            raise SetupError(f"OFFHAND_DATA_DIR: cannot write {path}: {error.strerror}") from None
    if not (secret := read_text(path).strip()):
        raise SetupError(f"{path} is empty; remove it, or set OFFHAND_{name.upper()}")
    log.info("OFFHAND_%s is not set; using the one in %s", name.upper(), path)
    return secret
