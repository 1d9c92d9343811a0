"""What every response tells the browser, and how a file is handed over."""

import re
from urllib.parse import quote

from fastapi import Response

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


def download(name: str, content: bytes) -> Response:
    """Never with the type that the sender claimed: a browser could run that as this site's."""
    name = re.sub(r"[^\w .,()+-]", "_", name).strip(". ") or "file"
    plain = re.sub(r"[^ -~]", "_", name)
    disposition = f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name)}"
    return Response(content, media_type=DOWNLOAD_TYPE, headers={"Content-Disposition": disposition})
