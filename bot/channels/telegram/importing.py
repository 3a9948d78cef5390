"""Importing aiogram in a quarter of the time.

It builds a validator for each of its 400 types as it is imported. Here pydantic is left to build those
that come to be used.
"""

import sys
from typing import Any

from pydantic import BaseModel

# Inner ones first, so that the others reuse their schemas. The first update then waits for none.
_USED_AT_ONCE = ("User", "Chat", "Message", "CallbackQuery", "Update")


def import_aiogram() -> None:
    if "aiogram" in sys.modules:
        return
    put_off: dict[type[BaseModel], dict[str, Any]] = {}
    rebuild = vars(BaseModel)["model_rebuild"]

    def note(model: type[BaseModel], /, **options: Any) -> Any:
        if model.__module__.startswith("aiogram.types.") and "_types_namespace" in options:
            put_off[model] = options["_types_namespace"]
            return None
        return rebuild.__func__(model, **options)

    BaseModel.model_rebuild = classmethod(note)  # type: ignore[method-assign, assignment]
    try:
        import aiogram.types
    finally:
        BaseModel.model_rebuild = rebuild  # type: ignore[method-assign]
    # pydantic looks for a forward reference in the module of the type that makes it.
    for model, names in put_off.items():
        known = vars(sys.modules[model.__module__])
        known.update(names | known)
    for name in _USED_AT_ONCE:
        getattr(aiogram.types, name).model_rebuild()
