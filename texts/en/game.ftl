### What the chat and the browser both say about a game. Plain text.

language-name = English
other-language = fa
digits = 0123456789.
# Whether an app may show a time in its reader's own zone, which it does by the Gregorian calendar.
has-app-dates = yes
separator = {" · "}
robot-name = Robot ({ $level })
former-player = A former player
level-1 = Beginner
level-2 = Casual
level-3 = Skilled
level-4 = Expert
level-5 = World class
rules-simple = Simple
rules-iranian = Iranian
rules-tournament = Tournament
length-single = One game
length-match = First to { $length }
time-120 = 2 minutes
time-86400 = 1 day
time-259200 = 3 days
the-bar = the bar
point-bar = bar
point-off = off

## Buttons

button-join = Join
button-cancel = Cancel
button-undo = Undo
button-confirm = Confirm
button-roll = Roll
button-double = Double
button-take = Take
button-pass = Pass
button-accept = Accept
button-decline = Decline
button-rematch = Rematch
button-hint = Hint
button-review = Review
button-resign = Resign
button-concede = Resign the match
button-keep-playing = Keep playing
value-1 = Single game
value-2 = Gammon
value-3 = Backgammon

## Rolls, as players call them

roll-1-1 = 1-1
roll-2-1 = 2-1
roll-2-2 = 2-2
roll-3-1 = 3-1
roll-3-2 = 3-2
roll-3-3 = 3-3
roll-4-1 = 4-1
roll-4-2 = 4-2
roll-4-3 = 4-3
roll-4-4 = 4-4
roll-5-1 = 5-1
roll-5-2 = 5-2
roll-5-3 = 5-3
roll-5-4 = 5-4
roll-5-5 = 5-5
roll-6-1 = 6-1
roll-6-2 = 6-2
roll-6-3 = 6-3
roll-6-4 = 6-4
roll-6-5 = 6-5
roll-6-6 = 6-6

## Moves: on a button, and as the parts of a play told in words

label-move = { $source }→{ $target }
label-enter = bar→{ $target }
label-off = { $source }→off
comma = {", "}
checkers-1 = one checker
checkers-2 = two checkers
checkers-3 = three checkers
checkers-4 = four checkers
leg-move = from { $source } to { $target }
leg-move-several = { $checkers } from { $source } to { $target }
leg-enter = from the bar to { $target }
leg-enter-several = { $checkers } from the bar to { $target }
leg-off = off from { $source }
leg-off-several = { $checkers } off from { $source }
bore-off = bore off { $checkers }

## What happened, and what is awaited

played = { $name } played { $roll }: { $play }
played-forced = { $name } had one way to play { $roll }: { $play }
played-nothing = { $name } rolled { $roll } and could not move.
took = { $name } took the double.
passed = { $name } passed the double.
ended-resigned = { $name } resigned.
ended-conceded = { $name } resigned the match.
ended-banned-by-ruling = { $loser } may no longer play here, so this match goes to { $winner }.
ended-timed-out = { $name } ran out of time.
ended-timed-out-match = { $name } ran out of time, and so loses the whole match.
points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
won-1 = { $name } won the game: { $points }.
won-2 = { $name } won a gammon: { $points }.
won-3 = { $name } won a backgammon: { $points }.
status-moving = { $name } to play { $roll }
status-may-double = { $name } to roll or double
status-double-offered = { $other } doubles to { $cube }. { $name } to take or pass
score = { $first }–{ $second }
status-won = { $name } wins!
status-won-match = { $name } wins the match, { $score }!
crawford-game = Crawford game: no doubling

## Why a move or a request is refused

refused-match-over = This game is over.
refused-not-your-turn = It is not your turn.
refused-not-now = That cannot be done right now.
refused-nothing-to-undo = There is nothing to undo.
refused-nothing-left = Your play is complete. Confirm it, or Undo.
refused-dice-left = You still have a die to play.
refused-already-declined = That offer was declined. Offer more, or play on.
refused-unreadable = I cannot read that move. Write it like this: 24/18 13/11
refused-ambiguous = That checker can hit on two different routes. Name the point on its way, like this: 24/18/13
refused-two-readings = That can be read as more than one move. Please write each one out, like this: 13 to 9, 24 to 23
refused-backwards = Checkers move only forwards, from higher points to lower ones.
refused-no-checker = You have no checker on { $point }.
refused-none-on-bar = You have no checker on the bar.
refused-bar-first = A checker on the bar must enter before anything else moves.
refused-wrong-distance = That does not fit your dice: each die moves one checker exactly its number.
refused-point-closed = Point { $point } is closed: two or more opposing checkers hold it.
refused-way-closed = The way is closed: a checker must land on an open point after each die.
refused-not-all-home = You can bear off only when all your checkers are in your home board.
refused-higher-checker = A larger die bears off only your highest checker, and you have one on a higher point.
refused-both-dice = You must play as many dice as you can, and that would leave one unplayable.
refused-higher-die = When only one of the two dice can be played, it must be the higher.
refused-hit-and-run = No hit and run: a checker that hits in your home board must stay on that point, or be covered.
refused-no-such-table = This game no longer exists. It may have expired.
refused-not-seated = This is { $first } and { $second }'s game. Send /play to start your own.
refused-stale = That button is from an earlier moment of the game.
refused-own-challenge = This is your own challenge. Someone else has to accept it.
refused-seat-taken = This challenge is already taken: someone else has the seat.
refused-seat-reserved = This seat is kept for { $first }.
refused-challenge-expired = This challenge has expired. Ask for a new one.
refused-challenge-withdrawn = This challenge was called off.
refused-not-your-challenge = Only { $first } can change this challenge.
refused-opponent-gone = Your opponent has left Takhteh, so there can be no rematch.
refused-too-many-challenges = You have { $challenges } open challenges already. Please cancel one, or wait for an answer.
refused-private-match = This is a private game between its two players. Either of them can send you a link to watch it.
refused-too-many-reviews = I review up to { $moves } moves an hour for each person, and this would be more. Please try again a little later.
refused-hint-against-person = Hints are only for games against the robot.
refused-nothing-to-review = There is no finished game to review yet.
refused-no-coach = The coach is not available at the moment.

## The rule that shapes the present situation

remark-over = The game is over. The first to bear off all 15 checkers wins.
remark-may-double = Before rolling, a player may double the stakes. The opponent then takes and plays on, or passes and loses the present stake.
remark-double-offered = Take: play on for twice the stake, and own the cube. Pass: lose this game now, at the present stake.
remark-resignation-offered = Accept wins this game now, for the points offered. Decline plays on, in the hope of winning more.
remark-complete = The play is complete. Confirm hands over the turn, and Undo takes back the last move.
remark-higher-die = Either die could be played, but not both. Then the rule is that the higher one must be played.
remark-bar-first = A checker that was hit is on the bar, and must enter before anything else moves: a 1 enters on point 24, a 6 on point 19.
remark-both-dice = As many dice as possible must be played, so moves that would leave a die unplayable are not offered.
remark-hit-and-run = These rules forbid hit and run: a checker that hits in its own home board must stay there or be covered, so some moves are not offered.
remark-bearing-off = All checkers are home, so they can come off. A die takes one off its own point, and a larger die takes the highest checker.
remark-not-all-home = Nothing can come off yet: first every checker must be in the home board, on points 1 to 6.
remark-doubles = Doubles are played four times. 13→8 moves a checker from point 13 to point 8. Nothing comes off until all are home.
remark-forced = Your last roll allowed only one legal play, or none, so it played itself. As many dice as possible must always be played.
remark-free-choice = Each die moves one checker, or one checker takes both. 13→8 goes from point 13 to point 8. Nothing comes off until all are home.

## The coach

chances = Winning chances: { $percent }%
advice-roll = No double: just roll.
advice-too-good = Too good to double: play on for a gammon.
advice-double-take = Double. The opponent should take.
advice-double-pass = Double. The opponent should pass.
advice-take = Take the double.
advice-pass = Pass the double.
advice-no-move = No move is possible.
band-0 = world champion
band-1 = world class
band-2 = expert
band-3 = advanced
band-4 = intermediate
band-5 = casual player
band-6 = beginner
band-7 = just starting
performance = Played like: { $band }; { $dice } (PR { $pr }, luck { $luck })
performance-unforced = No real choices, luck { $luck }
mistake-where = Game { $game }, move { $move }
mistake-made = Played: { $action }
mistake-best = Best: { $action }
mistake-cost = Cost: { $loss }
short-move = { $source }→{ $target }
short-enter = bar→{ $target }
short-off = { $source }→off
you-played = You played { $roll }: { $play }
you-played-forced = You had one way to play { $roll }: { $play }
you-played-nothing = You rolled { $roll } and could not move.
you-took = You took the double.
you-passed = You passed the double.
gammon = 🎉 Gammon! { $name } finished before { $other } bore off a single checker.
status-to-roll = { $name } to roll
offers-resignation-1 = { $other } offers to resign a single game ({ $points }).
offers-resignation-2 = { $other } offers to resign a gammon ({ $points }).
offers-resignation-3 = { $other } offers to resign a backgammon ({ $points }).
status-resignation = { $offer } { $name } to answer
you-moving = Your turn: { $roll }
you-may-double = Your turn: roll or double?
you-to-roll = Your turn: roll the dice
you-double-offered = { $other } doubles to { $cube }. Your turn: take or pass?
you-resignation = { $offer } Your turn: do you accept?
you-won = You win!
you-won-match = You win the match, { $score }!
remark-to-roll = The dice wait for their player, who has chosen in /settings to roll them by hand.
plate-turn = to play
plate-winner = winner
plate-score = { $points } of { $length }
plate-pips = { $pips } pips to go
luck-good = the dice helped
luck-bad = the dice did not help
luck-even = the dice were even
