"""Corpora, taggers, distillation, evaluation and training jobs."""
