"""Text to mentions: normalisation, the lexicon, the student at run time, quantities."""

import os

# onnxruntime reports its use to its maker unless this is set before it loads.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
