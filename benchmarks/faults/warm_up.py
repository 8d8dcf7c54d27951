"""Imported by the process that each restart is forked from, so that starting is quick.

It loads the code, the templates and the words. It opens no database and no connection.
"""

import gc
import importlib

from sqlalchemy.orm import configure_mappers

from pbem.orders.language import read_message
from pbem.reports import letters
from pbem.reports.briefing import Reader

for module in (
    "pbem.commands.serve",
    "pbem.judge.post.letters",
    "apscheduler.schedulers.background",
):
    importlib.import_module(module)
configure_mappers()
read_message(["Hello", "auction 4 max 9"])
letters.help_letter(Reader())
gc.freeze()
