### Around the board in the chat. Tags are HTML.

button-touch-board = Touch board
button-picture = Picture
settings-touch-on = Touch board: on
settings-touch-off = Touch board: off
settings-about-touch-on = Your games here start on the touch board.
settings-about-touch-off = Your games here start with the picture, which every app can show.
resign-for = { $value }: { $points }
resign-loses-match = That loses the match.
resign-changed = The game has moved on, so nothing was given up. These are the stakes now.
resign-declined = { $other } declined { $name }'s offer to resign.
rolls-itself = The dice roll themselves, unless you could double first.
ask-usage =
    Ask in your own words, for example:
    <code>/ask what happens if I roll doubles?</code>
text-only = I understand text and match files. Ask me about the game, or see /help.
toast-resign-how = Choose under the board, or keep playing.
