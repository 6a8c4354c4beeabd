"""What the bot's owners do and are told: bans, figures and announcements."""
