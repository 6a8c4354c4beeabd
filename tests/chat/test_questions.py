"""Asking in one's own words, plain words as commands, and the first lesson."""

import pytest

from engine.match import MayDouble
from engine.position import BAR, diagram
from tests.chat.talk import answer_to, arrival, ask, handled, labels, read, showing
from tests.running import on_both
from texts import questions
from texts.catalogue import words
from texts.questions import ANSWERS


def told(key, language="en", rule_set="simple"):
    answer, say = ANSWERS[key], words(language)
    return read(f"{answer.question(say)}\n{answer.text(say, rule_set)}")


WHO_STARTS = told("who-starts")


@pytest.mark.parametrize("before", ["", "/ask ", "/rules ", "/glossary "])
@on_both
async def test_a_question_is_answered_and_leads_to_the_book(alice, before):
    answer = await ask(alice, alice.private, f"{before}who goes first?")
    assert read(answer) == WHO_STARTS
    await alice.tap(answer, "📖")
    assert (await answer_to(answer)).photo


@on_both
async def test_a_persian_question_is_answered_in_persian_with_a_picture(alice):
    answer = await ask(alice, alice.private, "اگه جفت بیاد چی میشه")
    assert read(answer) == told("doubles", "fa")
    assert answer.photo


async def test_the_answer_is_for_the_askers_rules(start, group, alice, bob):
    await start(group, alice, bob, "/play iranian")
    answer = await ask(alice, alice.private, "how many points is a gammon worth")
    assert read(answer) == told("gammon-points", rule_set="iranian")


async def test_a_question_under_a_board_is_answered_and_talk_is_not(game, group, alice, carol):
    for talk in "nice roll!", "wow 6-5 again!", "6-6", "چه شانسی داری", "hello":
        alice.say(group, talk, reply_to=game.board)
    carol.say(group, "24/20", reply_to=game.board)
    assert await handled(alice, group) == [game.board]
    assert read(await ask(carol, group, "who goes first?", reply_to=game.board)) == WHO_STARTS


async def test_why_cant_i_move_is_about_the_game(game, arrange, alice, bob):
    await arrange(game, diagram({BAR: 1, 6: 5}, {1: 2}))
    assert "must enter before" in read(await ask(alice, alice.private, "why can't I move?"))
    assert "not your turn" in read(await ask(bob, bob.private, "why can't I move?"))


@on_both
async def test_when_it_is_not_sure_it_offers_topics(alice):
    answer = await ask(alice, alice.private, "what is the capital of France")
    assert "I do not know that one" in read(answer)
    await alice.press(answer, answer.buttons[0].data)
    assert "I do not know that one" not in read(await answer_to(answer))


@on_both
async def test_not_my_question_offers_the_nearest_and_the_answer_stays(alice):
    answer = await ask(alice, alice.private, "who goes first?")
    await alice.tap(answer, "🤔")
    others, nearest = await answer_to(answer), questions.ask("who goes first?").nearest
    assert labels(others)[:-1] == [other.title(words("en")) for other in nearest]
    await alice.press(others, others.buttons[1].data)
    assert read(await answer_to(others)).startswith(told(nearest[1].key))
    assert read(answer) == WHO_STARTS


@on_both
async def test_an_answers_buttons_keep_the_askers_language(alice):
    persian = words("fa")
    answer = await ask(alice, alice.private, "کی اول شروع میکنه؟")
    await alice.tap(answer, "📖")
    page = await answer_to(answer)
    await alice.tap(page, persian("next"))
    page = await showing(page, persian("book-hitting-title"))
    await alice.tap(answer, "🤔")
    others = await answer_to(page)
    assert read(others) == persian("answer-others")
    await alice.press(others, others.buttons[0].data)
    nearest = questions.ask("کی اول شروع میکنه؟").nearest[0]
    assert read(await answer_to(others)).startswith(told(nearest.key, "fa"))
    assert "Start a game" in read(await ask(alice, alice.private, "/help"))


async def test_a_button_without_a_language_is_answered_in_the_chats(alice):
    offer = await ask(alice, alice.private, "what is the capital of France")
    await alice.press(offer, "question:who-starts")
    assert read(await answer_to(offer)) == WHO_STARTS


async def test_inline(group, alice):
    sure = await alice.ask_inline(group, "who goes first?")
    assert read(sure.results[0]) == WHO_STARTS
    assert len(sure.results) > 1
    persian = await alice.ask_inline(group, "کی اول شروع میکنه؟")
    assert read(persian.results[0]) == told("who-starts", "fa")
    unsure = await alice.ask_inline(group, "what is the capital of France")
    assert "I do not know that one" in unsure.button.text
    assert "Challenge" in (await alice.ask_inline(group, "play")).results[0].title


@pytest.mark.parametrize(
    ("said", "command"),
    [("قوانین", "/rules"), ("راهنما", "/help"), ("کمک", "/help"), ("Help!", "/help")],
)
async def test_plain_words_do_what_they_say(sara, said, command):
    assert (await ask(sara, sara.private, said)).text == (
        await ask(sara, sara.private, command)
    ).text


@pytest.mark.parametrize("said", ["بازی", "شروع بازی", "play"])
async def test_a_plain_word_starts_a_game(alice, said):
    assert "t.me" in read(await ask(alice, alice.private, said))


async def test_roll_in_words(start, arrange, group, alice, bob):
    game = await start(group, alice, bob, "/play tournament")
    board = await arrange(game, phase=MayDouble())
    alice.say(group, "تاس بریز", reply_to=board)
    await showing(board, "Alice to play")
    assert "roll themselves" in read(await ask(alice, alice.private, "roll"))


@pytest.mark.parametrize("kind", ["photo", "sticker", "voice"])
@on_both
async def test_other_media_get_one_line(alice, kind):
    assert "I understand text" in read(
        await answer_to(getattr(alice, f"send_{kind}")(alice.private))
    )


async def test_a_command_in_a_caption_runs(alice):
    assert "Start a game" in read(await answer_to(alice.send_photo(alice.private, "/help")))


@pytest.mark.parametrize("language", ["en", "fa"])
async def test_the_lesson_is_tapped_through_and_ends_at_the_robot(app, telegram, language):
    learner = telegram.person("Learner", language)
    lesson, objections = await ask(learner, learner.private, "/lesson"), 0
    while lesson.buttons[0].data != "menu:robot":
        edits = lesson.edits
        for button in lesson.buttons:
            if not (await learner.press(lesson, button.data)).alert:
                break
            objections += 1
        await telegram.until(lambda edits=edits: lesson.edits > edits)
    assert objections
    await learner.press(lesson, "menu:robot")
    await arrival(learner.private, words(language)("card-robot"))


async def test_the_command_menu_follows_the_chats_language(telegram, group, alice, sara):
    def says(chat, description):
        return description in [
            command.description for command in telegram.profile.menu(alice, chat)
        ]

    await ask(sara, group, "/help")
    await ask(alice, group, "/help")
    await telegram.until(lambda: says(group, "شروع بازی"))
    await ask(alice, group, "/language en")
    await telegram.until(lambda: says(group, "Start a game"))
    assert labels(await ask(alice, group, "/language")) == ["فارسی", "✓ English"]


@pytest.mark.parametrize(("typed", "meant"), [("/sya hello", "/say"), ("/Resing", "/resign")])
async def test_a_mistyped_command_is_asked_about_and_not_run(by_link, stored, alice, typed, meant):
    answer = await ask(alice, alice.private, typed)
    assert f"Did you mean {meant}?" in read(answer)
    assert "\u2060" not in answer.text, "the command must stay one that can be tapped"
    assert await stored(by_link) == by_link.match
