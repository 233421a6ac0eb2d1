"""Text to mentions: normalisation, the lexicon, the student at run time, quantities."""
