"""A review's progress in one message, and then the review in a new one."""

from bot.outgoing.displays import Leave, Show, Wanted
from bot.outgoing.kinds.place import Parts, Place
from bot.views.coach import report_post
from bot.views.history import replay_row


async def review(parts: Parts, place: Place) -> Wanted:
    name, say = place.subject, place.chat.say
    report = await parts.club.reviews.get(name)
    if not report or place.where not in report.readers:
        return Leave()
    post = report_post(
        say,
        name,
        report,
        own_side=report.sides.get(place.where),
        also=replay_row(say, parts.links, name),
    )
    if report.review:
        return Show(post, report.readers[place.where], loud=True)
    return Show(post, "progress")
