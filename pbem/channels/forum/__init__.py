"""Forums and chat webhooks as channels. `opening.open_forum` makes one from its settings."""
