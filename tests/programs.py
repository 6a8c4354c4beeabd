"""The outside programs that tests run: finding them, and starting Redis."""

import contextlib
import os
import shutil
import socket
import subprocess
import time

import pytest
import redis

PACKAGES = {"xvfb-run": "xvfb", "WebKitWebDriver": "webkit2gtk-driver"}
"""Debian's, where it is not named like the program."""


def missing(reason):
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def program(name):
    path = os.pathsep.join([os.environ["PATH"], "/usr/games"])
    return shutil.which(name, path=path) or missing(
        f"{name} is missing: sudo apt-get install {PACKAGES.get(name, name)}"
    )


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


SAFE = "--appendonly", "yes", "--appendfsync", "always", "--maxmemory-policy", "noeviction"
"""The options of `compose.yaml`."""


class RedisServer:
    def __init__(self, folder, *options):
        folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self._command = [program("redis-server"), "--port", str(self.port), "--bind", "127.0.0.1"]
        self._command += ["--dir", str(folder), "--save", "", *options]
        self.start()

    def start(self):
        self.process = subprocess.Popen(self._command, stdout=subprocess.PIPE, text=True)
        said = []
        for line in self.process.stdout:
            said.append(line)
            if "Ready to accept connections" in line:
                return
        raise RuntimeError("".join(said))

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def client(self):
        return redis.Redis("127.0.0.1", self.port)


@contextlib.contextmanager
def redis_cluster(folder, masters=3):
    buses = [str(free_port()) for _ in range(masters)]
    nodes = [
        RedisServer(folder / bus, "--cluster-enabled", "yes", "--cluster-port", bus)
        for bus in buses
    ]
    try:
        clients = [node.client() for node in nodes]
        for index, client in enumerate(clients):
            slots = range(16384 * index // masters, 16384 * (index + 1) // masters)
            client.execute_command("CLUSTER ADDSLOTSRANGE", slots[0], slots[-1])
            client.execute_command("CLUSTER SET-CONFIG-EPOCH", index + 1)
        for client in clients[1:]:
            client.execute_command("CLUSTER MEET", "127.0.0.1", nodes[0].port, buses[0])
        for node in nodes:
            next(line for line in node.process.stdout if "Cluster state changed: ok" in line)
        yield nodes
    finally:
        for node in nodes:
            node.kill()


class Clock:
    """The real time, plus whatever a test has skipped."""

    skipped = 0.0

    def __call__(self):
        return time.time() + self.skipped
