"""The browser client's files, read and compressed once."""

import gzip
import hashlib
import html
import json
import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from http import HTTPStatus
from importlib.resources import files
from importlib.resources.abc import Traversable

from websockets.http11 import Request, Response

from demonrace.protocol import links

from .headers import accepts_gzip, hosts
from .link_previews import LinkPreview
from .responses import ANY_ORIGIN, page_policy, respond

_TYPES = {
    "css": "text/css; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "png": "image/png",
    "svg": "image/svg+xml; charset=utf-8",
    "webmanifest": "application/manifest+json",
}
_STATIC_IMPORT = re.compile(r'^(?:import|export) (?:[^;"]* from )?"(\.[^"]+)";', re.MULTILINE)
_DYNAMIC_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
PAGE_COOKIE = "demonrace=page"
_PLAIN = LinkPreview("Race me at solitaire", "Same deal, first to clear it wins. No account needed.")


class _File:
    def __init__(self, suffix: str, body: bytes) -> None:
        self._type = _TYPES[suffix]
        self._body = body
        self._zipped = gzip.compress(body, mtime=0)
        self._tag = f'W/"{_digest(body)}"'

    def respond(self, request: Request, extra: Mapping[str, str] = {}) -> Response:
        # A browser asks each time whether its copy is current, so it never keeps a file past an upgrade.
        headers = {"Cache-Control": "no-cache", "ETag": self._tag, "Vary": "Accept-Encoding", **extra}
        if any(self._tag in tags for tags in request.headers.get_all("If-None-Match")):
            response = respond(HTTPStatus.NOT_MODIFIED, self._type, b"", headers)
            del response.headers["Content-Length"]
            return response
        if accepts_gzip(request.headers):
            return respond(HTTPStatus.OK, self._type, self._zipped, {**headers, "Content-Encoding": "gzip"})
        return respond(HTTPStatus.OK, self._type, self._body, headers)


class StaticFiles:
    """The page names its files by relative paths, so it works under any prefix that a proxy gives it."""

    def __init__(self, frame_origins: Sequence[str]) -> None:
        self._frame_origins = frame_origins
        sources = dict(_read(files("demonrace.web"), ""))
        version = _digest(b"".join(sources.values()))
        page, overlay = sources.pop("index.html").decode(), sources.pop("overlay.html").decode()
        # Without these lists a browser finds the modules one round trip at a time.
        first = _needed_by("app/main.js", sources)
        later = {
            entry: [path for path in _needed_by(entry, sources) if path not in first]
            for module in sources
            if _suffix(module) == "js"
            for entry in _imports(module, _DYNAMIC_IMPORT, sources)
        }
        sources["version.json"] = json.dumps(version).encode()
        self._files = {f"/static/{path}": _File(_suffix(path), body) for path, body in sources.items()}
        preloads = "".join(f'<link rel="modulepreload" href="./static/{path}">' for path in first)
        build = json.dumps({"version": version, "imports": later})
        page = page.replace(
            "<!-- modules -->", f'{preloads}<script id="build" type="application/json">{build}</script>'
        )
        self._templates = _by_depth(page)
        self._plain_pages = [_page(template, None) for template in self._templates]
        self._overlays = [_File("html", text.encode()) for text in _by_depth(overlay)]

    def respond(self, path: str, request: Request, preview: LinkPreview | None = None) -> Response | None:
        depth = path.count("/") - 1
        if links.is_page(path):
            page = _page(self._templates[depth], preview) if preview else self._plain_pages[depth]
            return page.respond(request, _page_headers(request))
        if links.is_overlay(path):
            # It has no controls, so it is the one page that another site may frame.
            return self._overlays[depth].respond(request, _page_headers(request, self._frame_origins))
        if path == "/sdk.js":
            return self._files["/static/sdk.js"].respond(request, ANY_ORIGIN)
        return self._files[path].respond(request) if path in self._files else None


def _by_depth(page: str) -> list[str]:
    return [page.replace('"./', f'"{root}') for root in ("./", "../", "../../", "../../../")]


def _page_headers(request: Request, frame_origins: Sequence[str] = ()) -> dict[str, str]:
    return {
        "Set-Cookie": f"{PAGE_COOKIE}; Path=/; HttpOnly; SameSite=Strict",
        "Content-Security-Policy": page_policy(hosts(request.headers), frame_origins),
    }


def _page(template: str, preview: LinkPreview | None) -> _File:
    title, description = map(html.escape, preview or _PLAIN)
    tags = (
        f"<title>{f'{title} · ' if preview else ''}Demonrace</title>"
        f'<meta property="og:title" content="{title}">'
        f'<meta property="og:description" content="{description}">'
    )
    return _File("html", template.replace("<!-- preview -->", tags).encode())


def _read(folder: Traversable, prefix: str) -> Iterator[tuple[str, bytes]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _read(entry, f"{prefix}{entry.name}/")
        elif _suffix(entry.name) in _TYPES:
            yield prefix + entry.name, entry.read_bytes()


def _needed_by(entry: str, sources: Mapping[str, bytes]) -> list[str]:
    """The module and all that must load before it runs."""
    needed = [entry]
    for module in needed:
        needed.extend(path for path in _imports(module, _STATIC_IMPORT, sources) if path not in needed)
    return needed


def _imports(module: str, form: re.Pattern[str], sources: Mapping[str, bytes]) -> Iterator[str]:
    for relative in form.findall(sources[module].decode()):
        path = posixpath.normpath(posixpath.join(posixpath.dirname(module), relative))
        if path in sources:
            yield path


def _digest(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()[:16]


def _suffix(path: str) -> str:
    return path.rpartition(".")[2]
