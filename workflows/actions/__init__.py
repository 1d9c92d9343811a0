"""What execution dispatches to: a file for each family of intents, found by being here."""

from importlib import import_module
from pkgutil import iter_modules

from workflows.actions.dispatch import perform

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

__all__ = ["perform"]
