"""All that is kept: the store, the queue, history, entries, the encoder and recall."""
