"""Gets one post into one chat, in the best form that the line and the chat will take."""

from contextlib import nullcontext, suppress

from cachetools import LRUCache
from msgspec.structs import replace

from bot.messengers import Messenger
from bot.messengers.delivery import (
    Cause,
    FloodError,
    LineError,
    MovedError,
    NoFilesError,
    NotEphemeralError,
    NoWidgetError,
    Picture,
    Reader,
    RejectedError,
    SendOptions,
    Sent,
    UnreachableError,
)
from bot.outgoing.pacing import Pacer
from bot.outgoing.painter import Painter
from bot.outgoing.uploads import Uploads
from bot.posts import Post, with_mentions_of, without_moments
from rendering.scene import Scene
from service.address import Address
from service.limits import MINUTE
from service.troubles import Trouble
from storage.store import Clock

_AFTER_REFUSED_PICTURE = 2 * MINUTE
_REMEMBERED_PICTURES = 200


class Sender:
    """A post that does not arrive raises one of the errors of `bot.messengers.delivery`."""

    def __init__(
        self,
        messenger: Messenger,
        pacer: Pacer,
        painter: Painter,
        clock: Clock,
        uploads: Uploads,
    ) -> None:
        self.messenger = messenger
        self.pacer = pacer
        self.uploads = uploads
        self.trouble = Trouble(self.messenger.labelled("sending"), tolerated=2)
        self._has_moments = True
        self._painter = painter
        self._clock = clock
        self._file_ids: LRUCache[tuple[Scene, ...], str] = LRUCache(_REMEMBERED_PICTURES)

    @property
    def pictures_are_costly(self) -> bool:
        """Whether a new picture would mean a new message, or a wait for the line."""
        return not self.messenger.edits_pictures or self.uploads.is_full

    def would_upload(self, to: Address, post: Post, over: Sent | None) -> bool:
        """Whether a post would be sent with a picture of its own now, rather than as text."""
        refused = over.picture_refused if over else None
        if refused and self._clock() < refused + _AFTER_REFUSED_PICTURE:
            return False
        return bool(post.scenes or post.picture) and not to.inline and not self.uploads.are_paused

    async def deliver(
        self, to: Address, post: Post, over: Sent | None, options: SendOptions
    ) -> Sent:
        """Edit a post over an earlier message or, if that cannot be done, send it."""
        picture: Picture | None = options.file_id
        with_picture = self.would_upload(to, post, over)
        if with_picture:
            picture = picture or self._file_ids.get(post.scenes)
        paints = with_picture and not picture
        async with self.uploads.slot(wait=options.urgent) if paints or post.file else nullcontext():
            if paints:
                picture = await self._paint(post)
            async with self.pacer.turn(options.reserved):
                sent = await self._first_accepted(to, post, picture, over, options)
        if sent.file_id and paints and post.scenes:
            self._file_ids[post.scenes] = sent.file_id
        if sent.is_photo:
            return sent
        refused = self._clock() if with_picture else over.picture_refused if over else None
        return replace(sent, picture_refused=refused)

    async def remove(self, at: Address, sent: Sent) -> None:
        # One that is too old to delete stays, and its buttons answer with a toast.
        with suppress(RejectedError, FloodError, LineError, MovedError):
            await self.messenger.delete(at, sent)

    async def _paint(self, post: Post) -> bytes:
        return post.picture or await self._painter.paint(post.scenes, coarse=self.uploads.are_slow)

    async def _first_accepted(
        self,
        to: Address,
        post: Post,
        picture: Picture | None,
        over: Sent | None,
        options: SendOptions,
    ) -> Sent:
        """Each refusal gives up one thing: the edit, being ephemeral, or the picture."""
        post = replace(post, html=with_mentions_of(self.messenger.number, post.html))
        over = (over or Sent()) if to.inline else over
        if over and picture and picture != over.file_id and not self.messenger.edits_pictures:
            over = None
        while True:
            if not self._has_moments:
                post = replace(post, html=without_moments(post.html))
            if over and over.is_photo and post.scenes and not picture and not to.inline:
                # A caption alone would stand under the picture of an earlier position.
                over = None
            if (
                options.confidential
                and not over
                and not await self._is_ephemeral(to, options.reader)
            ):
                raise NotEphemeralError
            try:
                return await self._call(to, post, picture, over, options)
            except RejectedError as error:
                match error.cause:
                    case Cause.UNCHANGED if over:
                        return over
                    case Cause.NOT_A_TEXT if over and not over.is_photo:
                        over = replace(over, is_photo=True)
                    case Cause.NO_PICTURES if picture:
                        picture = None
                    case Cause.NO_FILES:
                        raise NoFilesError from None
                    case Cause.NO_MOMENTS if "<tg-time" in post.html:
                        self._has_moments = False
                    case _ if options.reader and not over:
                        options = options._replace(reader=None)
                    case Cause.CHAT_SHUT:
                        raise UnreachableError from None
                    case Cause.MESSAGE_GONE if to.inline:
                        raise UnreachableError from None
                    case _ if over and not to.inline:
                        over = None
                    case _ if post.media:
                        raise NoFilesError from None
                    case _ if post.widget:
                        self.messenger.has_widgets = error.cause is not Cause.NO_SUCH_METHOD
                        raise NoWidgetError from None
                    case _ if isinstance(picture, str) and not to.inline:
                        self._file_ids.pop(post.scenes, None)
                        picture = await self._paint(post)
                    case _ if picture:
                        picture = None
                    case _:
                        raise

    async def _is_ephemeral(self, to: Address, reader: Reader | None) -> bool:
        return reader is not None and await self.messenger.confirm_ephemeral(to, reader.person)

    async def _call(
        self,
        to: Address,
        post: Post,
        picture: Picture | None,
        over: Sent | None,
        options: SendOptions,
    ) -> Sent:
        is_upload = isinstance(picture, bytes) or bool(post.file)
        try:
            with self.uploads.measured() if is_upload else nullcontext():
                if over:
                    sent = await self.messenger.edit(to, post, picture, over)
                else:
                    sent = await self.messenger.send(to, post, picture, options)
        except LineError as error:
            if not is_upload:
                self.trouble.failed(str(error))
            raise
        self.trouble.worked()
        return sent
