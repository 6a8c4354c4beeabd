"""Messages out: the queues, pacing, sending and editing."""
