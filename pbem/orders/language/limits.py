"""Limits on a message, far above real use. They also keep the parser's time linear."""

MAX_LINES = 2000
MAX_ORDERS = 100
MAX_ORDER_LENGTH = 500
MAX_TALK_LENGTH = 2000
MAX_ITEMS = 30
MAX_NUMBER = 9999
MAX_ERRORS = 10
