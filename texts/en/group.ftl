### A busy group, and a turn's time. Tags are HTML.

refused-late = Your time had run out when that arrived.
refused-already-seated = You are seated. The game is on!
your-turn = 🔔 { $name }, it is your turn.
group-greeting =
    <b>🎲 Hello! I bring backgammon to this group.</b>
    Tap Play, or send { $command }, and whoever joins is your opponent.
button-play = Play
button-new-game = New game
button-watch = Watch
button-stop-watching = Stop watching
button-open-my-board = Open my board
button-open-moved-board = Open board
answered-in-private = That is for your eyes only, so I have answered in your own chat with me.
ask-in-private = That is for your eyes only. Please ask me for it in your own chat with me.
file-sent-in-private = This group takes no files, so I have sent it to your own chat with me.
file-ask-in-private = This group takes no files. Please ask me for it in your own chat with me.
group-busy = The group can take only so many messages from me. Wait a minute, or go on in your own chat with me.
moved = { $first } and { $second } play in their own chats with me, because this group is busy.
card-moves = { $name }, the group is busy, so you will play in your own chat with me. Tap “{ button-open-my-board }”.
card-shared = Waiting for an opponent
button-join-one = Join { $name }
moved-call = { $names }, tap below to open your board. Your time starts once it is there.
scoreboard = Now playing
scoreboard-pips = pips to go: { $first } and { $second }
scoreboard-more = … and { $count } more
scoreboard-open = Tap a game to watch it, or your own to play.
watching = 👀 You are watching.
watching-stopped = You have stopped watching.
not-watchable = That game cannot be watched.
not-sent = Sorry, my answer could not be sent.
nothing-played-here = You have not played a match in this group. For your other games, ask in your own chat with me.
forfeit = by forfeit
inline-placeholder = a challenge, or a question
