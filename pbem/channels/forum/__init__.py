"""Forums and chat webhooks as channels. `kinds.open_forum` makes one from its settings."""
