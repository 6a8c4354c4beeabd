"""Every command and every button, and the handler that it leads to."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from bot import buttons
from bot.handlers.account import (
    fair_dice,
    greeting,
    group_settings,
    history,
    personal,
    progress,
    standing,
)
from bot.handlers.group_games import teams, winner_stays
from bot.handlers.learn import book, coach, files, glossary, puzzles, questions
from bot.handlers.owners import announcing, banning, dashboard
from bot.handlers.play import (
    challenges,
    games,
    resigning,
    results,
    touch,
    turns,
    typed_moves,
    voting,
    watching,
)
from bot.handlers.request import Handler
from bot.handlers.talk import blocking, saying
from bot.handlers.tournaments import entering, organising, ruling


class Waits(Enum):
    """What a handler waits for. One that waits is run outside its chat's order."""

    NEVER = auto()
    ALWAYS = auto()
    """For a download or the coach."""
    FOR_ROLE = auto()
    """In a group, for the messenger to say whether the asker is an admin."""
    FOR_ROLE_IF_RULED = auto()
    """The same, but only in a group that keeps something for its admins."""


class Route(NamedTuple):
    handler: Handler
    waits: Waits = Waits.NEVER
    personal: bool = False
    """Whether it must know who is asking, which an anonymous admin hides."""
    public: bool = False
    """Whether a group sees a command and its answer. The others are for the asker and the bot."""
    confidential: bool = False
    """Whether no other member of a group may see its answer, even where it cannot be hidden."""
    leaves_tapped: bool = False
    """Whether its answer is a new message, and never takes the place of the tapped one."""
    sets_language: bool = False
    despite_a_ban: bool = False


COMMANDS = {
    "play": Route(challenges.play, Waits.FOR_ROLE_IF_RULED, public=True),
    "challenge": Route(challenges.play, Waits.FOR_ROLE_IF_RULED),
    "robot": Route(challenges.robot, Waits.FOR_ROLE_IF_RULED, public=True),
    "random": Route(challenges.random),
    "tournament": Route(organising.tournament, Waits.FOR_ROLE_IF_RULED, public=True),
    "table": Route(winner_stays.table, Waits.FOR_ROLE_IF_RULED, public=True),
    "team": Route(teams.team, Waits.FOR_ROLE, public=True),
    "honours": Route(entering.honours),
    "honors": Route(entering.honours),
    "games": Route(games.games, personal=True, confidential=True),
    "board": Route(games.board),
    "move": Route(typed_moves.move, personal=True),
    "resign": Route(resigning.resign, personal=True),
    "say": Route(saying.say_command, personal=True),
    "block": Route(blocking.block, personal=True, confidential=True),
    "unblock": Route(blocking.unblock, personal=True, confidential=True),
    "report": Route(blocking.report, personal=True, confidential=True),
    "ask": Route(questions.ask),
    "lesson": Route(questions.first_lesson),
    "rules": Route(book.rules),
    "tips": Route(book.tips),
    "glossary": Route(glossary.glossary),
    "review": Route(coach.review, Waits.ALWAYS, personal=True),
    "analyse": Route(coach.analyse, Waits.ALWAYS),
    "analyze": Route(coach.analyse, Waits.ALWAYS),
    "puzzle": Route(puzzles.puzzle, Waits.ALWAYS, personal=True),
    "tutor": Route(puzzles.tutor, personal=True, confidential=True),
    "position": Route(games.position),
    "export": Route(games.export, personal=True),
    "history": Route(history.history, personal=True, confidential=True),
    "stats": Route(progress.stats, Waits.ALWAYS, personal=True, confidential=True),
    "top": Route(standing.top, public=True),
    "group": Route(group_settings.group, Waits.FOR_ROLE),
    "dice": Route(fair_dice.dice, personal=True, confidential=True),
    "settings": Route(personal.settings, personal=True, confidential=True),
    "language": Route(greeting.language, Waits.FOR_ROLE_IF_RULED, sets_language=True),
    "privacy": Route(personal.privacy, despite_a_ban=True),
    "id": Route(personal.own_id, despite_a_ban=True),
    "forget": Route(personal.forget, personal=True, despite_a_ban=True),
    "help": Route(greeting.help_),
    "start": Route(greeting.start),
}

BUTTONS: dict[buttons.Button, Route] = {
    buttons.MOVE: Route(turns.tap_move),
    buttons.ANSWER: Route(turns.tap_answer),
    buttons.TYPED: Route(typed_moves.tap_board),
    buttons.EXPLAIN: Route(turns.explain),
    buttons.RESIGN: Route(resigning.tap_resign),
    buttons.ASK_RESIGN: Route(resigning.tap_ask, leaves_tapped=True),
    buttons.KEEP_PLAYING: Route(resigning.keep_playing),
    buttons.SHARE: Route(results.share, Waits.ALWAYS, leaves_tapped=True),
    buttons.TALK: Route(saying.open_menu, leaves_tapped=True),
    buttons.TALK_BACK: Route(saying.open_menu, leaves_tapped=True),
    buttons.PHRASE: Route(saying.tap_phrase),
    buttons.SEND_DRAFT: Route(saying.tap_send),
    buttons.TALK_SETTING: Route(saying.tap_setting, confidential=True),
    buttons.REPORT: Route(blocking.tap_report, confidential=True),
    buttons.UNBLOCK: Route(blocking.tap_unblock, confidential=True),
    buttons.PREFERENCE: Route(personal.switch_preference, confidential=True),
    buttons.TOUCH: Route(touch.switch),
    buttons.NEVER_MIND: Route(turns.never_mind),
    buttons.JOIN: Route(challenges.join),
    buttons.JOIN_REVISED: Route(challenges.join),
    buttons.UNFOLD: Route(challenges.unfold),
    buttons.CHOOSE: Route(challenges.choose),
    buttons.TOP: Route(standing.turn_top),
    buttons.GROUP_PAGE: Route(group_settings.turn_to, Waits.FOR_ROLE),
    buttons.GROUP_SETTING: Route(group_settings.change, Waits.FOR_ROLE, sets_language=True),
    buttons.CANCEL: Route(challenges.cancel),
    buttons.DECLINE: Route(challenges.decline),
    buttons.LEVEL: Route(challenges.choose_level),
    buttons.REMATCH: Route(challenges.rematch, Waits.FOR_ROLE_IF_RULED),
    buttons.TOURNAMENT_TERM: Route(organising.choose, Waits.FOR_ROLE),
    buttons.START_AT: Route(organising.tap_start, Waits.FOR_ROLE),
    buttons.READY: Route(entering.ready),
    buttons.RULING: Route(ruling.open_match, Waits.FOR_ROLE),
    buttons.ORDER: Route(ruling.give_order, Waits.FOR_ROLE),
    buttons.TOURNAMENT_LIST: Route(ruling.turn_to, Waits.FOR_ROLE),
    buttons.TOP_FILE: Route(standing.top_file, leaves_tapped=True),
    buttons.LINE: Route(winner_stays.tap),
    buttons.GIVE_UP: Route(teams.tap_give_up, Waits.FOR_ROLE),
    buttons.VOTE: Route(voting.tap_vote),
    buttons.TRY: Route(voting.tap_step),
    buttons.BRING_UP: Route(games.bring_up),
    buttons.STOP_WATCHING: Route(watching.stop),
    buttons.HINT: Route(coach.hint, Waits.ALWAYS, confidential=True),
    buttons.REVIEW: Route(coach.tap_review),
    buttons.MISTAKE: Route(coach.tap_mistake),
    buttons.STUDY: Route(coach.tap_study, Waits.ALWAYS),
    buttons.WHICH_MATCH: Route(files.tap_which, Waits.ALWAYS),
    buttons.PUZZLE: Route(puzzles.puzzle, Waits.ALWAYS, leaves_tapped=True),
    buttons.SOLVE: Route(puzzles.tap_solve, Waits.ALWAYS),
    buttons.DAILY: Route(puzzles.switch_daily, Waits.FOR_ROLE),
    buttons.TUTOR: Route(puzzles.switch_tutor, confidential=True),
    buttons.HISTORY: Route(history.turn_to, confidential=True),
    buttons.PAST_MATCH: Route(history.open_match, confidential=True),
    buttons.EXPORT: Route(history.export, confidential=True, leaves_tapped=True),
    buttons.REPLAY: Route(history.replay, confidential=True, leaves_tapped=True),
    buttons.PAGE: Route(book.turn_to),
    buttons.OPEN_PAGE: Route(book.turn_to, leaves_tapped=True),
    buttons.QUESTION: Route(questions.tap_question, leaves_tapped=True),
    buttons.OTHERS: Route(questions.tap_others, leaves_tapped=True),
    buttons.LESSON: Route(questions.tap_lesson),
    buttons.TOUCHING: Route(personal.switch_touch, confidential=True),
    buttons.GLOSSARY: Route(glossary.tap_subjects),
    buttons.SUBJECT: Route(glossary.tap_subject),
    buttons.TERM: Route(glossary.tap_term, leaves_tapped=True),
    buttons.CONFIRMING: Route(personal.switch_confirming, confidential=True),
    buttons.FORGET: Route(personal.tap_forget, despite_a_ban=True),
    buttons.NEWS: Route(personal.switch_news, confidential=True),
    buttons.LANGUAGE: Route(greeting.switch_language, Waits.FOR_ROLE_IF_RULED, sets_language=True),
}
_TOURNAMENT_ACTIONS = {
    "join": Route(entering.join),
    "leave": Route(entering.leave, leaves_tapped=True),
    "withdraw": Route(entering.withdraw),
    "standings": Route(entering.standings),
    "honours": Route(entering.honours),
    "terms": Route(partial(organising.unfold, unfolded=True), Waits.FOR_ROLE),
    "fold": Route(partial(organising.unfold, unfolded=False), Waits.FOR_ROLE),
    "start": Route(organising.start, Waits.FOR_ROLE),
    "manage": Route(ruling.manage, Waits.FOR_ROLE),
    "share": Route(entering.share),
    "csv": Route(partial(entering.export, with_matches=False)),
    "archive": Route(partial(entering.export, with_matches=True), Waits.ALWAYS),
    "late-open": Route(partial(organising.switch_latecomers, admits=True), Waits.FOR_ROLE),
    "late-shut": Route(partial(organising.switch_latecomers, admits=False), Waits.FOR_ROLE),
    "ask-cancel": Route(organising.ask_cancel, Waits.FOR_ROLE),
    "cancel": Route(organising.cancel, Waits.FOR_ROLE),
}
BUTTONS |= {buttons.TOURNAMENT.ending_in(name): to for name, to in _TOURNAMENT_ACTIONS.items()}

OWNERS_COMMANDS = {
    "admin": Route(dashboard.admin, Waits.ALWAYS),
    "ban": Route(banning.ban),
    "unban": Route(banning.unban),
    "announce": Route(announcing.announce, Waits.ALWAYS),
}
"""These, and the buttons below, exist only in an owner's own chat."""
OWNERS_BUTTONS = {
    buttons.PENALTY: Route(banning.tap_penalty, Waits.ALWAYS, leaves_tapped=True),
    buttons.COMPLAINT: Route(banning.tap_complaint),
    buttons.ANNOUNCE: Route(announcing.tap, Waits.ALWAYS),
}
