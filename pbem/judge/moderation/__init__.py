"""What a moderator does to a game. Each action is checked, logged and told to the players."""
