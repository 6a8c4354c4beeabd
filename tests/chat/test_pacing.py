"""The arithmetic of the sending limits, and the order in a lane."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.outgoing.budget import Bucket, Budget, SendingLimits
from bot.outgoing.pacing import Pacer
from bot.outgoing.replies import Reply
from bot.outgoing.waiting import PAYLOADS, Waiting
from bot.posts import Post
from service.address import Address
from service.lanes import Mark, Priority
from storage.store import Rate

GROUP = Address(-1)
BUCKET = Bucket.of(GROUP, SendingLimits())
NOW = 1000.0

wishes = st.lists(st.tuples(st.floats(0, 5), st.sampled_from(Priority)), min_size=50, max_size=150)


def mark(subject, priority, since=NOW, due=None):
    return Mark("table", subject, str(GROUP), priority, due or since, since)


def order(payloads, now=NOW):
    waiting, sent = Waiting(BUCKET, payloads), []
    while message := waiting.next(now):
        sent.append(message.subject if isinstance(message, Mark) else message.post.html)
        waiting.replace(message, None)
    return sent


@given(st.sampled_from([1, 2, 7, 20, 45]), wishes)
def test_no_minute_holds_more_than_the_limit(limit, wishes):
    bucket, budget, now, sent = Bucket.of(GROUP, SendingLimits(limit, 100)), Budget(), NOW, []
    for pause, priority in wishes:
        now = max(now + pause, bucket.opens_at(budget, priority))
        budget = bucket.after_message(budget, now)
        sent.append(now)
    assert all(later - earlier > 60 for earlier, later in zip(sent, sent[limit:], strict=False))


def test_turns_can_use_nearly_all_of_the_limit():
    budget, now = Budget(), NOW
    for _ in range(180):
        now = max(now, BUCKET.opens_at(budget, Priority.TURN))
        budget = BUCKET.after_message(budget, now)
    assert now - NOW < 10 * 60


@given(wishes)
def test_nothing_else_keeps_a_turn_waiting_for_a_second(wishes):
    budget, now = Budget(), NOW
    for pause, priority in wishes:
        now = max(now + pause, BUCKET.opens_at(budget, priority))
        budget = BUCKET.after_message(budget, now)
        assert priority is Priority.TURN or BUCKET.opens_at(budget, Priority.TURN) < now + 1


def test_the_higher_priority_goes_first_and_then_the_longer_wait():
    payloads = [
        Reply(GROUP, Post("reply"), NOW - 2),
        mark("later card", Priority.CARD),
        mark("card", Priority.CARD, NOW - 1),
        mark("step", Priority.STEP),
        mark("turn", Priority.TURN),
    ]
    assert order(payloads) == ["turn", "step", "card", "later card", "reply"]


def test_a_card_that_has_waited_passes_a_fresh_step_but_no_turn():
    payloads = [mark("step", Priority.STEP), mark("card", Priority.CARD, NOW - 2.6)]
    assert order([*payloads, mark("turn", Priority.TURN)]) == ["turn", "card", "step"]
    assert order(payloads, NOW + 4.3) == ["step", "card"]


def test_the_marks_of_one_message_fold_and_keep_its_best_place():
    waiting = Waiting(BUCKET, [mark("a", Priority.TURN, NOW - 5), mark("a", Priority.STEP)])
    [folded] = map(PAYLOADS.decode, waiting.payloads(NOW))
    assert folded == mark("a", Priority.TURN, since=NOW - 5, due=NOW)


def test_replies_keep_their_order_while_one_has_to_wait():
    first, second = Reply(GROUP, Post("1"), NOW, due=NOW + 1), Reply(GROUP, Post("2"), NOW)
    assert (order([first, second]), order([first, second], NOW + 1)) == ([], ["1", "2"])


def test_an_idle_lane_is_forgotten_once_its_bucket_is_full():
    waiting = Waiting(BUCKET, [])
    waiting.spend(NOW)
    full = waiting.wakes_at(NOW)
    assert waiting.payloads(NOW)
    assert (waiting.payloads(full), waiting.wakes_at(full)) == ([], None)


@pytest.mark.parametrize(("round_trip", "counted_anew"), [(0, True), (40, False)])
async def test_a_message_slower_than_the_line_counts_from_when_it_arrived(
    store, clock, round_trip, counted_anew
):
    async with Pacer(store, 0, 1 / 60, lambda: round_trip).turn():
        clock.skipped += 30
    clock.skipped += 31
    assert bool(await store.spend("all-chats", [Rate(1, 60)])) == counted_anew
