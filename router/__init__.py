"""Text in, decision out. Pure: no I/O, and the encoder is passed in."""
