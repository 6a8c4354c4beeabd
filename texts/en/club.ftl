### Terms, clocks, the league and a group's settings. Tags are Telegram HTML.

## A group's settings

admins-only = Only this group's admins can do that. If you are a hidden admin, make me an admin too, so that I can recognise you.
admins-start-games = In this group only admins start games. Anyone can join one.
admins-start-tournaments = In this group only admins start tournaments. Anyone can join one.
wrong-topic = This group keeps its games in another topic. Please start it there.
refused-terms-changed = The terms have changed since that was sent. Look at the new ones, then tap Join again.
