import asyncio
import threading

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

from memory.encoder import DEFAULT_MODEL, Embedder
from memory.encoder.tokenizer import LeanTokenizer, load_tokenizer, save_tokenizer


def test_the_default_model_knows_meaning_across_languages(encoder):
    assert (encoder.name, encoder.backend, encoder.dimension) == (DEFAULT_MODEL, "onnx-int8", 384)
    english, chinese, other = encoder.encode(["will it rain tomorrow", "明天会下雨吗", "pay my gas bill"])
    assert english @ chinese > 0.85 and english @ other < 0.3


def test_any_text_gives_a_unit_row_whatever_its_company(encoder):
    texts = ["", " ", "\x00", "half an emoji \ud83d", "word " * 200_000, "字" * 200_000, "hello"]
    vectors = encoder.encode(texts)
    assert vectors.dtype == np.float32
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    assert np.allclose(vectors[-1], encoder.encode(["hello"])[0], atol=1e-6)
    assert encoder.encode([]).shape == (0, 384)


def test_the_lean_tokenizer_agrees_with_the_library(tmp_path):
    pieces = ["▁", "a", "b", "ab", "▁a", "▁ab", "bab", "aa", "cd", "d", "中", "中文", "a\x00", "▁abab"]
    scored = [(piece, -1.0 - number % 4) for number, piece in enumerate(pieces)]
    library = Tokenizer(models.Unigram([("<s>", 0.0), ("</s>", 0.0), ("<unk>", 0.0), *scored], 2))
    library.normalizer = normalizers.NFKC()
    library.pre_tokenizer = pre_tokenizers.Metaspace()
    library.post_processor = processors.TemplateProcessing("<s> $A </s>", None, [("<s>", 0), ("</s>", 1)])
    save_tokenizer(library, 20, tmp_path)
    lean = load_tokenizer(tmp_path)
    assert isinstance(lean, LeanTokenizer)

    @settings(derandomize=True, max_examples=300, deadline=None, database=None)
    @given(st.text("ab cdａ中文🫠\x00", max_size=40))
    def agrees(text):
        assert lean(text)[0] == library.encode(text).ids

    agrees()


class Watched:
    """The real encoder, with a record of its calls and a gate before bulk work."""

    def __init__(self, encoder):
        self.inner, self.name, self.dimension = encoder, encoder.name, encoder.dimension
        self.calls = []
        self.gate = threading.Event()

    def encode(self, texts):
        self.calls.append(threading.current_thread())
        assert len(texts) == 1 or self.gate.wait(60)
        return self.inner.encode(texts)

    def encoding(self, text):
        self.calls.append(threading.current_thread())
        return self.inner.encoding(text)


@pytest.fixture
def watched(encoder):
    embedder = Embedder(Watched(encoder))
    yield embedder
    embedder.encoder.gate.set()
    embedder.close()


async def test_a_text_is_embedded_once_and_off_the_loop(watched, encoder):
    cancelled, kept = (asyncio.create_task(watched.embed("hello")) for _ in range(2))
    await asyncio.sleep(0)
    cancelled.cancel()
    assert np.array_equal(await kept, encoder.encode(["hello"])[0])
    assert not (await watched.embed("hello")).flags.writeable
    (thread,) = watched.encoder.calls
    assert thread is not threading.current_thread()


async def test_a_message_does_not_wait_for_bulk_work(watched, encoder):
    texts = [f"{'long ' * (number % 3)}note {number}" for number in range(70)]
    bulk = asyncio.create_task(watched.embed_many(texts))
    await asyncio.sleep(0)
    assert (await watched.embed("hello")).shape == (384,)
    assert not bulk.done()
    watched.encoder.gate.set()
    assert np.allclose(await bulk, encoder.encode(texts), atol=1e-6)


async def test_without_an_encoder_there_are_no_vectors():
    embedder = Embedder(None)
    assert (embedder.name, await embedder.embed("hi"), await embedder.embed_many(["hi"])) == (None,) * 3
    embedder.close()


@pytest.mark.parametrize(
    "text", ["unplug the  dehumidifier at 5pm", "明天八点提醒我 call Sam", "ｆｕｌｌ width"]
)
def test_one_pass_gives_three_layers_and_each_tokens_place(encoder, text):
    encoding = encoder.encoding(text)
    assert np.array_equal(encoding.vector, encoder.encode([text])[0])
    assert encoding.tokens.shape == (len(encoding.spans), 3, 384)
    assert "".join(text[start:end] for start, end in encoding.spans).replace(" ", "") == text.replace(" ", "")
