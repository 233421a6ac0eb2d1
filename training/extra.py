"""The modules that the train extra installs."""

TRAIN_EXTRA = ("torch", "torchcrf", "transformers", "accelerate", "safetensors", "onnx")
