"""The browser client's files, read and compressed once."""

import gzip
import hashlib
import html
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from importlib.resources import files

from websockets.http11 import Request, Response

from demonrace.protocol import links

from .headers import accepts_gzip, plain_hosts, public_root
from .link_previews import LinkPreview
from .responses import ANY_ORIGIN, page_policy, respond

_TYPES = {
    "css": "text/css; charset=utf-8",
    "ftl": "text/plain; charset=utf-8",
    "html": "text/html; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": "application/json",
    "png": "image/png",
    "svg": "image/svg+xml; charset=utf-8",
    "webmanifest": "application/manifest+json",
}
PAGE_COOKIE = "demonrace=page"
_PLAIN = LinkPreview("Race me at solitaire", "Same deal, first to clear it wins. No account needed.")
_FOR_GOOD = "public, max-age=31536000, immutable"


class _File:
    def __init__(self, name: str, body: bytes, caching: str = "no-cache") -> None:
        self._type = _TYPES[name.rpartition(".")[2]]
        self._body = body
        self._zipped = gzip.compress(body, mtime=0)
        self._tag = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"'
        self._headers = {"Cache-Control": caching, "ETag": self._tag, "Vary": "Accept-Encoding"}

    def respond(self, request: Request, extra: Mapping[str, str] = {}) -> Response:
        headers = {**self._headers, **extra}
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
        web = files("demonrace.web")
        built = {file.name: file.read_bytes() for file in (web / "static" / "built").iterdir()}
        self._page, self._overlay = built.pop("index.html").decode(), built.pop("overlay.html").decode()
        self._sdk = _File("sdk.js", (web / "sdk.js").read_bytes())
        self._files = {"/static/built/version.json": _File("version.json", built.pop("version.json"))}
        # The rest of the build is named by its content, so a browser never has to ask for it again.
        self._files |= {f"/static/built/{name}": _File(name, body, _FOR_GOOD) for name, body in built.items()}
        for file in (web / "static").iterdir():
            if file.name.rpartition(".")[2] in _TYPES:
                self._files[f"/static/{file.name}"] = _File(file.name, file.read_bytes(), "max-age=86400")

    def respond(self, path: str, request: Request, preview: LinkPreview | None = None) -> Response | None:
        if links.is_page(path):
            tags = _preview_tags(preview, public_root(request.headers))
            return _page(_seen_from(path, self._page).replace("<!-- preview -->", tags), request)
        if links.is_overlay(path):
            # It has no controls, so it is the one page that another site may frame.
            return _page(_seen_from(path, self._overlay), request, self._frame_origins)
        if path == "/sdk.js":
            return self._sdk.respond(request, ANY_ORIGIN)
        return self._files[path].respond(request) if path in self._files else None


def _seen_from(path: str, page: str) -> str:
    return page.replace('"./', '"' + ("../" * (path.count("/") - 1) or "./"))


def _page(text: str, request: Request, frame_origins: Sequence[str] = ()) -> Response:
    headers = {
        "Set-Cookie": f"{PAGE_COOKIE}; Path=/; HttpOnly; SameSite=Strict",
        "Content-Security-Policy": page_policy(plain_hosts(request.headers), frame_origins),
    }
    return _File("page.html", text.encode()).respond(request, headers)


def _preview_tags(preview: LinkPreview | None, root: str) -> str:
    title, description = map(html.escape, preview or _PLAIN)
    return (
        f"<title>{f'{title} · ' if preview else ''}Demonrace</title>"
        f'<meta property="og:title" content="{title}">'
        f'<meta property="og:description" content="{description}">'
        f'<meta property="og:image" content="{html.escape(root)}/static/icon-512.png">'
    )
