"""The farmers' chat: a Gradio page whose conversation is held by the browser."""
