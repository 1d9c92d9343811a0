"""What every response tells the browser, and how a file is handed over."""

import re
from urllib.parse import quote

from fastapi import Response, UploadFile

from workflows.state.message import Attachment

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data:",  # a reply's chart
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors https://web.telegram.org",
    "require-trusted-types-for 'script'",  # so that no string can become markup
)
SECURITY_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
DOWNLOAD_TYPE = "application/octet-stream"
# What a file system refuses, and the marks of direction that could disguise an extension.
_UNFIT_FOR_A_NAME = re.compile(r'[\x00-\x1f\x7f-\x9f"*/:<>?\\|\u202a-\u202e\u2066-\u2069]')


def download(name: str, content: bytes) -> Response:
    """Never with the type that the sender claimed: a browser could run that as this site's."""
    name = _UNFIT_FOR_A_NAME.sub("_", name).strip(". ") or "file"
    plain = re.sub(r"[^ -~]|[%;]", "_", name)
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
    return Response(content, media_type=DOWNLOAD_TYPE, headers={"Content-Disposition": disposition})


async def uploaded(file: UploadFile) -> Attachment:
    """A browser escapes a name's quotation marks and line breaks, and nothing else."""
    name = re.sub("%0[AD]", " ", file.filename or "").replace("%22", '"')
    return Attachment(name, await file.read(), file.content_type or "")
