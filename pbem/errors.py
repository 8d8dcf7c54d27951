"""The error that an operator or moderator can mend."""


class UserError(Exception):
    """Its message names the cause, and is shown as it is: without a traceback."""
