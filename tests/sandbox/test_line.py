import asyncio
import selectors

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram.error import NetworkError, TimedOut

from sandbox import Fault, Faults, Line


class SkippingLoop(asyncio.SelectorEventLoop):
    """A loop whose time jumps to the next timer instead of passing."""

    def __init__(self):
        self.now = 0.0
        selector = selectors.SelectSelector()
        selector.select = self.skip
        super().__init__(selector)

    def skip(self, seconds):
        self.now += seconds
        return []

    def time(self):
        return self.now


@pytest.mark.parametrize(
    ("starts_and_sizes", "ends"),
    [
        ([(0, 1000)], [1]),
        ([(0, 1000), (0, 1000)], [2, 2]),
        ([(0, 3000), (1, 500)], [3.5, 2]),
        ([(0, 1000), (5, 1000)], [1, 6]),
    ],
)
def test_uploads_share_the_uplink_equally(starts_and_sizes, ends):
    line = Line(uplink=8000)

    async def upload(start, size):
        await asyncio.sleep(start)
        await line.upload(size)
        return asyncio.get_running_loop().time()

    async def upload_all():
        return await asyncio.gather(*(upload(*each) for each in starts_and_sizes))

    with asyncio.Runner(loop_factory=SkippingLoop) as runner:
        assert runner.run(upload_all()) == pytest.approx(ends)


def test_a_crossing_takes_half_the_round_trip():
    with asyncio.Runner(loop_factory=SkippingLoop) as runner:
        runner.run(Line(round_trip=0.3).cross())
        assert runner.get_loop().time() == pytest.approx(0.15)


async def test_a_call_acts_between_its_two_crossings(telegram, bot, group):
    seen = []

    class Watched(Line):
        async def cross(self):
            seen.append(len(group.messages))

    telegram.line = Watched()
    await bot.send_message(group.id, "board")
    assert seen == [0, 1]


async def test_an_update_crosses_to_the_webhook_and_its_receipt_back(telegram, bot, alice):
    events = []

    class Watched(Line):
        async def cross(self):
            events.append("cross")

    async def receive(request):
        events.append("update")
        return web.Response()

    async with RawTestServer(receive) as server:
        await bot.set_webhook(str(server.make_url("/")))
        telegram.line = Watched()
        alice.say(alice.private, "/play")
        await telegram.until(lambda: not telegram.updates.pending)
    assert events == ["cross", "update", "cross"]


async def test_a_download_can_fail_and_is_recorded(telegram, bot, alice):
    file = await bot.get_file(alice.send_file(alice.private, "a.mat", b"match").content.file.id)
    telegram.fail_next("download")
    with pytest.raises(NetworkError):
        await file.download_as_bytearray()
    assert await file.download_as_bytearray() == b"match"
    assert [call.status for call in telegram.calls if call.method == "download"] == [502, 200]


async def test_an_upload_lands_after_the_bot_has_given_up(telegram, bot, group, picture):
    given_up = asyncio.Event()

    class Stuck(Line):
        async def upload(self, size):
            await given_up.wait()

    telegram.line = Stuck()
    with pytest.raises(TimedOut):
        await bot.send_photo(group.id, picture, read_timeout=0.05)
    assert not group.messages
    given_up.set()
    assert await telegram.until(lambda: group.last.photo) == picture


@pytest.mark.parametrize(("fault", "status"), [(Fault.BAD_GATEWAY, 502), (Fault.HANG, 0)])
async def test_uploads_alone_can_fail(telegram, bot, group, picture, fault, status):
    file_id = (await bot.send_photo(group.id, picture)).photo[0].file_id
    telegram.faults = Faults(uploads=fault, hang_seconds=0)
    with pytest.raises(NetworkError):
        await bot.send_photo(group.id, picture)
    await bot.send_photo(group.id, file_id)
    calls = [(call.status, call.uploads, call.size > len(picture)) for call in telegram.calls[-2:]]
    assert calls == [(status, 1, True), (200, 0, False)]
    assert len(group.messages) == 2
