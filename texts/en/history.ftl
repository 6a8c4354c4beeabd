### Past matches

history = Your matches
history-about = The latest first. Tap one to replay, review or export it.
history-empty = No finished match here yet. Send /robot to play one.
history-won = 🏆 { $own }–{ $other }
history-lost = ▫️ { $own }–{ $other }
history-pr = PR { $pr }
history-newer = ‹ Newer
history-older = Older ›
history-back = ‹ All matches
history-new = less than a day ago
history-days-ago =
    { $days ->
        [one] a day ago
       *[other] { $days } days ago
    }
history-replay = Replay in the browser
history-export = Export
history-check-dice = Check the dice in your browser
history-errors = Where your errors lie
history-kind-opening = Opening { $percent }%
history-kind-contact = Contact { $percent }%
history-kind-race = Race { $percent }%
history-kind-bearing-off = Bearing off { $percent }%
history-kind-cube = Cube { $percent }%

## The chart

progress-rating =
    { $matches ->
        [one] Rating, before and after your last rated match
       *[other] Rating over your last { $matches } rated matches
    }
progress-pr =
    { $matches ->
        [one] PR in your last analysed match
       *[other] PR over your last { $matches } analysed matches
    }: { $pr }. Lower is better.

## The replay

replay-game = Game { $number } · { $own }–{ $other }
replay-start = Step through with the arrows, or drag along the graph. Tap a player to follow their mistakes.
replay-roll = { $name } did not double.
replay-double = { $name } doubled.
replay-take = { $name } took.
replay-pass = { $name } passed.
replay-beaver = { $name } beavered.
web-refused-no-replay = This replay is no longer there. A file that was sent is kept for one day.
web-refused-no-secret = The dice can be checked once the match is over.
history-replay-later = The replay opens once the whole match is over.
