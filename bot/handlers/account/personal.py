"""A person's settings and their data."""

from functools import partial

from msgspec.structs import asdict, replace

from bot import buttons
from bot.handlers.play import watching
from bot.handlers.request import Request
from bot.posts import Post, bold, code, post
from bot.responses import Response
from bot.views.welcome import other_language
from service import limits
from service.ids import written_id
from service.members.people import Person
from service.privacy import forget as forget_person
from service.wording import support


async def settings(request: Request, _text: str) -> Response:
    return _settings(request, await request.club.people.update(request.visitor))


async def switch_confirming(request: Request, owner: str, state: str) -> Response:
    request.must_be(owner)
    edit = partial(replace, confirm=state == "on")
    return _settings(request, await request.club.play.change_settings(request.visitor, edit))


async def switch_preference(request: Request, owner: str, name: str, state: str) -> Response:
    def edit(person: Person) -> Person:
        return replace(person, preferences=replace(person.preferences, **{name: state == "on"}))

    request.must_be(owner)
    return _settings(request, await request.club.play.change_settings(request.visitor, edit))


async def switch_news(request: Request, owner: str, state: str) -> Response:
    request.must_be(owner)
    person = await request.club.people.update(request.visitor, hears_news=state == "on")
    return _settings(request, person)


async def switch_touch(request: Request, owner: str, state: str) -> Response:
    request.must_be(owner)
    return _settings(
        request, await request.club.people.update(request.visitor, touch=state == "on")
    )


def _settings(request: Request, person: Person) -> Post:
    say, lines, rows = request.say, [], []
    switches = [(buttons.CONFIRMING, "confirm", "about", person.confirm)]
    if request.messenger.has_widgets:
        switches.append((buttons.TOUCHING, "touch", "about-touch", bool(person.touch)))
    switches.append((buttons.NEWS, "news", "about-news", person.hears_news))
    for button, name, about, is_on in switches:
        state, other, mark = ("on", "off", "✅") if is_on else ("off", "on", "⬜")
        lines.append(say(f"settings-{about}-{state}"))
        label = f"{mark} {say(f'settings-{name}-{state}')}"
        rows.append([button(label, request.visitor.person, other)])
    for name, is_on in asdict(person.preferences).items():
        other, mark = ("off", "✅") if is_on else ("on", "⬜")
        label = f"{mark} {say('settings-' + name.replace('_', '-'))}"
        rows.append([buttons.PREFERENCE(label, request.visitor.person, name, other)])
    if request.home.is_private:
        rows.append([other_language(say, "choice")])
    return post(say, bold(f"⚙️ {say('settings')}"), *lines, rows=rows)


async def privacy(request: Request, _text: str) -> Response:
    operator = request.club.operator
    text = request.say.html(
        "privacy",
        kept="days" if operator.matches_kept else "until-forgotten",
        matches=(operator.matches_kept or 0) // limits.DAY,
        guests=limits.GUEST_MATCHES_KEPT // limits.DAY,
        talk=limits.TALK_KEPT // limits.DAY,
        reports=limits.COMPLAINTS_KEPT // limits.DAY,
        failed=limits.SET_ASIDE_KEPT // limits.DAY,
    )
    backups = request.say("privacy-backups", days=operator.backup_days)
    return post(request.say, text, backups, *support(request.say, operator))


async def own_id(request: Request, _text: str) -> Response:
    say, lines = request.say, []
    if not request.is_nameless:
        lines.append(say.html("id-yours", id=code(written_id(int(request.visitor.person)))))
    if request.home.is_group and request.origin:
        lines.append(say.html("id-group", id=code(written_id(request.origin.chat))))
    return post(say, *lines)


async def forget(request: Request, _text: str) -> Response:
    say, person = request.say, request.visitor.person
    row = [
        buttons.FORGET(f"🗑 {say('button-erase')}", person),
        buttons.NEVER_MIND(say("button-cancel"), person),
    ]
    return post(say, say("forget-question"), rows=[row])


async def tap_forget(request: Request, owner: str) -> Response:
    request.must_be(owner)
    await watching.leave(request)
    await forget_person(request.club, request.visitor)
    await request.services.chats.delete(owner)
    return post(request.say, request.say("forget-done"))
