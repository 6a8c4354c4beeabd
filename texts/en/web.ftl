### The first screen

web-no-script = The board needs JavaScript.
web-no-term = Nothing was found. Try other words.

## Before the game

web-host = Host
web-guest = Guest
web-starting = The game is about to start…
web-inviting = Send this link to a friend
web-invited = { $name } invites you to a game
web-waiting-for = Waiting for { $name }…

## At the table

web-watching = You are watching
web-your-turn = Your turn: play { $roll }
web-your-play-is-complete = Confirm your play, or undo
web-so-far = So far: { $play }
web-roll-or-double = Your turn: roll or double
web-take-or-pass = { $name } doubles to { $cube }. Take or pass?
web-you-win = You win!
web-route-quiet = No hit on the way
web-route-hit = Hit on { $points }
web-stakes-game = If you resign, you lose this game.
web-stakes-match = You have { $own } and your opponent has { $other }, in a match to { $length }.
web-resignation-declined = { $name } declined your resignation. Play on!
web-won-by-forfeit = { $name } wins by forfeit, at { $score }
web-rematch-offered = { $name } offers a rematch.
web-damaged = This game cannot be opened on this server.

## For screen readers

web-point = point { $point }
web-pick = Pick up from { $place }, { $count ->
    [one] 1 checker
   *[other] { $count } checkers
}
web-put = Move from { $place } to point { $point }
web-put-hit = Move from { $place } to point { $point } and hit
web-put-off = Bear off from { $place }
web-stack = { $count } on { $point }
web-stack-off = { $count } borne off
web-position = Light: { $light }. Dark: { $dark }. Each side counts from its own home.
web-cube = The cube is at { $value }.

## Why a request is refused

web-refused-forged = I could not verify who you are. Open the board again from the chat.
web-refused-outdated = This board was opened too long ago. Open it again from the chat.
web-refused-no-cookie = Your seat is held by a cookie. Please allow cookies for this site and reload.
web-refused-too-fast = That is a little too much at once. Please try again shortly.
web-refused-too-many-games = You have started many games in the last hour. Please try again later.
web-refused-chat-challenge = This challenge was made in a chat, and is answered there.
web-refused-robot-table = This seat is kept for the robot.
web-refused-not-seated = You are watching this game, so you cannot act in it.
web-refused-unreadable = The server could not read this page's request. Please reload.
web-blocked = { $name } is blocked, and is not told.
