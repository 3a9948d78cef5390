"""Finding the entries that bear on a message: exact, by vectors, keywords, neighbouring turns and dates."""
