"""The panel and the pages. They call the judge's use cases, and hold no rules."""
