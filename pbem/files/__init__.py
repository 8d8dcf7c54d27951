"""The files that users bring and take: spreadsheets, TOML and component tables."""
