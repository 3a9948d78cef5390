"""All that a fit learns."""

from dataclasses import dataclass
from typing import Self

from router.classifier import Classifier
from router.classifier.calibration import Calibration, Curve
from router.classifier.kernel import Kernel
from router.classifier.ridge import Ridge
from router.learned import storage
from router.learned.call_reader import CallReader
from router.learned.confidence import Confidence
from router.learned.vocabulary import Vocabulary
from router.tagger.crf import Crf
from router.tagger.tagger import Tagger

READER_CLASSES = (CallReader, Crf, Tagger, Vocabulary)
_PARTS = (Classifier, Ridge, Kernel, Calibration, Confidence, Curve, *READER_CLASSES)


@dataclass(frozen=True)
class Model:
    """The classifier names a tool, the tool's reader finds the call, and the confidence judges both."""

    classifier: Classifier
    readers: dict[str, CallReader]  # By tool. A plain intent has none.
    confidences: dict[str, Confidence]  # By the classifier's group.

    def confidence(self, tool: str) -> Confidence:
        return self.confidences[self.classifier.groups[self.classifier.labels.index(tool)]]

    def curve(self, whole_calls: bool = True) -> Curve:
        """That of the operator's own intents if they have enough examples, or else the shipped ones'."""
        groups = self.confidences if whole_calls else self.classifier.calibrations
        return min((groups[name].curve for name in groups), key=lambda curve: bool(curve.warning))

    @staticmethod
    def to_bytes(model: "Model | None") -> bytes:
        return storage.pack(model)

    @classmethod
    def from_bytes(cls, fitted: bytes) -> Self | None:
        """None if there were no examples. Raises ValueError if `fitted` is damaged."""
        model: Self | None = storage.unpack(fitted, cls, *_PARTS)
        return model
