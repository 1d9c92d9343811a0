"""A caption on one of several files that were sent together covers the others too."""

from dataclasses import replace
from decimal import Decimal

from lib.language.captions import caption_in
from lib.language.parsing import is_amount
from lib.pdf_text import is_pdf
from workflows.state.scene import Scene


def with_album_caption(scene: Scene) -> Scene:
    """An amount stays with the receipt that it was written under, or it would count for each."""
    message, file = scene.message, scene.message.attachment
    if not (file and (caption := message.album_caption)):
        return scene
    if file.is_picture or is_pdf(file.content):
        caption = _without_amounts(caption, scene)
    return replace(scene, message=replace(message, text=caption))


def _without_amounts(caption: str, scene: Scene) -> str:
    parsed = scene.parsed(caption)
    said = caption_in(scene.read(caption), parsed, total=Decimal(1))
    if said is None:  # several entries, and no telling which of them this file is for
        return ""
    if said.details.amount is None:
        return caption
    for span in reversed([span for span in parsed.spans if is_amount(span)]):
        caption = caption[: span.start] + caption[span.end :]
    return " ".join(caption.split())
