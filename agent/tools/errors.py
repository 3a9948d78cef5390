"""How a tool says that it failed."""


class ToolError(Exception):
    """A failure that the model, or with no model the user, can act on. Its message is shown to them.

    The codes `missing_information` and `changed_state` steer the agent to ask the user or to look again.
    Any other exception is logged, and its text is kept from both.
    """

    def __init__(
        self, message: str, *, code: str = "failed", retryable: bool = False, suggestion: str | None = None
    ) -> None:
        super().__init__(message)
        self.message = message
        self.code = code
        self.retryable = retryable
        self.suggestion = suggestion
