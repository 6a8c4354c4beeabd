"""What the messengers' Bot APIs have in common: the transport, keyboards and errors."""
