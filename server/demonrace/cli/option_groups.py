"""Shows a command's options in groups, each named by its `rich_help_panel`, in the help and in the manual."""

from enum import Enum
from typing import Any, NamedTuple

from typer.core import TyperCommand, TyperOption


class OptionRow(NamedTuple):
    flag: str
    value: str
    default: str
    meaning: str


class GroupedCommand(TyperCommand):
    """Typer groups options only when Rich draws the help, and the command's help is plain text."""

    def option_groups(self) -> dict[str, list[OptionRow]]:
        """The groups, in the order in which their first options are declared."""
        groups: dict[str, list[OptionRow]] = {}
        for option in self.params:
            if isinstance(option, TyperOption):
                groups.setdefault(option.rich_help_panel or "Main options", []).append(_row(option))
        return groups

    def format_options(self, ctx: Any, formatter: Any) -> None:
        for title, rows in self.option_groups().items():
            with formatter.section(title):
                formatter.write_dl([(f"{row.flag} {row.value}".strip(), _described(row)) for row in rows])


def _described(row: OptionRow) -> str:
    return f"{row.meaning} [default: {row.default}]" if row.default else row.meaning


def _row(option: TyperOption) -> OptionRow:
    meaning = option.help or ""
    if option.is_flag:
        # Only the form that changes something is worth showing.
        return OptionRow((option.secondary_opts if option.default else option.opts)[0], "", "", meaning)
    default = option.show_default if isinstance(option.show_default, str) else option.default
    shown = default.value if isinstance(default, Enum) else default
    return OptionRow(option.opts[0], option.metavar or "", "" if shown is None else str(shown), meaning)
