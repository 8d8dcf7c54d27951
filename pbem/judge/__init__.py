"""The use cases. Each takes a `Desk`, and so runs in one transaction."""
