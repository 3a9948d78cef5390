import io
import shutil

import numpy as np
import pytest

from languages import Language, language
from router.learned import storage
from router.slots.gazetteer import tables_key
from router.slots.packed import Packed, cached_tables

WORDS = {"": 1, "two\n\nlines": 2, "北京": 3, **{f"word {number}": number for number in range(50)}}


def test_tables_are_built_once_and_again_when_their_file_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    built = []

    def read():
        tables = cached_tables("key", lambda: built.append(1) or {"none": {}, "words": WORDS})
        words = Packed(tables["words"], int)
        assert dict(words) == words.unpacked() == WORDS and not Packed(tables["none"], int)
        assert "other" not in words and "half an emoji \ud83d" not in words
        return len(built)

    assert (read(), read()) == (1, 1)
    file = tmp_path / "offhand/tables/key"
    file.write_bytes(file.read_bytes()[:-9])
    assert (read(), read()) == (2, 2)


def test_a_change_to_a_pack_makes_new_tables_of_places(tmp_path):
    copy = Language(shutil.copytree(language("en").folder, tmp_path / "en"))
    assert tables_key([copy]) == tables_key([language("en")])
    with (copy.folder / "slots/places.yaml").open("a") as places:
        places.write("\n")
    assert tables_key([copy]) != tables_key([language("en")])


def test_a_fit_is_used_where_it_lies_and_checked():
    grid = np.arange(12, dtype=np.float32).reshape(3, 4)
    arrays = {"odd": np.ones(3, np.int8), "grid": grid, "turned": grid.T, "empty": np.zeros((0, 4))}
    data = storage.pack(arrays)
    found = storage.unpack(data)
    assert np.shares_memory(found["grid"], np.frombuffer(data, np.uint8))

    # Earlier versions wrote the arrays unaligned.
    np.savez(earlier := io.BytesIO(), **np.load(io.BytesIO(data)))
    for read in (found, storage.unpack(earlier.getvalue())):
        assert all(np.array_equal(read[name], arrays[name]) and read[name].flags.aligned for name in arrays)
    with pytest.raises(ValueError, match="damaged"):
        storage.unpack(data.replace(grid.tobytes(), (grid + 1).tobytes()))
