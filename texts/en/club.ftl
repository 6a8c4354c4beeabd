### Terms, clocks, the league and a group's settings. Tags are HTML.

## A group's settings

admins-only = Only this group's admins can do that. If you are a hidden admin, make me an admin too, so that I can recognise you.
refused-admins-start-games = In this group only admins start games. Anyone can join one.
refused-admins-start-tournaments = In this group only admins start tournaments. Anyone can join one.
refused-role-unknown = I could not find out whether you are an admin here. Try again, or have me made an admin, so that I can see.
refused-wrong-topic = This group keeps its games in another topic. Please start it there.
refused-group-full = This group allows { $count ->
        [one] one game
       *[other] { $count } games
    } at a time. Wait for one to end, or play in your own chat with me.
admins-set-language = Only admins can change this group's language.
command-group = This group's settings, for admins
policy = This group's settings
policy-in-group = /group is for a group's admins. Your own settings are in /settings.
policy-usual = Usual terms: { $terms }
policy-about = Tap a setting to change it. Until you lock them, any member can change the language, and the latest game's terms become the usual ones. Locked terms are the only ones allowed. Tidying deletes finished boards and closed cards after { $minutes } minutes.
policy-terms = Usual terms
policy-locked-on = 🔒 Locked
policy-locked-off = 🔓 Not locked
policy-any-topic = 💬 Games: in any topic
policy-one-topic = 💬 Games: in one topic only
policy-any-games = 🎲 Games at once: any number
policy-most-games = 🎲 Games at once: { $count }
policy-admins-start-games-on = 👤 Who starts games: admins
policy-admins-start-games-off = 👥 Who starts games: anyone
policy-admins-start-tournaments-on = 👤 Who starts tournaments: admins
policy-admins-start-tournaments-off = 👥 Who starts tournaments: anyone
policy-tidy-on = 🧹 Tidying: on
policy-tidy-off = 🧹 Tidying: off
button-to-settings = Back
button-new-season = New season
button-end-season = End season { $season }
season-question = End season { $season }? I will announce its best three, and the season's ranking starts afresh. The ranking of all time stays. This cannot be undone.
season-over = Season { $season } is over
season-begun = A new season has begun, and everyone starts level. Send /play!

## The league

top-season = Season { $season }
top-all-time = All time
top-season-empty = Nobody has finished a game this season yet.
top-own-place = 📍 { $name }: place { $place } of { $count }
rating-too-early = This ended too early to change the ratings.

## The card

button-terms = Terms
button-fold = Done
button-seal = Dice seal
button-robot-meanwhile = Play the robot meanwhile
toast-seated-already = You are seated at your own challenge. Now we need one more player.
card-link-for = I cannot write to { $other } first, so send them this link. The seat is kept for them:
invitation-revised = The terms have changed since your invitation was sent. Tap Join if these suit you.
refused-terms-changed = The terms have just changed. Tap Join again if these suit you.
lobby-others = Others are waiting for these games. Tap one to play at once.
lobby-alone = Nobody else is waiting now. For other terms, add them: /random iranian 5
unclear-two-lengths = A match has only one length. For a match to { $word } points, give that number alone.
unrated = Unrated
rating-on = rated
rating-on-also = ranked
rating-off = unrated
rating-off-also = friendly, unranked

## Clocks

clock-fast = Fast clock
clock-fast-also = fast, blitz, speed
clock-slow = Slow clock
clock-slow-also = slow
clock-terms = { $delay } s a move + { $minutes } min
about-fast = Fast clock: 10 seconds a move, then 1 minute for each point of the match.
about-slow = Slow clock: 30 seconds a move, then 3 minutes for each point of the match.
clock-left = ⏱ { $first }  { $second } · Deadline: { $ends }
clock-warning = ⏰ { $name }, your time is running out!
deadline = ⏳ Deadline: { $ends }
last-match = Last match: { $result }
