"""Uploaded photos and documents, kept while a message shows them and for a while after."""

import itertools
import secrets
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO
from typing import Literal
from weakref import WeakValueDictionary

from PIL import Image

from sandbox.refusals import bad_request

PHOTO_LIMIT = 10 * 2**20
DOWNLOAD_LIMIT = 20 * 2**20
UPLOAD_LIMIT = 50 * 2**20
RECENT_BYTES = 32 * 2**20
SHOWN_PIXELS = 1280
BLANK_PIXELS = 512

Kind = Literal["photo", "document", "sticker", "voice", "animation"]


@dataclass(eq=False)
class File:
    id: str
    kind: Kind
    data: bytes
    size: int
    name: str = ""
    width: int = 0
    height: int = 0

    def identity(self) -> dict[str, object]:
        return {"file_id": self.id, "file_unique_id": f"u{self.id}", "file_size": self.size}

    def wire(self) -> dict[str, object]:
        size = {"width": self.width, "height": self.height}
        details: dict[Kind, Mapping[str, object]] = {
            "photo": size,
            "document": {"file_name": self.name},
            "sticker": {**size, "type": "regular", "is_animated": False, "is_video": False},
            "voice": {"duration": 1},
            "animation": {**size, "duration": 1},
        }
        return {**self.identity(), **details[self.kind]}


class Files:
    def __init__(self, *, keep_photos: bool) -> None:
        self._keep_photos = keep_photos
        self._run = secrets.token_hex(6)
        self._serials = itertools.count()
        self._alive: WeakValueDictionary[str, File] = WeakValueDictionary()
        self._recent: OrderedDict[str, File] = OrderedDict()
        self._recent_bytes = 0

    def add_photo(self, data: bytes) -> File:
        width, height = _measure(data)
        kept = data if self._keep_photos else b""
        return self._keep(File(self._new_id("photo"), "photo", kept, len(data), "", width, height))

    def add_document(self, name: str, data: bytes, size: int | None = None) -> File:
        size = len(data) if size is None else size
        return self._keep(File(self._new_id("document"), "document", data, size, name))

    def add_animation(self, name: str, data: bytes) -> File:
        file = File(self._new_id("animation"), "animation", data, len(data), name, *_measure(data))
        return self._keep(file)

    def add_blank(self, kind: Kind) -> File:
        """A file whose content does not matter: a grey square, or a voice with no sound."""
        data = BytesIO()
        if kind != "voice":
            Image.new("L", (BLANK_PIXELS, BLANK_PIXELS), "grey").save(data, "JPEG")
        size = (BLANK_PIXELS, BLANK_PIXELS)
        return self._keep(File(self._new_id(kind), kind, data.getvalue(), data.tell(), "", *size))

    def find(self, file_id: str, kind: Kind | None = None) -> File:
        if file := self._alive.get(file_id):
            if kind and file.kind != kind:
                raise bad_request(f"can't use file of type {file.kind} as {kind}")
            return self._keep(file)
        # Telegram never forgets a file, so the id of a dropped photo stays good.
        if kind == "photo" and file_id.startswith(f"photo-{self._run}-"):
            return self._keep(File(file_id, "photo", b"", 0, "", SHOWN_PIXELS, SHOWN_PIXELS))
        raise bad_request("wrong file identifier/HTTP URL specified")

    def _new_id(self, kind: Kind) -> str:
        return f"{kind}-{self._run}-{next(self._serials)}"

    def _keep(self, file: File) -> File:
        self._alive[file.id] = file
        if file.id in self._recent:
            self._recent.move_to_end(file.id)
        elif file.data:
            self._recent[file.id] = file
            self._recent_bytes += len(file.data)
            while self._recent_bytes > RECENT_BYTES:
                self._recent_bytes -= len(self._recent.popitem(last=False)[1].data)
        return file


def _measure(data: bytes) -> tuple[int, int]:
    if len(data) > PHOTO_LIMIT:
        raise bad_request(f"file of size {len(data)} bytes is too big for a photo")
    try:
        width, height = Image.open(BytesIO(data), formats=("JPEG", "PNG", "WEBP", "GIF")).size
    except (OSError, ValueError, Image.DecompressionBombError):
        raise bad_request("IMAGE_PROCESS_FAILED") from None
    if width + height > 10_000 or max(width, height) > 20 * min(width, height):
        raise bad_request("PHOTO_INVALID_DIMENSIONS")
    scale = min(1, SHOWN_PIXELS / max(width, height))
    return round(width * scale), round(height * scale)
