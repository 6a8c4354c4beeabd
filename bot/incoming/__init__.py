"""Updates in: polling or the webhook, the stored inbox, and the way to a handler."""
