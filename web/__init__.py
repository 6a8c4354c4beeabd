"""The browser board and Mini App."""

import released  # noqa: F401
