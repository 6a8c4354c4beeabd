"""The whole service, as the chat and the browser are handed it."""

from service import queues
from service.challenges import Challenges
from service.clocks import Clocks
from service.coach import Coach
from service.lobby import Lobby
from service.people import People
from service.play import Play
from service.reviews import Reviews
from service.robot_pool import RobotPool
from service.robots import Robots
from service.standings import Standings
from service.tables import Tables
from service.uptime import Uptime
from storage.store import Store
from storage.worker import Worker


class Club:
    def __init__(self, store: Store, brain: RobotPool) -> None:
        self.store = store
        self.uptime = Uptime(store)
        self.tables = Tables(store)
        self.people = People(store)
        self.challenges = Challenges(self.tables, self.people, self.uptime)
        self.lobby = Lobby(self.tables, self.challenges)
        self.play = Play(self.tables, self.people, self.uptime)
        self.standings = Standings(self.tables, self.people)
        self.coach = Coach(self.tables, brain)
        self.reviews = Reviews(store, brain)
        clocks = Clocks(self.tables, self.people, self.play, self.uptime)
        robots = Robots(self.tables, self.play, brain)
        self.workers = [
            Worker.plain(store, queues.CLOCKS, clocks.check, at_once=8),
            Worker.plain(store, queues.RESULTS, self.standings.count, at_once=8),
            Worker.plain(store, queues.ROBOTS, robots.take_turn, at_once=4 * brain.processes),
            Worker.plain(store, queues.REVIEWS, self.reviews.advance, at_once=brain.processes),
        ]
