### The words under the touch board. Plain text, without names: the whole state has 1,024 bytes.

widget-first-move = Tap a checker, then a lit point.
widget-double-offered = Your opponent doubles to { $cube }.
widget-resignation = Your opponent offers to resign for { $points }.
widget-waiting = Waiting for your opponent…
widget-won-game = You won that game: { $points }.
widget-lost-game = You lost that game: { $points }.
widget-won = You win!
widget-lost = Your opponent wins.
widget-won-on-time = Your opponent ran out of time. You win!
widget-lost-on-time = You ran out of time. Your opponent wins.
widget-unanswered = No answer yet. Trying again…
widget-unreadable = I could not read that. Send /board for a fresh board.
