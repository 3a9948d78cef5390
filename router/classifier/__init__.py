"""Tells which intent a sentence belongs to, and how likely that is to be right."""

from router.classifier.classifier import Classifier, Guess
from router.classifier.storage import VERSION

__all__ = ["VERSION", "Classifier", "Guess"]
