"""A person's settings and their data."""

from bot import buttons
from bot.handlers.play import watching
from bot.handlers.request import Answer, Request
from bot.posts import Post, bold, post
from bot.views.welcome import other_language
from service import limits
from service.privacy import forget as forget_person


async def settings(request: Request, _text: str) -> Answer:
    return _settings(request, (await request.club.people.update(request.visitor)).confirm)


async def switch_confirming(request: Request, owner: str, state: str) -> Answer:
    request.must_be(owner)
    await request.club.play.set_confirm(request.visitor, confirm := state == "on")
    return _settings(request, confirm)


def _settings(request: Request, confirm: bool) -> Post:
    say, state = request.say, "on" if confirm else "off"
    label = f"{'✅' if confirm else '⬜'} {say(f'settings-confirm-{state}')}"
    switch = buttons.CONFIRMING(label, request.visitor.person, "off" if confirm else "on")
    rows = [[switch], [other_language(say, "choice")]]
    return post(say, bold(f"⚙️ {say('settings')}"), say(f"settings-about-{state}"), rows=rows)


async def privacy(request: Request, _text: str) -> Answer:
    text = request.say.html(
        "privacy",
        matches=limits.MATCHES_KEPT // limits.DAY,
        guests=limits.GUEST_MATCHES_KEPT // limits.DAY,
        failed=limits.SET_ASIDE_KEPT // limits.DAY,
    )
    return post(request.say, text)


async def forget(request: Request, _text: str) -> Answer:
    say, person = request.say, request.visitor.person
    row = [
        buttons.FORGET(f"🗑 {say('button-erase')}", person),
        buttons.NEVER_MIND(say("button-cancel"), person),
    ]
    return post(say, say("forget-question"), rows=[row])


async def tap_forget(request: Request, owner: str) -> Answer:
    request.must_be(owner)
    await watching.leave(request)
    await forget_person(request.club, request.visitor)
    await request.services.chats.delete(owner)
    return post(request.say, request.say("forget-done"))
