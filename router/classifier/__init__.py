"""Tells which intent a sentence's vector belongs to, and how likely that is to be right."""

from router.classifier.classifier import VERSION, Classifier, Guess

__all__ = ["VERSION", "Classifier", "Guess"]
