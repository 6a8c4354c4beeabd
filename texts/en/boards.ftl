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
rolls-itself = The dice roll themselves, unless you could double first. To roll them yourself, see /settings.
ask-usage =
    Ask in your own words, for example:
    <code>/ask what happens if I roll doubles?</code>
text-only = I understand text and match files. Ask me about the game, or see /help.
toast-resign-how = Choose under the board, or keep playing.
settings-home-on-left = My home on the left
settings-shows-pips = Show the pip counts
settings-rolls-by-hand = I roll the dice myself
head-to-head = ⚔️ So far: { $first } { $won }, { $second } { $lost }
from-now = in { $time }
count-days = { $count } days
count-hours = { $count } hours
count-minutes = { $count } minutes
count-seconds = { $count } seconds
button-rules-simple = Without gammons
button-rules-iranian = Iranian rules
button-rules-tournament = With the cube
button-share = Share
share-ready = Forward these to anyone.
share-in-private = I am sending them to your own chat with me.
share-open-bot = Open your own chat with me, and share it from there.
share-too-many = That is enough pictures for an hour. You can forward the ones you have.
share-invitation = Play backgammon with { $bot }
share-turning-point = Here the game turned.
plate-turning-point = the turning point
card-wins = wins
card-gammon = wins a gammon!
card-by-forfeit = wins by forfeit
card-wins-match = wins { $own }–{ $other }
card-against = against { $name }
guest-unsure = I am not sure what you mean. Write { $bot } alone for a game here, or with a question about backgammon.
resign-which = Which game do you want to give up? I will ask once more.
