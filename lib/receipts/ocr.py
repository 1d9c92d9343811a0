"""The words in a picture, by RapidOCR. Importing this module loads its libraries."""

import cmath
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from statistics import fmean

import numpy
from PIL import Image
from rapidocr import RapidOCR

from lib.pdf_text import Word
from lib.receipts.receipt import ReceiptError
from lib.translation import tr

MAX_LINES = 500  # in one picture; each takes its time

# These come inside rapidocr's wheel. Given their paths, it has nothing to download.
_MODELS = {"Det": "PP-OCRv6_det_small.onnx", "Rec": "PP-OCRv6_rec_small.onnx"}
_THREADS = 1  # the other chats need the rest of the machine
_SMALLEST_SIDE = 32
_LEGIBLE = 0.5
_SAMPLES = 4

Box = tuple[complex, ...]  # clockwise, from the corner where the text starts


@cache
def _engine() -> RapidOCR:
    models = files("rapidocr") / "models"
    return RapidOCR(
        params={
            **{f"{task}.model_path": str(models / name) for task, name in _MODELS.items()},
            "Global.log_level": "error",
            "Global.use_cls": False,
            "Global.use_rec": False,
            "Global.use_preprocess_img": False,
            "Det.limit_side_len": _SMALLEST_SIDE,
            "Rec.rec_batch_num": 1,
            "EngineConfig.onnxruntime.intra_op_num_threads": _THREADS,
        }
    )


def words_in(picture: Image.Image) -> list[Word]:
    boxes = _boxes(picture)
    if len(boxes) > MAX_LINES:
        raise ReceiptError(tr("That picture holds too much text for a receipt."))
    if not boxes:
        return []
    boxes = _right_way_up(picture, _along_the_text(boxes))
    return [
        Word(text, sum(box) / 4, box[1] - box[0], abs(box[3] - box[0]))
        for box, (text, score) in zip(boxes, _read(picture, boxes), strict=True)
        if score >= _LEGIBLE and text.strip()
    ]


def _boxes(picture: Image.Image) -> list[Box]:
    if min(picture.size) < _SMALLEST_SIDE:
        return []
    found = getattr(_engine()(picture), "boxes", None)
    return [] if found is None else [tuple(complex(x, y) for x, y in box) for box in found]


def _turned(box: Box, quarters: int) -> Box:
    return box[quarters:] + box[:quarters]


def _along_the_text(boxes: Sequence[Box]) -> list[Box]:
    """Lines are longer than they are high, which gives their direction, or its opposite."""
    sides = (side for box in boxes for side in (box[1] - box[0], box[3] - box[0]))
    direction = cmath.sqrt(sum(side**2 for side in sides)) or 1

    def deviation(box: Box) -> float:
        return abs(cmath.phase((box[1] - box[0]) / direction))

    return [min((_turned(box, quarters) for quarters in range(4)), key=deviation) for box in boxes]


def _right_way_up(picture: Image.Image, boxes: list[Box]) -> list[Box]:
    """One decision for the page: taken for each line, it turns 6.99 into 66.9."""

    def legibility(way: list[Box]) -> float:
        by_length = sorted(way, key=lambda box: -abs(box[1] - box[0]))
        spread = by_length[: len(way) // 2 + 1 : max(len(way) // (2 * _SAMPLES), 1)]
        return fmean(score for _, score in _read(picture, spread))

    return max(boxes, [_turned(box, 2) for box in boxes], key=legibility)


def _read(picture: Image.Image, boxes: Sequence[Box]) -> list[tuple[str, float]]:
    read = _engine().recognize_txt([numpy.asarray(_cut(picture, box))[..., ::-1] for box in boxes])
    return list(zip(read.txts or (), read.scores, strict=True))


def _cut(picture: Image.Image, box: Box) -> Image.Image:
    size = round(abs(box[1] - box[0])), round(abs(box[3] - box[0]))
    corners = [part for at in (0, 3, 2, 1) for part in (box[at].real, box[at].imag)]
    return picture.transform(size, Image.Transform.QUAD, corners, Image.Resampling.BICUBIC)
