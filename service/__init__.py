"""What players can do, wherever they sit. Knows nothing of Telegram or browsers."""

import released  # noqa: F401
