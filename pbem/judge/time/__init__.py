"""Deadlines and what moves them: extensions, absences and outages."""
