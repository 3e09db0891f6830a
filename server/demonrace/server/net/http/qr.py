"""The QR code of an invitation. The page supplies the link: only it knows the address that people use."""

import io
import re
from http import HTTPStatus

import segno
from websockets.http11 import Response

from .responses import respond, text

_MAX_LENGTH = 200


def qr_response(link: str) -> Response:
    if len(link) > _MAX_LENGTH or not re.fullmatch(r"https?://[!-~]+/r/[\w-]+", link, re.ASCII):
        return text(
            HTTPStatus.BAD_REQUEST, f"`link` must be an invitation link of up to {_MAX_LENGTH} characters."
        )
    image = io.BytesIO()
    # Trying all eight masks would hold up the event loop several times as long.
    segno.make_qr(link, mask=2).save(image, kind="svg", light="white", omitsize=True, xmldecl=False)
    return respond(
        HTTPStatus.OK, "image/svg+xml", image.getvalue(), {"Cache-Control": "private, max-age=86400"}
    )
