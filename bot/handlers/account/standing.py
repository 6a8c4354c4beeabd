"""One's record, the group's leaderboard, and the fairness of the dice."""

from bot.handlers.play.finding import played_lately
from bot.handlers.request import Answer, Request
from bot.posts import bold, code, post
from service.people import charm_of
from service.table import ROBOT
from texts.direction import isolated

_ROWS = 10
_FACES = "⚀⚁⚂⚃⚄⚅"
_MEDALS = "🥇", "🥈", "🥉"


async def stats(request: Request, _text: str) -> Answer:
    say, club = request.say, request.club
    standing = await club.standings.of(request.visitor.person)
    lines = [
        bold(f"📊 {isolated(request.visitor.name)}"),
        say("stats-rating", rating=round(standing.rating.points)),
        say("stats-record", won=standing.record.won, lost=standing.record.lost),
    ]
    rivals = sorted(standing.rivals.items(), key=lambda item: -item[1].won - item[1].lost)[:_ROWS]
    if rivals:
        lines += "", bold(say("stats-rivals"))
    for rival, tally in rivals:
        person = await club.people.get(rival)
        name = (
            isolated(person.name) if person else say("robot" if rival == ROBOT else "former-player")
        )
        lines.append(say("stats-rival", name=name, won=tally.won, lost=tally.lost))
    return post(say, *lines)


async def top(request: Request, _text: str) -> Answer:
    say = request.say
    if request.home.is_private:
        return say("top-in-group")
    if not (best := await request.club.standings.top(str(request.home.chat))):
        return say("top-empty")
    lines = [
        say(
            "top-row",
            place=_MEDALS[place] if place < len(_MEDALS) else f"{say.number(place + 1)})",
            name=isolated(name),
            rating=round(standing.rating.points),
            won=standing.record.won,
            lost=standing.record.lost,
        )
        for place, (name, standing) in enumerate(best[:_ROWS])
    ]
    await request.send(post(say, bold(f"🏆 {say('top')}"), *lines), public=True)
    return None


async def dice(request: Request, word: str) -> Answer:
    say, club, person = request.say, request.club, request.visitor.person
    if word:
        await club.people.update(request.visitor, charm=charm_of(word))
        return post(say, say.html("dice-charm", charm=code(charm_of(word))))
    lines: list[str] = [say.html("dice"), ""]
    for table in (await played_lately(request))[:1]:
        lines += bold(say("dice-latest")), say.html("dice-seal", seal=code(table.commitment))
        lines.append(say.html("dice-seed", seed=code(table.seed)))
        if secret := table.revealed_secret:
            lines.append(say.html("dice-secret", secret=code(secret)))
        lines.append("")
    if (counts := await club.standings.rolls_of(person)).rolls:
        lines.append(bold(say("dice-counts", rolls=counts.rolls)))
        faces = zip(_FACES, counts.faces, strict=True)
        lines.append("   ".join(f"{face} {say.number(count)}" for face, count in faces))
        lines.append(say("dice-expected", each=round(counts.rolls / 3)))
        expected = round(counts.rolls / 6)
        lines.append(say("dice-doubles", count=counts.doubles, expected=expected))
    else:
        lines.append(say("dice-no-rolls"))
    return post(say, *lines)
