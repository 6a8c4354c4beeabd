### Tournaments. Tags are HTML.

command-tournament = Hold a tournament

## The card

tournament-knockout = Knockout tournament
tournament-league = League tournament
tournament-swiss = Swiss tournament
format-knockout = Knockout
format-league = League
format-swiss = Swiss
format-knockout-also = knock out, ko, cup, elimination
format-league-also = round robin, roundrobin, all play all
format-swiss-also = swiss system
tournament-about-knockout = Lose once and you are out. Seeds go by rating, and the best get the byes.
tournament-about-league = Everyone meets everyone. Equal wins are split by the matches between those players, then by points difference, then by seed.
tournament-about-swiss = Nobody is knocked out, and each round pairs players with equal wins. Ties are split by the opponents' wins, then by points difference, then by seed.
tournament-about-live = Matches are played in your own chat with me. When I call you, tap Ready within { $minutes } minutes or you lose that match.
tournament-about-correspondence = Matches are played in your own chat with me, and begin by themselves. Whoever runs out of time loses that match.
tournament-longer-final = final to { $length }
tournament-organiser = Organiser: { $name }
tournament-starts = 🕘 Starts { $time }
tournament-time = { $moment } ({ $zone })
tournament-entrants = Players: { $count } of at most { $most }
tournament-nobody-yet = Nobody has joined yet. It takes { $fewest } to { $most } players.
tournament-cancelled = The organiser has cancelled this tournament.
tournament-too-few = This tournament is cancelled: too few had joined when it was to start.
tournament-expired = This tournament was never started, and has expired.
tournament-in-a-group = A tournament is held in a group. Add me to one, and send /tournament there.
tournament-word-unknown = I do not know “{ $word }”. Write, for example: /tournament knockout iranian 3 final 5 at 21:00. The formats are knockout, league and swiss; a turn can take 2m, 1d or 3d; a start can also be “in 30m”.
tournament-bad-final = “{ $word }” will not do: only a knockout has a final, which must be longer than its other matches and at most 25.
tournament-bad-start = “{ $word }” will not do as a start: give a time such as “at 21:00” or “in 30m”, within 30 days.
button-tournament-join = Join
button-tournament-leave = Leave
button-tournament-start = Start
button-tournament-terms = Terms
button-tournament-fold = Done
button-tournament-longer-final = Longer final
button-tournament-by-hand = No set time
button-tournament-in-10m = In 10 min
button-tournament-in-1h = In 1 hour
button-tournament-in-1d = In 1 day
toast-tournament-joined = You are in! I will call you in our own chat.
toast-tournament-open-chat = Open your chat with me and tap Start there to join.
toast-tournament-left = You have left the tournament.
toast-tournament-started = The tournament begins!
toast-tournament-done = Done.
toast-tournament-organisers = Only the organiser or an admin can do that.

## While it runs

tournament-final = Final
tournament-semi-final = Semi-final
tournament-quarter-final = Quarter-final
tournament-round = Round { $round } of { $rounds }
tournament-comma = {", "}
tournament-getting-ready = not yet ready
tournament-pips = { $first }–{ $second } pips
tournament-waiting = Waiting for an opponent
tournament-out = Out
tournament-record = won { $won }, lost { $lost }
tournament-has-withdrawn = withdrawn
tournament-by-forfeit = by forfeit
tournament-by-bye = bye
tournament-by-no-show = no-show
tournament-by-both-absent = neither came
tournament-by-withdrawn = by withdrawal
tournament-by-awarded = awarded
tournament-extended = The organiser gave { $first } and { $second } more time.
tournament-awarded = The organiser awarded { $first } the match against { $second }.
tournament-champion = { $name } is the champion!
tournament-standings = Standings
tournament-results = Results
tournament-column-player = Player
tournament-column-won = Won
tournament-column-lost = Lost
tournament-column-tie-break = Tie-break
tournament-column-margin = Points
tournament-honours = Roll of honour
tournament-no-honours = This group has no champion yet. Send /tournament to hold one.
tournament-field = { $count } players
button-tournament-page = Page
button-tournament-honours = Honours
button-tournament-manage = Organiser

## In a player's own chat

tournament-entered = You are in. When the tournament starts, I will call you here.
tournament-call = Your opponent is { $name }.
tournament-tap-ready = Tap Ready within { $minutes } minutes, or you lose this match.
tournament-reminder = ⏰ Only { $minutes } minutes are left! Tap Ready, or you lose this match.
tournament-opponent-ready = Your opponent is ready and waiting.
tournament-you-are-ready = You are ready. The board comes as soon as your opponent is; if they do not come, you win.
tournament-match-on = The match has begun. Good luck!
tournament-you-won = You won against { $name }.
tournament-you-lost = You lost against { $name }.
tournament-you-have-a-bye = You have a bye, and go through this round without playing.
tournament-next-match = I will call you here for your next match.
tournament-others-play = You have played all your matches. The others are still at it.
tournament-you-are-out = You are out of the tournament. Thank you for playing!
tournament-you-are-champion = You are the champion. Congratulations!
tournament-withdraw-question = Withdraw from the tournament? You lose the matches that you have left, and cannot come back.
button-tournament-ready = Ready
button-tournament-withdraw = Withdraw
toast-tournament-ready = You are ready.

## The organiser's powers

tournament-manage = Choose a match to extend its deadline or to award it. The group sees what you do.
tournament-manage-match = Extend adds { $minutes } minutes to get ready or, once the match has begun, starts the turn's time anew. An awarded match moves no rating.
tournament-cancel-question = Cancel the tournament? It will have no champion. Running matches go on as ordinary ones.
button-tournament-extend = Extend
button-tournament-award = Award to { $name }
button-tournament-cancel = Cancel tournament
button-tournament-back = Back

refused-tournament-over = This tournament is over.
refused-tournament-begun = This tournament has already begun.
refused-tournament-full = There is no room: a league takes up to 16 players, and the other formats 128.
refused-too-few-entrants = A tournament needs at least 3 players.
refused-too-many-tournaments = This group already has 3 tournaments under way. Finish or cancel one first.
refused-not-entered = You are not in this tournament.
refused-match-decided = That match has already been decided.
