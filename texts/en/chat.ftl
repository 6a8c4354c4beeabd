### What only the chat says. Tags are HTML.

bot-summary = Backgammon in any chat: with friends, strangers or a world-class robot.
bot-description = Play backgammon right here: in a group, with a contact, or against a world-class robot. Just tap your moves, with fair dice that you can check, and a rules book for beginners.
welcome =
    <b>🎲 Welcome to Takhteh!</b>
    Backgammon in any chat: just tap your moves.

    Send /play to start a game, or choose below. /help shows everything that I can do.
menu-challenge = Play a friend
menu-robot = Play the robot
menu-random = Play a stranger
menu-group = Add to a group
menu-rules = Rules
menu-glossary = Glossary
menu-lesson = First lesson
help =
    <b>Start a game</b>
    /play – in a group. Reply to someone, or add their @name, to keep the seat for them
    /challenge – a link for a friend
    /robot – against the robot
    /random – against a stranger{ $inline }
    For a match: <code>/play 5</code>, <code>/play iranian</code>, <code>/play tournament 3 fast</code>

    <b>Play</b>
    Tap a move such as 13→8, then Confirm. The “?” button explains the situation.
    /move – type it instead: <code>/move 24/18 13/11</code>
    /board – bring the board down here
    /games – all your games
    /say – a word to your opponent. Or just reply to the board
    /resign – give up
    /block, /unblock, /report – keep a player away, or report one

    <b>In a group</b>
    /table – one board and a line: the winner stays
    /team – the group votes on each move, against another group or <code>/team robot 3</code>
    /tournament – a knockout, a league or a Swiss
    /top, /honours – the best players, and the champions
    /group – settings, for admins

    <b>Learn</b>
    /lesson – never played? Start here
    /ask – any question about the game, in your own words
    /rules, /tips, /glossary
    /review – your last game, judged. Or send me a match file
    /puzzle, /tutor – learn from your own mistakes
    /analyse – the best play in a position
    /position, /export – a game as an ID or a file

    <b>You</b>
    /history, /stats, /dice, /settings, /language, /id, /privacy, /forget

    Each person may have { $challenges } open challenges, and send { $commands } commands a minute.
help-inline = In any other chat, type { $bot }
messenger-Telegram = Telegram
messenger-Bale = Bale
language-choice = This chat is in English.
language-also = انگلیسی
link-unknown = That link is not complete. Ask for a new one, or see /help.
nameless = I cannot tell who you are while you write anonymously. The buttons still work for you.
too-hasty = That is more than { $commands } commands in a minute. Please wait a moment; your games are safe.
unknown-button = I do not know that button. Send /board for a fresh one.
unknown-command = I have no such command, so I have done nothing. Did you mean { $command }?
not-your-button = That button is for someone else.
never-mind = All right, nothing has changed.
failed = Sorry, that did not work. Your games are safe.
unreadable = Sorry, I cannot read what is stored for this. Other games are not affected.

## The command menu

command-play = Start a game
command-challenge = Challenge a friend by link
command-robot = Play the robot
command-random = Play a stranger
command-games = Your running games
command-board = Post the board again
command-resign = Give up the game
command-ask = Ask anything about the game
command-rules = The rules, with pictures
command-stats = Your rating and record
command-top = This group's best players
command-settings = Your settings
command-help = Everything that I can do

## Challenges

card-open = { $name } wants to play backgammon. Who will join?
card-invited = { $name } challenges { $other } to backgammon!
card-two-seats = A board is free. The first two to tap Join will play.
card-robot = How strong shall the robot be?
card-random = Looking for an opponent… I will notify you when one arrives.
card-link = Send this link to a friend. It seats the first person who opens it:
card-stand-in = The strong robot is not available at the moment, so a simple player stands in at every level.
card-cancelled = The challenge was cancelled.
card-declined = The challenge was declined.
card-expired = Nobody took up the challenge, and it has expired.
invitation = { $name } challenges you to backgammon!
per-turn = { $time } a turn
about-simple = Every game counts one point, even a gammon. Nobody doubles.
about-iranian = A gammon counts two points. Nobody doubles, and there is no hit and run at home.
about-tournament = A gammon counts two points and a backgammon three, and you may double the stakes.
button-pick-contact = Send to a contact
button-open-bot = Open the bot
toast-game-on = The game is on. Good luck!
toast-seated = You are seated. Now we need one more player.
toast-rematch = Rematch offered.
random-in-private = Games with strangers are played in your own chat with me.
unclear-unknown = I do not know “{ $word }”. You can give a length from 1 to 25, a rule set (simple, iranian, tournament), a time (2m, 1d, 3d) or a clock (fast, slow), “unrated” and a @name.
unclear-length = “{ $word }” will not do as a length: give one whole number from 1 to 25.
unclear-time = “{ $word }” will not do as the time for a turn: choose 2m, 1d or 3d.
unclear-level = The robot has no level “{ $word }”: choose one from 1 to 5.
inline-challenge = Challenge to backgammon
inline-open-bot = Open the bot first, to play with a picture

## Other names that are understood when typed, between commas

rules-simple-also = basic, plain
rules-iranian-also = persian, irani, traditional
rules-tournament-also = international, standard
level-1-also = easy, novice
level-2-also = relaxed
level-3-also = medium, intermediate
level-4-also = hard
level-5-also = grandmaster, hardest

## The board

button-explain = ?
button-open-board = Open board
so-far = So far: { $play }
reminder-120 = ⏰ { $name }, you have one minute left to move.
reminder-86400 = ⏰ { $name }, you have 12 hours left to move.
reminder-259200 = ⏰ { $name }, you have a day and a half left to move.
rating-changes = Rating: ⚪ { $first }   ⚫ { $second }
toast-complete = { $play } · now Confirm
toast-undo = Taken back.
toast-confirm = Played.
toast-roll = Rolled.
toast-double = Doubled!
toast-take = Taken. The cube is yours.
toast-pass = Passed.
toast-accept = Accepted.
toast-decline = Declined. Play on!
move-usage = Write the move after the command, like this: /move 24/18 13/11
move-unfinished = That is part of a play: you must use as many dice as you can. Type or tap the rest.
no-game = There is no game running here. Send /play to start one, or /games to find yours.
which-board = Which board is that for?
which-board-game = 🎲 The game with { $name }
which-board-puzzle = 🧩 The puzzle
move-word-unknown = I have not played that: I do not know “{ $word }” in a move. Write it like this: 13 to 9, 24 to 23
resign-question = Resign this game against { $other }?
resign-value = How much do you give up? { $other } may decline less than could still be won.
resign-offered = You have offered to resign. The answer will show on the board.
resign-done = You resigned.
position-id = GNU Backgammon ID:
games = Your games. Tap one to bring it up.
games-your-turn = Your turn
games-waiting = Waiting
games-open = Open challenge
no-games = You have no game running. Start one with /play, /robot or /random.
nothing-played = You have not played a match yet.
export-finished = The match, for GNU Backgammon and other programs. It also holds the proof of the dice, from which anyone can recompute every roll.
export-running = The match so far. Once it is over, the file will also hold the proof of the dice.

## Rules and glossary

contents =
    <b>📖 How to play backgammon</b>
    Choose a page, or start with the first.
to-contents = Contents
previous = Previous
next = Next
in-other-language = In Persian: { $name }

## The coach

analysis = Analysis
analysis-roll = The best plays for { $roll }
analyse-usage =
    Give a GNU Backgammon ID, an XGID or an OGID, or paste an analysis that holds one. Add a roll if it has none:
    <code>/analyse 4HPwATDgc/ABMA 31</code>
analyse-malformed = I cannot read that. A Position ID has 14 characters, a Match ID 12, and a roll two digits from 1 to 6.
analyse-impossible = No game can reach that: its checkers, dice, cube or score do not fit together.
analyse-over = That game or match is already over.
analyse-unsupported = I do not play beavers, matches beyond 25 points, or a cube that high.
review-started = The review has started.
review-in-private = The review will arrive in your own chat with me.
review-open-bot = Start a private chat with me first, and I will send the review there.
review-progress = Reviewing… { $percent }%
review-flawless = Not one mistake worth showing.
review-expired = That review is no longer stored. Ask for it again.
mistake-1 = The costliest mistake
mistake-2 = The second costliest mistake
mistake-3 = The third costliest mistake
file-kind = I can review .mat, .txt, .xg, .bgf, .sgf and .match files.
file-not-fetched = I could not fetch that file. Please send it again.
file-too-large = That file is larger than 1 MB, the most that I review.
file-too-long = That file holds more than { $moves } moves, the most that I review.
file-not-a-match = That is not a match file. I read .mat, .txt, .xg, .bgf, .sgf and .match files.
file-unreadable = I cannot read line { $line } of that file.
file-illegal-move = Line { $line } of that file holds a move that is against the rules.
file-wrong-score = The score in line { $line } of that file does not fit its games.
file-cut-off = That file is cut off at line { $line }.
file-unsupported = Line { $line } of that file uses a variant of the game that I do not play.

## Standing and dice

robot = The robot
stats-rating = Rating: { $rating }, from your rated matches in all chats
stats-record = Rated matches: { $won } won, { $lost } lost
stats-rivals = Head to head, rated or not
stats-rival = { $name }: { $won } won, { $lost } lost
top = This group's best
top-row = { $place } { $name }: { $rating } ({ $won } won, { $lost } lost)
top-empty = Nobody has finished a game here yet. Send /play to be the first.
top-in-group = /top ranks the players of a group. For your own record, send /stats.
dice =
    <b>🎲 Why you can trust the dice</b>
    Think of a sealed envelope. Before a match I put all its rolls into one, and show you the seal. You and your opponent then shuffle them, just by sitting down. From then on nobody can choose a roll, not even I. At the end I open the envelope, and anyone can check that the seal fits.

    To shuffle with a word of your own too, send <code>/dice any word</code>.
dice-charm = From now on your word shuffles the dice too, in nobody's favour. In a match's seed it shows as { $charm }
dice-counts = Your rolls: { $rolls }
dice-expected = Fair dice show each face about { $each } times.
dice-doubles = Doubles: { $count }, where about { $expected } are to be expected.
dice-no-rolls = You have not rolled yet.

## Settings and privacy

settings = Your settings
settings-confirm-on = Confirm: on
settings-confirm-off = Confirm: off
settings-about-on = Your turn ends when you tap Confirm, so you can Undo until then.
settings-about-off = Your last move ends the turn at once. That saves a tap, but it cannot be undone.
privacy =
    <b>🔐 What is stored</b>
    • Your ID in this messenger, name, settings, rating, record, puzzles and roll counts: until you send /forget.
    • Your matches, with the coach's verdicts and the chats that show them: { $kept ->
        [days] { $matches } days after they end
       *[until-forgotten] until you send /forget
    }. Matches between guests in the browser: { $guests } days.
    • Challenges that nobody took up: two days. Reviews, with the files that you sent: one day.
    • What you say to an opponent: { $talk } days, so that it can be reported. A line that you have not yet sent: an hour. A report, with its match and talk: { $reports } days, even after /forget.
    • Whom you have blocked. If someone has blocked you, your ID stays on their list.
    • Each chat's language and usual rules, and a group's ranking, tournaments and record at /table. Your votes in a team game: 40 days after its last turn.
    • Commands and taps: until they are handled, or { $failed } days if that fails. A group's other messages are never stored.

    Only a report shows your talk to whoever runs this bot. Nothing is shared with anyone else. /forget erases your data.
forget-question = Erase your name, settings, rating, record and games against the robot? You will lose your running games. Your opponents keep their matches, without your name. This cannot be undone.
button-erase = Erase my data
forget-done = Your data is erased.
stats-unrated = Unrated, or given up early: { $won } won, { $lost } lost
dice-copy-seal = 🔒 Seal
dice-copy-seed = 🤝 Seed
dice-copy-secret = 🔓 Secret
dice-bars = Bars: your rolls
dice-line = Line: pure chance
