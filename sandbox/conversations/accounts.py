"""Who a person is. What a person can do is in `people`."""

from sandbox.content.entities import User


class Account:
    def __init__(self, user: User) -> None:
        self.user = user
        self.id = user.id
        self.name = user.first_name
        self.username = user.username
        self.language = user.language_code
