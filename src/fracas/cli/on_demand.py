"""Commands that are imported when they are run, so that `fracas odds` does not pay for `fracas fight`."""

from collections import UserDict
from importlib import import_module

import click

from fracas.cli.completion import teach_to_complete


class CommandsOnDemand(UserDict[str, click.Command]):
    """For a group. It is given the module in `cli/` that has each command."""

    def __init__(self, **modules: str) -> None:
        super().__init__({name: click.Command(name) for name in modules})
        self._waiting = modules

    def __getitem__(self, name: str) -> click.Command:
        if name in self._waiting:
            found = vars(import_module(f"fracas.cli.{self._waiting.pop(name)}")).values()
            self[name] = next(each for each in found if isinstance(each, click.Command) and each.name == name)
            teach_to_complete(self.data[name])
        return self.data[name]
