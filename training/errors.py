"""The one error that the commands show to the user as a plain message."""


class TrainingError(ValueError):
    """Bad data, settings or folders. The message says what came in and how to put it right."""
