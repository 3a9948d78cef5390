"""Tells which intent a sentence belongs to, and how likely that is to be right."""

from router.classifier.classifier import Classifier, Guess

__all__ = ["Classifier", "Guess"]
