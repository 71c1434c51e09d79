"""What layout raises when something cannot be set legibly. The planner finds the way out."""


class Misfit(Exception):
    """`cause` is a sentence for the publisher, and `setting` the path of the setting at fault.

    `without` holds changes that would do away with the part that does not fit.
    """

    def __init__(
        self, cause: str, setting: str = "print.trim", without: dict[str, object] | None = None
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.setting = setting
        self.without = without or {}
