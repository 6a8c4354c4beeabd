"""The times and quantities that players are told about."""

from storage import worker
from storage.store import Rate

MINUTE, HOUR, DAY = 60, 3600, 86400

TURN_TIMES = (2 * MINUTE, DAY, 3 * DAY)
CHALLENGE_LIFE = DAY
LIVE_SEARCH_LIFE = 10 * MINUTE
TIDIED_AFTER = 10 * MINUTE
CLOCK_WARNING = 30
RATED_AFTER_TURNS = 5
"""For each player, in a match that is given up. A longer match needs one for each point."""
OPEN_CHALLENGES = 20
COMMANDS = Rate(60, MINUTE)
PEOPLE_PER_ADDRESS = 10
"""Cookies cost nothing, so addresses count too; but a mobile network puts many people on one."""
REVIEWING = Rate(6000, HOUR)
"""The moves that one person may have reviewed."""
SMALLEST_REVIEW = 200
"""The moves that a review counts for at least."""
REVIEWED_MOVES = 2000
"""The most that a file may hold. A match to 25 has fewer."""

GAINED_FROM_FORGOTTEN = 50
"""The rating points that one keeps, in all, from opponents who have erased themselves."""

GUEST_MATCHES_KEPT = 7 * DAY
"""For a match at which only guests sat. They have no /forget, and no history to read it in."""
REVIEWS_KEPT = DAY
SET_ASIDE_KEPT = worker.SET_ASIDE_KEPT

TEAM_WAITS = 30 * DAY
"""A team that does not vote for this long loses."""

LONGEST_LINE = 300
"""The characters in one line of table talk."""
TALK_AFTER_A_MATCH = DAY
TALK_KEPT = 3 * DAY
"""Long enough to report it."""
COMPLAINTS_KEPT = 30 * DAY

AWAY_AFTER = 2 * MINUTE
"""A player who has done nothing for this long is no longer watching the board."""
ADJOURNED_AFTER = 2 * MINUTE
"""After an outage that long, nobody is expected to be still waiting at a live match."""
OVERDUE_AFTER = 15 * MINUTE
"""A tournament that an outage has made this late does not start by itself."""
