"""Why a request is refused, whichever way it came in. Each message is fit to show its sender."""


class Refusal(Exception):
    status = 400  # As HTTP says it.


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class AlreadyDone(Refusal):
    status = 409


class TooLarge(Refusal):
    status = 413


class Invalid(Refusal):
    status = 422


class TooMany(Refusal):
    status = 429

    def __init__(self, message: str, retry_after: float) -> None:
        super().__init__(message)
        self.retry_after = retry_after
