"""A fitted classifier as bytes: plain arrays in a zip, whose checksums reveal damage."""

import io
import json

import numpy as np
from scipy.sparse import csc_array

from router.classifier.calibration import Calibration
from router.classifier.kernel import Kernel
from router.classifier.ridge import Ridge
from router.classifier.words import BUCKETS

VERSION = 5

Parts = tuple[list[str], Ridge, Calibration, str | None]


def pack(labels: list[str], ridge: Ridge, calibration: Calibration, warning: str | None) -> bytes:
    kernel, words, buffer = ridge.kernel, ridge.kernel.postings.tocsc(), io.BytesIO()
    head = {"version": VERSION, "labels": labels, "warning": warning, "sharpness": kernel.sharpness}
    np.savez(
        buffer,
        head=np.array(json.dumps(head).encode()),
        metric=kernel.metric,
        landmarks=kernel.landmarks,
        word_values=words.data,
        word_buckets=words.indices,
        word_ends=words.indptr,
        weights=ridge.weights,
        boosts=ridge.boosts,
        coefficients=calibration.coefficients,
        confidences=calibration.confidences,
        precisions=calibration.precisions,
        plenty=calibration.plenty,
    )
    return buffer.getvalue()


def unpack(data: bytes) -> Parts:
    try:
        saved = dict(np.load(io.BytesIO(data), allow_pickle=False))
        head = json.loads(saved["head"].item())
        if head["version"] != VERSION:
            raise ValueError(f"it has version {head['version']}, not {VERSION}")
        words = saved["word_values"], saved["word_buckets"], saved["word_ends"]
        postings = csc_array(words, shape=(BUCKETS, len(saved["landmarks"]))).tocsr()
        kernel = Kernel(saved["metric"], head["sharpness"], saved["landmarks"], postings)
        curve = saved["confidences"], saved["precisions"]
        calibration = Calibration(saved["coefficients"], *curve, float(saved["plenty"]))
        return head["labels"], Ridge(kernel, saved["weights"], saved["boosts"]), calibration, head["warning"]
    except Exception as error:  # a damaged zip raises errors of many unrelated kinds
        raise ValueError(f"the fitted classifier cannot be read: {error}") from error
