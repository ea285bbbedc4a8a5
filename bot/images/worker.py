"""The child process of `bot.images.engine`: an image on standard input, its pieces of text as JSON on the output.

It imports nothing of the project, and its arguments are the folders that hold the engine.

The answer is `{"pieces": [[left, top, right, bottom, text, again], …]}`, where
`again` is a second reading of a piece with a new number, or `{"refused": reason}`.
"""

import io
import json
import math
import os
import re
import statistics
import sys
import warnings
from functools import cache
from pathlib import Path
from typing import Any

NUMBER = re.compile(r"(?<!\d)(?<!line )\d+(?:\.\d+)*")  # as in bot.document
_MEMORY_BYTES = 4 << 30
_CPU_SECONDS = 60
_MOST_PIXELS = 50_000_000  # a phone's photograph of a screen
_WORKING_PIXELS = 5_000_000
_LONGEST_SIDE = 10_000
_MOST_PIECES = 250
_MARGIN = 16
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")


class PictureRefusedError(Exception):
    """The message completes "could not be read: ..."."""


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        caps = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: _CPU_SECONDS, resource.RLIMIT_AS: _MEMORY_BYTES}
        for kind, cap in caps.items():
            try:
                resource.setrlimit(kind, (cap, cap))
            except (OSError, ValueError):
                continue  # Already lower, or macOS, which refuses a cap on memory. The parent's time limit remains.


def _decoded(data: bytes) -> Any:
    from PIL import Image, ImageOps

    Image.MAX_IMAGE_PIXELS = _MOST_PIXELS  # checked against the header, before any pixel is decoded
    warnings.simplefilter("error", Image.DecompressionBombWarning)
    try:
        opened: Any = Image.open(io.BytesIO(data), formats=_FORMATS)
        _to_the_last_frame(opened)
        image = ImageOps.exif_transpose(opened)
        image = image.point(lambda value: value / 256) if image.mode == "I;16" else image
        scale = min(math.sqrt(_WORKING_PIXELS / (image.width * image.height)), _LONGEST_SIDE / max(image.size))
        image = image.convert("RGBA")
        image.thumbnail((math.ceil(image.width * scale), math.ceil(image.height * scale)))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise PictureRefusedError(f"it has more than {_MOST_PIXELS // 1_000_000} million pixels") from None
    except Exception:  # the decoders share no base class
        raise PictureRefusedError("it is damaged or cut short") from None
    # Both black and white text show on grey, where the background is transparent.
    return Image.alpha_composite(Image.new("RGBA", image.size, "grey"), image).convert("RGB")


def _to_the_last_frame(image: Any) -> None:
    """A recording ends with the error. A photograph's further frames are previews."""
    if image.format != "JPEG" and image.format != "MPO" and (frames := getattr(image, "n_frames", 1)) > 1:
        if frames * image.width * image.height > 20 * _MOST_PIXELS:
            raise ValueError
        image.seek(frames - 1)


def _ink(image: Any) -> Any:
    """Dark text on white, whatever the colours: each pixel's distance from the background around it."""
    import cv2
    import numpy

    pixels = numpy.asarray(image)
    distance = cv2.absdiff(pixels, cv2.medianBlur(pixels, 61)).max(axis=2)
    strongest = max(float(numpy.percentile(distance, 99.5)), 64)
    grey = 255 - cv2.convertScaleAbs(distance, alpha=255 / strongest)
    # Text that touches the edge is not detected, and a strip one line high would be enlarged.
    sides, ends = (max(_MARGIN, 64 - length // 2) for length in image.size)
    return cv2.cvtColor(numpy.pad(grey, ((ends, ends), (sides, sides)), constant_values=255), cv2.COLOR_GRAY2BGR)


@cache
def _engine() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when onnxruntime is imported
    import rapidocr

    models = Path(rapidocr.__file__).with_name("models")
    return rapidocr.RapidOCR(
        params={
            # Without the paths, it may download models.
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
            "Global.use_cls": False,
            "Global.log_level": "critical",
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Det.limit_side_len": 32,
            "Rec.rec_batch_num": 1,
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )


def _pieces(ink: Any) -> list[list[Any]]:
    import cv2
    from rapidocr.utils.process_img import get_rotate_crop_image

    engine = _engine()
    detected = getattr(engine(ink, use_det=True, use_rec=False), "boxes", None)
    boxes = [] if detected is None else list(detected)[-_MOST_PIECES:]

    def read(crop: Any) -> str:
        return "".join(getattr(engine(crop, use_det=False, use_rec=True), "txts", None) or ())

    slope, pieces = _slope(boxes), []
    confirmed: set[str] = set()
    for box in boxes:
        crop = get_rotate_crop_image(ink, box.copy())
        text, again = read(crop), None
        if not confirmed.issuperset(numbers := NUMBER.findall(text)):
            # The engine's own confidence does not tell a misread digit. Another shape of the same pixels often does.
            again = read(cv2.resize(crop, None, fx=0.8, fy=1, interpolation=cv2.INTER_AREA))
            confirmed.update(set(numbers).intersection(NUMBER.findall(again)))
        xs, ys = [float(x + y * slope) for x, y in box], [float(y - x * slope) for x, y in box]
        pieces.append([(xs[0] + xs[3]) / 2, (ys[0] + ys[1]) / 2, (xs[1] + xs[2]) / 2, (ys[2] + ys[3]) / 2, text, again])
    return pieces


def _slope(boxes: list[Any]) -> float:
    """Of the lines in a photograph that was not taken level."""
    long = [box for box in boxes if box[1][0] - box[0][0] > 8 * max(box[3][1] - box[0][1], 1)]
    return statistics.median(float((b[1][1] - b[0][1]) / (b[1][0] - b[0][0])) for b in long) if long else 0.0


def main() -> None:
    sys.path += sys.argv[1:]
    _limit_resources()
    answer: dict[str, object]
    try:
        answer = {"pieces": _pieces(_ink(_decoded(sys.stdin.buffer.read())))}
    except PictureRefusedError as refusal:
        answer = {"refused": str(refusal)}
    print(json.dumps(answer))


if __name__ == "__main__":
    main()
