"""The fixtures of the command's tests and the browser's, which sparring needs too."""

from tests.cli.conftest import demonrace
from tests.web.conftest import browser, pages

__all__ = ["browser", "demonrace", "pages"]
