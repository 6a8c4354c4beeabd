"""Telegram: updates in, boards and replies out."""

import warnings

import released  # noqa: F401

# Where a call is made with `do_api_request`, a comment says why.
warnings.filterwarnings("ignore", r"Please use 'Bot\.")
# The sender takes `retry_after` in its old type and its new one.
warnings.filterwarnings("ignore", ".*attribute `retry_after`")
