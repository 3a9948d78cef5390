"""Prepare the default encoder, the fit and the places ahead of use. Fails unless int8 ONNX is ready."""

import os
import sys

from bot.config.settings import load_settings
from bot.skills.catalog import Catalog
from languages import enabled
from memory.encoder import DEFAULT_MODEL, load_encoder
from router import Router
from router.cache import fit_cached
from router.slots.local_names import places_for

if __name__ == "__main__":
    encoder = load_encoder(DEFAULT_MODEL)
    if encoder is None or encoder.backend != "onnx-int8":
        sys.exit(1)
    catalog = Catalog(load_settings({"OFFHAND_LANGUAGES": os.environ.get("OFFHAND_LANGUAGES", "all")}))
    fit_cached(Router(catalog.intents, catalog.background), encoder)
    for code in enabled():
        places_for(code)
