"""The whole service, as the chat and the browser are handed it."""

from service import queues
from service.group_games.team_coach import TeamCoach
from service.group_games.teams import Teams
from service.group_games.winner_stays import WinnerStays
from service.groups import Groups
from service.learning.analyst import Analyst
from service.learning.coach import Coach
from service.learning.history import History
from service.learning.live_positions import LivePositions
from service.learning.puzzles import Puzzles
from service.learning.reviews import Reviews
from service.learning.tutor import Tutor
from service.matches.challenges import Challenges
from service.matches.clocks import Clocks
from service.matches.lobby import Lobby
from service.matches.play import Play
from service.matches.robots import Robots
from service.members.blocks import Blocks
from service.members.people import People
from service.members.standings import Standings
from service.members.traces import TRACES, Traces
from service.operating.announcements import Announcements
from service.operating.bans import Bans
from service.operating.census import Census
from service.operating.operator import Operator
from service.robot_pool import RobotPool
from service.tables.analyses import ANALYSES, Analyses
from service.tables.consequences import work_after
from service.tables.tables import Tables
from service.tables.watchers import Watchers
from service.talk.complaints import Complaints
from service.talk.conversations import Conversations
from service.timing.receipts import Receipts
from service.timing.uptime import Uptime
from service.tournaments.director import Director
from service.tournaments.requests import Tournaments
from storage.relay import relay_worker
from storage.store import Store, Work
from storage.worker import Worker


class Club:
    def __init__(
        self,
        store: Store,
        pool: RobotPool,
        analysed_games_per_hour: int = 0,
        operator: Operator | None = None,
    ) -> None:
        self.operator = operator = operator or Operator()
        self.store = store
        self.uptime = Uptime(store)
        self.troubles = [self.uptime.saving]
        """All that can keep failing in this process. The front ends add theirs."""
        self.tables = Tables(store)
        self.watchers = Watchers(store)
        self.people = People(store)
        self.groups = Groups(self.tables)
        self.blocks = Blocks(store)
        self.conversations = Conversations(self.people, self.blocks)
        self.complaints = Complaints(self.conversations, operator.owners)
        self.bans = Bans(store)
        self.census = Census(self.tables)
        self.announcements = Announcements(self.bans)
        self.challenges = Challenges(
            self.tables, self.people, self.groups, self.blocks, self.uptime
        )
        self.lobby = Lobby(self.tables, self.challenges)
        self.tutor = Tutor(store, pool)
        self.play = Play(self.tables, self.people, self.uptime, self.tutor.check)
        self.standings = Standings(self.tables, self.people)
        self.coach = Coach(self.tables, pool)
        self.reviews = Reviews(self.tables, pool)
        self.analyses = Analyses(store)
        self.history = History(self.tables, self.reviews, pool)
        self.puzzles = Puzzles(store, self.history, pool)
        self.traces = Traces(self.people)
        self.pool = pool
        self.receipts = Receipts(self.people, self.uptime)
        self.clocks = Clocks(
            self.tables, self.people, self.play, self.uptime, operator.matches_kept
        )
        self.tournaments = Tournaments(store, self.uptime)
        director = Director(
            self.tournaments, self.tables, self.challenges, self.play, self.standings
        )
        robots = Robots(self.tables, self.play, pool)
        self.analyst = Analyst(self.tables, pool, analysed_games_per_hour)
        self.winner_stays = WinnerStays(self.tables, self.challenges, self.blocks, self.uptime)
        self.teams = Teams(self.tables, self.play, self.receipts, self.uptime)
        team_coach = TeamCoach(self.tables, self.teams, pool)
        processes = pool.processes
        self.workers = [
            Worker.plain(store, queues.CLOCKS, self.clocks.check, 8, attempts=None),
            Worker.plain(store, queues.RESULTS, director.count, 8, attempts=None),
            Worker.plain(store, queues.TOURNAMENTS, director.advance, 8, attempts=None),
            Worker.plain(store, queues.ROBOTS, robots.take_turn, 4 * processes, attempts=None),
            Worker.plain(store, queues.REVIEWS, self.reviews.advance, 16 * processes, attempts=8),
            Worker.plain(store, queues.POSITIONS, LivePositions(self.tables).index, 8),
            Worker.plain(store, ANALYSES, self.analyst.advance, 1, attempts=8),
            Worker.plain(store, TRACES, self.traces.remove, 1, attempts=None),
            Worker.plain(store, queues.WATCHERS, self.watchers.follow, 8),
            Worker.plain(store, queues.PUZZLES, self.puzzles.daily.advance, 4),
            Worker.plain(store, queues.TALK, self.conversations.fade, 4, attempts=None),
            Worker.plain(store, queues.LINES, self.winner_stays.advance, 8, attempts=None),
            Worker.plain(store, queues.BALLOTS, self.teams.close_if_due, 8, attempts=None),
            Worker.plain(store, queues.TEAM_VERDICTS, team_coach.judge, 2),
            Worker.plain(store, queues.CENSUS, self.census.note, 4),
            Worker.plain(store, queues.DAYS, self.census.close_day, 1),
            Worker.plain(store, queues.ANNOUNCEMENTS, self.announcements.advance, 1, attempts=None),
            relay_worker(store),
        ]

    async def on_show_in(self, group: str) -> list[Work]:
        """Marks for the messages that a group's games, tournaments and puzzle have there."""
        now, marks = self.store.clock(), []
        for table in await self.tables.current(group):
            marks += work_after(None, table, now)
        for tournament in await self.tournaments.latest(group):
            if not tournament.ended:
                marks += self.tournaments.work(tournament.id, None, tournament)
        if line := await self.winner_stays.get(group):
            marks += self.winner_stays.work(group, None, line)
        if daily := await self.puzzles.daily.get(group):
            marks += daily.work(group, now)
        return [work for work in marks if work.name == group and work.payload]
