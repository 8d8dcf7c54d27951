"""A judge for playing Power Grid by email and on forums."""

from engine.moved import keep_importable
from pbem.moved import MOVED

keep_importable(MOVED)
