### `answer-<key>-title` fits a button, `answer-<key>-question` is the heading, and `answer-<key>` fits a caption.
### Plain text. $rules is the asker's rule set.

## What must be played

answer-played-itself-title = Why did my turn play itself?
answer-played-itself-question = Why did my turn play itself?
answer-played-itself = There was nothing to choose. A roll with only one legal play, or none, is played for you, and so is the rest of a turn once it is forced.

## Winning

answer-resigning-title = How to resign
answer-resigning-question = How do I resign?
answer-resigning = Send /resign, and confirm. { $rules ->
        [simple] It counts as an ordinary loss.
        [iranian] You offer a single game or a gammon, and your opponent may decline less than they could still win.
       *[tournament] You offer a single game, a gammon or a backgammon, and your opponent may decline less than they could still win.
    }

## Rule sets

answer-choose-rules-title = Choosing the rules
answer-choose-rules-question = How do I choose the rules of a game?
answer-choose-rules = Choose them on the challenge card before anyone joins, or type them: /play iranian, /play tournament or /play simple. A chat remembers its last choice. Other variants are not played here, and a match keeps the rules that it began with.

## Playing better

answer-best-move-title = What should I play now?
answer-best-move-question = What should I play now?
answer-best-move = Against the robot, tap “{ button-hint }” to see the best play. Against a person there are no hints, but /review shows the best plays afterwards. For any other position, send /analyse with its ID.

## Notation

answer-typing-title = Typing a move
answer-typing-question = How do I type a move?
answer-typing = Write it as you would say it: “24 to 18 and 13 to 11”, 24/18 13/11, “enter on 20” or “take off 6”. So too double, take and pass. Send it after /move, as a reply to the board, or by itself in your chat with me.
answer-position-title = A position's ID
answer-position-question = How do I get or analyse a position's ID?
answer-position = Send /position for the GNU Backgammon ID of your game: a short code for the checkers, dice, cube and score. Send /analyse with such an ID, or an XGID, to see the best plays.

## The dice

answer-dice-fair-title = Are the dice fair?
answer-dice-fair-question = Are the dice fair?
answer-dice-fair = The dice are truly random, and you can check it. Every roll comes from a secret that is sealed before the match and mixed with a share from both players, so nobody can choose a roll. Runs of good and bad luck are normal. /dice shows your own counts.
answer-robot-cheats-title = Does the robot cheat?
answer-robot-cheats-question = Does the robot cheat?
answer-robot-cheats = The robot gets the same dice as you at every level, and cannot see or choose a roll. It seems lucky because it places its checkers so that more rolls are good. /review measures each side's luck.
answer-check-dice-title = Checking the dice
answer-check-dice-question = How can I check the dice?
answer-check-dice = Before a match I publish the hash of a secret, and at the end the secret itself. Every roll is computed from it and the players' share, so anyone can recompute them all. /dice shows the codes, /dice with a word of yours mixes that in, and /export gives the match with its proof.

## Playing here

answer-start-game-title = Starting a game
answer-start-game-question = How do I start a game?
answer-start-game = Send /robot to play the robot, /challenge for a link to send a friend, or /random to meet a stranger. In a group, send /play.
answer-play-friend-title = Playing a friend
answer-play-friend-question = How do I play a friend?
answer-play-friend = Send /challenge in your chat with me, and pass the link to your friend. In a group, send /play with their @name, or as a reply to them. They tap “{ button-join }”, and the game begins.
answer-play-group-title = Playing in a group
answer-play-group-question = How do we play in a group?
answer-play-group = Add me to the group and send /play; whoever taps “{ button-join }” is your opponent, and everyone can watch. I need no admin rights. When a group is busy, further games are played in each player's own chat with me. With /table the winner stays and the next in line sits down, and with /team the whole group votes on each move.
answer-play-robot-title = Playing the robot
answer-play-robot-question = How do I play the robot, and at what level?
answer-play-robot = Send /robot and choose one of five levels, from { level-1 } to { level-5 }. Or name it at once: /robot 1 is the easiest and /robot 5 the strongest.
answer-play-stranger-title = Finding an opponent
answer-play-stranger-question = How do I find an opponent?
answer-play-stranger = Send /random in your chat with me, with terms if you like: /random iranian 5. You play the next person who asks for the same, and I notify you when they arrive. Meanwhile you see what others are waiting for.
answer-tournaments-title = Are there tournaments?
answer-tournaments-question = How do I hold or join a tournament?
answer-tournaments = Send /tournament in a group: people tap “{ button-tournament-join }”, you tap “{ button-tournament-start }”, and I pair them, run the matches and name the champion. It can be a knockout, a league or a Swiss. /top ranks the group all season.
answer-undo-title = Taking a move back
answer-undo-question = How do I take a move back?
answer-undo = Until you tap “{ button-confirm }”, “{ button-undo }” takes back your last tap. Once the turn is handed over, it stands.
answer-buttons-title = Using the buttons
answer-buttons-question = How do I move with the buttons?
answer-buttons = Tap a move under the board: each button takes one checker to one place. Then tap “{ button-confirm }”. The dice roll themselves, unless you could double.
answer-commands-title = The commands
answer-commands-question = What commands are there?
answer-commands = /help lists them all. The main ones are /play, /robot, /games, /board, /rules, /review and /settings.
answer-find-game-title = Where is my game?
answer-find-game-question = Where is my game?
answer-find-game = Send /board to bring the board down again, with fresh buttons. /games lists all your games, those on turn first; you may have several at once.
answer-browser-title = The touch board
answer-browser-question = How do I move the checkers by finger?
answer-browser = Tap “{ button-touch-board }” or “{ button-open-board }” under the board, if your game has such a button. You get the same game on a board where you move the checkers by finger. There is nothing to install.
answer-money-title = Does it cost money?
answer-money-question = Does it cost money?
answer-money = Playing is free. There are no coins, bets or prizes here, only points and ratings.
answer-rematch-title = Another game, or none
answer-rematch-question = How do I offer a rematch, or cancel a challenge?
answer-rematch = After a match, tap “{ button-rematch }” to offer the same opponent another. To withdraw a challenge that nobody has joined, tap “{ button-cancel }” on its card.
answer-export-title = Saving a match
answer-export-question = How do I save a match as a file?
answer-export = Send /export for your latest match as a .mat file, which GNU Backgammon and other programs can open.

## Time

answer-turn-time-title = How long is a turn?
answer-turn-time-question = How long is a turn?
answer-turn-time = A turn may take 1 day, unless the challenge was set to 2 minutes, 3 days or a clock: choose on its card, or send /play 2m or /play fast. The fast clock gives 10 seconds a move, and a minute in reserve for each point of the match. Against the robot it is 3 days. A turn's time starts when the board has arrived.
answer-time-out-title = When time runs out
answer-time-out-question = What happens when my time runs out?
answer-time-out = You lose the whole match, not just that game. A reminder comes first. Time during which I was down does not count.
answer-opponent-gone-title = My opponent is not moving
answer-opponent-gone-question = What if my opponent does not move?
answer-opponent-gone = Just wait: I remind them at half time, and if their time runs out you win the match. A turn usually allows 1 day. Meanwhile you can start another game.
answer-reminders-title = Reminders
answer-reminders-question = When am I reminded of my turn?
answer-reminders = One reminder comes when half of your turn's time has gone, or with a clock when 30 seconds are left. You are also notified of your turn if you have been away for two minutes. For silence, mute the chat.
answer-pause-title = Can I pause a game?
answer-pause-question = Can I pause a game?
answer-pause = The game is kept if you leave or lose your connection, but the clock cannot be stopped. Come back within your turn's time, usually 1 day, and send /games.
answer-challenge-life-title = How long a challenge lasts
answer-challenge-life-question = How long does a challenge last?
answer-challenge-life = A challenge lasts 1 day. If nobody has joined by then it expires, and you can make a new one.

## Ratings

answer-rating-title = How ratings work
answer-rating-question = How do ratings work?
answer-rating = You start at 1500, go up with each match won and down with each one lost, by the FIBS formula. Beating a stronger player or winning a longer match gains more, and a newcomer's rating moves faster.
answer-rated-title = Which games are rated?
answer-rated-question = Which games are rated?
answer-rated = Every match between two people in the chat, including one lost by resigning or on time, unless it was challenged as unrated or given up in its first few turns. Games against the robot or a guest in the browser do not change your rating.
answer-stats-title = My rating and the leaders
answer-stats-question = Where are my rating and the leaders?
answer-stats = Send /stats for your rating, wins and losses, and your score against each opponent. In a group, /top shows its best players.
answer-review-title = Reviewing a game
answer-review-question = How do I have a game reviewed?
answer-review = Send /review after a game, or send me a match file. You get each player's luck, PR (a measure of errors, in which lower is better) and three worst mistakes with their reasons. /history has your earlier matches, and /puzzle drills your mistakes.

## Settings

answer-language-title = Changing the language
answer-language-question = How do I change the language?
answer-language = Send /language, or tap the 🌐 button. I speak Persian and English, and each chat has its own choice.
answer-settings-title = Settings
answer-settings-question = What can I change in the settings?
answer-settings = Send /settings to put your home on the left, hide the pip counts, roll the dice yourself, stop announcements, or switch “{ button-confirm }” off or on: without it, your last move ends the turn at once. /language changes the language. Your name comes from your messenger, and so does the muting of notifications.
answer-stored-title = What is stored about me?
answer-stored-question = What is stored about me?
answer-stored = Your ID in this messenger, name, settings, rating, record and matches, until you erase them. Never your phone number, or a group's other messages. /privacy has the whole list, with any time limits.
answer-erase-title = Erasing my data
answer-erase-question = How do I erase my data?
answer-erase = Send /forget in your chat with me, and confirm. It erases your name, settings, rating and record for good, and you lose your running games. Messages that are already in chats stay there.

## Greetings

answer-hello-title = Hello
answer-hello-question = Hello
answer-hello = Hello! I am Takhteh, and I play and teach backgammon. Send /play for a game, or ask me anything about it in your own words.
answer-thanks-title = Thanks and goodbye
answer-thanks-question = Thanks and goodbye
answer-thanks = My pleasure! Come back for a game whenever you like.
answer-help-title = I need help
answer-help-question = What can I ask you?
answer-help = Ask in your own words, such as “who goes first?”. /lesson leads you through your first turns, /rules is the book, and /help lists all that I can do.

## More of what can be done here

answer-replay-title = Replaying a match
answer-replay-question = How do I see a past match again?
answer-replay = Send /history and choose the match. From there you can review it, save it, or step through it in the browser where this bot has a website.

answer-tutor-title = Switching the tutor on
answer-tutor-question = How do I switch the tutor on or off?
answer-tutor = Send /tutor in your chat with me. In games against the robot it then stops you before a blunder, and says why. It never helps against a person.

answer-puzzles-title = Puzzles
answer-puzzles-question = How do I get a puzzle?
answer-puzzles = Send /puzzle in your chat with me, and tap or type your play. Your own mistakes come first, and one that you miss comes back. In a group, an admin can switch on a daily puzzle with the same command.

answer-book-title = The book and the lesson
answer-book-question = Where are the rules, the tips and the glossary?
answer-book = /rules is the illustrated book, /tips its advice, and /lesson leads you through your first turns. /glossary explains the terms, /ask takes any question, and /start brings back the first menu.

answer-watching-title = Watching a game
answer-watching-question = How do I watch a game, or let someone watch?
answer-watching = A group's games are open to its members: tap a game on the group's scoreboard to follow it in your own chat. A private game is seen only by its players, and by those to whom one of them gives a link from the browser board.

answer-talking-title = Talking to my opponent
answer-talking-question = How do I talk to my opponent?
answer-talking = In a group, just write. In my chat, reply to the board or write after /say, and it reaches your opponent; 💬 has ready phrases, and can mute them. Strangers have ready phrases only, until both allow more.

answer-sound-title = Sound and silence
answer-sound-question = How do I turn the sound off?
answer-sound = I make no sound of my own in a chat. To silence my notifications, mute the chat in your messenger. The browser board has a switch beside your name.

answer-report-player-title = A player who cheats
answer-report-player-question = What can I do about a cheat or a rude player?
answer-report-player = /block stops a player's words, invitations and rematches without telling them, and /unblock undoes it. /report sends the match and its talk to whoever runs this bot, who can ban a cheat and may ask for your ID, which /id tells. Nobody can steer the dice or make an illegal move.

answer-group-settings-title = A group's settings
answer-group-settings-question = What can a group's admins decide?
answer-group-settings = Admins send /group. It sets the language, the time zone and the usual terms, and can lock them. It can keep games to one topic, limit how many run at once, let only admins start games or tournaments, tidy finished boards away, and begin a new season.

answer-champions-title = Past champions
answer-champions-question = Where are the group's past champions?
answer-champions = Send /honours in the group. It lists the winners of its tournaments.

answer-leave-tournament-title = Leaving a tournament
answer-leave-tournament-question = How do I leave a tournament?
answer-leave-tournament = Tap the button for it on the tournament's message. Before the start that just frees your place. Later your results stand, and you lose the matches that you had yet to play.

answer-unrated-title = A friendly game
answer-unrated-question = How do I play without ratings?
answer-unrated = Add the word to your challenge, as in /play unrated, or choose it on the card. Games against the robot are never rated.

answer-robot-strength-title = How strong is the robot?
answer-robot-strength-question = How strong is the robot?
answer-robot-strength = { level-5 }, its top level, is a neural network that looks three plays ahead, and plays like the best human players or better. The four levels below it make mistakes on purpose, down to { level-1 }.

answer-who-sees-title = Who sees my figures?
answer-who-sees-question = Who can see my rating and my statistics?
answer-who-sees = Your statistics, history and settings are shown to you alone. Your opponents see your rating after a match, and a group sees the ranking of the games that were played in it.

answer-other-games-title = Other games
answer-other-games-question = Which other games of the board are played here?
answer-other-games = Standard backgammon and Nackgammon are played here, under the simple, Iranian or tournament rules. The glossary tells how the others go, such as Acey-deucey, Plakoto, Fevga and Long Nardy.
