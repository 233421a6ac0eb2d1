"""Corpora, taggers, distillation, evaluation and training jobs."""

import ner  # noqa: F401  (it turns onnxruntime's telemetry off before anything here loads it)
