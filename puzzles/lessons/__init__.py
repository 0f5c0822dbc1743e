"""The first lesson and the tips' exercises. Their whole state is in the address."""

from .first import FIRST_LESSON
from .step import Step, Try
from .tips import TIPS

__all__ = ["FIRST_LESSON", "TIPS", "Step", "Try"]
