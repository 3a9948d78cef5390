"""Download and convert the default encoder ahead of its first use. Fails unless int8 ONNX is ready."""

import sys

from memory.encoder import DEFAULT_MODEL, load_encoder

if __name__ == "__main__":
    encoder = load_encoder(DEFAULT_MODEL)
    sys.exit(0 if encoder and encoder.backend == "onnx-int8" else 1)
