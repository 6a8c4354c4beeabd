### The first screen

web-title = Takhteh
web-tagline = Backgammon on a fine old board. Nothing to install, no account.
web-play-robot = Play the robot
web-invite = Invite a friend
web-your-games = Your games
web-on-turn = Your turn
web-waiting = Waiting
web-done = Done
web-search = Search
web-ask = Ask
web-ask-title = Ask about the game
web-search-example = A word or a question: who goes first?
web-read-more = Read more
web-not-my-question = Not my question
web-others = Is it one of these? If not, ask again in other words.
web-no-page = There is no page at this address.
web-unreachable = The server cannot be reached.
web-options = Options
web-level = Robot's level
web-rule-set = Rules
web-length = Length
web-name = Your name
web-about-simple = Every win counts one point. No gammons, no cube.
web-about-iranian = A gammon counts double. No cube, and no hit and run at home.
web-about-tournament = Gammons, backgammons and the doubling cube.
web-rules = How to play
web-glossary = Glossary
web-sandbox = Try the bot in the chat sandbox
web-contents = Contents
web-previous = Previous
web-next = Next
web-close = Close

## Before the game

web-empty-seat = Empty seat
web-link = Link to this game
web-copy = Copy link
web-copied = Copied.
web-share = Share
web-share-game = Let someone watch
web-watch-link = Anyone with this link can watch. Only you can play from your seat.

## At the table

web-home = First screen
web-menu = Menu
web-mute = Mute
web-unmute = Sound on
web-you = You
web-explain = Explain this moment
web-which-route = Which way?
web-resign-question = Resign?
web-to-rematch = Go to the rematch
web-new-game = New game
web-export = Save as .mat
web-reviewing = The coach is going through the game…
web-no-mistakes = No mistakes worth showing.
web-connecting = Connecting…
web-slow = The connection is slow. Still trying…
web-reconnecting = No connection. Trying again…

## Fair dice

web-fair-dice = Fair dice
web-fair-dice-about = Every roll follows from the server's secret and a seed that the players supply. The secret's seal is fixed before the second player sits down, and the secret is shown when the match ends. The saved file then holds all it takes to recompute every roll.
web-commitment = Seal (SHA-256 of the secret)
web-seed = Seed
web-secret = Secret
web-not-yet = Not yet

## For screen readers

web-side-0 = Light checkers
web-side-1 = Dark checkers
web-score = Score

## The replay, and the check of the dice

web-open-file = Review a file
web-replay = Step through the match
web-replay-game = Game
web-replay-move = Move
web-replay-chance = Winning chance:
web-percent = %
web-next-mistake = Next mistake
web-check-dice = Check the dice
web-seal-right = The secret fits the seal.
web-seal-wrong = The secret does not fit the seal in this link.
web-rolls-right = Every roll follows from the secret and the seed.
web-rolls-wrong = The rolls in red do not follow from the secret and the seed.
web-dice-checked = Your own browser has just worked this out. Compare the seal with the one that you saw before the match.
web-talk-field = Your own words
web-talk-send = Send
web-talk-strangers = You are strangers, so you have ready phrases only, until you both allow more.
web-talk-waiting = You can write freely once your opponent allows it too.
web-block-about = You get no more words, invitations or rematches from a blocked player. They are not told.
web-report-about = This sends the match, and what you both said in it, to whoever runs this site. Your opponent is not told.
web-preview-game = A game of backgammon: come and play, or watch
web-try-again = Try again
web-won = You won
web-lost = You lost
web-rematch = Rematch offered
web-no-list = Your games could not be loaded.
web-moves = Moves
web-study = Study
web-worst-mistake = Worst mistake
web-position-id = The position's ID
web-copy-id = Copy the ID
web-thinking = The coach is thinking…
