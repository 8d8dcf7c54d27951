"""The styles in which a bot can hold a seat. Apart from the bots, which most games never load."""

STYLES = ("careful", "brisk")
USUAL_STYLE = STYLES[0]
