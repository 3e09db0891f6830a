"""The browser's fixtures, for what a browser has saved."""

from tests.web.conftest import browser, pages

__all__ = ["browser", "pages"]
