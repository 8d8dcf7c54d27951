"""Channels bring messages in and take notices out."""
