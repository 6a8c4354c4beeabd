### What the coach says. Plain text. Chances are out of 100 games.

## What the best play does, said under it

why-first-hit = hits
why-hits = hits { $best } checkers instead of { $done }
why-no-shots = leaves no shot, instead of { $done } in 36
why-shots = leaves { $best } shots in 36 instead of { $done }
why-made = closes { $points }
why-kept = keeps { $points }
why-setback = gains { $more } more pips in the race
why-run = gets past the opponent, { $pips } pips ahead in the race
why-stay = waits for a hit, rather than race { $pips } pips behind
why-off = bears off { $more } more
why-outside = brings { $more } more into the home board
why-gammon-risk = loses { $best } gammons in 100 instead of { $done }
why-gammon-chance = wins { $best } gammons in 100 instead of { $done }
why-point = point { $point }
why-points = points { $points } and { $point }
cost-wins = The chance of winning falls from { $best }% to { $done }%
cost-no-wins = { $done } wins in 100, against the best play’s { $best }
cost-brief = { $fewer } in 100 fewer wins
cost-points = { $loss } of the stake, on average

## The cube

cube-wins = Wins in 100: { $own }, opponent { $other }
cube-gammons = Gammons in 100: { $own }, opponent { $other }
cube-equities = The doubler’s points, on average:
cube-no-double = No double: { $equity }
cube-take = Double, take: { $equity }
cube-pass = Double, pass: { $equity }

## Hints, analysis and the tutor

advice-go-on = From here:
advice-complete = That is a good play. Confirm it.
advice-undo = Undo, and play { $play }
refused-too-many-hints = That is a lot of questions for the coach. Try on your own for a few minutes.
refused-live-position = That shows what is on the board in a rated match, and I help with none while it runs. Ask again when that game is over.
refused-blunder = 🎓 Wait, that is a blunder.
tutor-better = A better play
tutor-way-out = Try something else, or do it again to go ahead.
tutor-on = 🎓 The tutor is on. Against the robot, it stops you before a blunder and says why.
tutor-off = 🎓 The tutor is off. Switched on, it stops you before a blunder against the robot.
button-tutor-on = Switch the tutor on
button-tutor-off = Switch the tutor off
button-share-position = Share the position
shared-position = A backgammon position
shared-question = Who stands better?

## Puzzles

command-puzzle = Find the best play
puzzle-own = A position from your own games
puzzle-again = Another try at one that you missed
puzzle-grade-1 = An easy puzzle
puzzle-grade-2 = A medium puzzle
puzzle-grade-3 = A hard puzzle
puzzle-play = What is the best play for { $roll }?
puzzle-double = Would you double, or roll?
puzzle-take = You are doubled. Would you take, or pass?
puzzle-away = Points still needed: you { $own }, the opponent { $other }
puzzle-right = Right!
puzzle-wrong = There is something better.
puzzle-returns = This one will come back later.
puzzle-record = Solved: { $solved } of { $tried }
puzzle-in-private = Puzzles are solved in your own chat with me, where nobody sees your answer.
refused-puzzle-closed = That puzzle is closed. Send /puzzle for another.
refused-puzzle-answered = You have answered this puzzle. Send /puzzle for another.
button-next-puzzle = Next puzzle
button-solve = Solve today’s puzzle unseen
button-daily-on = Switch the daily puzzle on
button-daily-off = Switch the daily puzzle off
daily-title = The puzzle of the day
daily-on = The daily puzzle is on: the group gets a new one every 24 hours.
daily-off = The daily puzzle is off.
daily-admins-only = Only the group’s admins can switch the daily puzzle.
daily-tally = { $solved } of { $tried } found the best play.
daily-yesterday = Yesterday, { $solved } of { $tried } found the best play.
advice-optional = Double or roll: they are worth the same. The opponent should take.
