#!/usr/bin/env python3
"""Plays games between real processes over a bad network, kills them at random, and counts those that end alike.

Usage: trial.py HEXWRIGHT MAIL_PLAYER [GAMES [SEED]]. `./dev trial` runs it in a network namespace of its own.
The host, the guest and the broker each get one more, whose only link is a TUN device that this script routes between.
So the loss and the delay need no support from the kernel, and nothing can reach any other network.
"""
import collections
import concurrent.futures
import fcntl
import heapq
import os
import pathlib
import random
import select
import shutil
import socket
import struct
import subprocess
import sys
import tempfile
import threading
import time

ADDRESSES = {"host": "10.77.0.1", "guest": "10.77.0.2", "broker": "10.77.0.3"}
FACTIONS = ["borgo", "moloch", "outpost", "hegemony", "dancer", "mephisto", "death-breath"]
PACKET_LOSS, DELAY = 0.05, (0.01, 0.05)  # each packet has a delay of its own, so they overtake each other
FILE_LOSS, FILE_DAMAGE, FILE_REPEAT = 0.15, 0.05, 0.3
KILLS, PATIENCE, GAMES_AT_ONCE = 4, 300, 6
TUNSETIFF, IFF_TUN_WITHOUT_HEADER = 0x400454CA, 0x1001

counts: collections.Counter[str] = collections.Counter()


class Network:
    def __init__(self) -> None:
        self.holders, self.devices = {}, {}
        for name, address in ADDRESSES.items():
            # The namespace lasts for as long as this script keeps the pipe open.
            holder = subprocess.Popen(["unshare", "--net", "sh", "-c", "echo; exec cat"],
                                      stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            holder.stdout.readline()
            self.holders[name] = holder
            device = os.open("/dev/net/tun", os.O_RDWR)
            fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH", name.encode(), IFF_TUN_WITHOUT_HEADER))
            self.devices[socket.inet_aton(address)] = device
            subprocess.run(["ip", "link", "set", name, "netns", str(holder.pid)], check=True)
            for words in (f"address add {address}/24 dev {name}", f"link set {name} up", "link set lo up"):
                subprocess.run(self.inside(name, ["ip", *words.split()]), check=True)
        threading.Thread(target=self.route, daemon=True).start()

    def inside(self, name: str, command: list[object]) -> list[str]:
        return ["nsenter", f"--net=/proc/{self.holders[name].pid}/ns/net", *map(str, command)]

    def route(self) -> None:
        waiting: list[tuple[float, bytes]] = []
        while True:
            pause = max(0, waiting[0][0] - time.monotonic()) if waiting else None
            for device in select.select(list(self.devices.values()), [], [], pause)[0]:
                packet = os.read(device, 65536)
                if packet[16:20] in self.devices:
                    lost = random.random() < PACKET_LOSS
                    counts["packets lost" if lost else "packets delayed"] += 1
                    if not lost:
                        heapq.heappush(waiting, (time.monotonic() + random.uniform(*DELAY), packet))
            while waiting and waiting[0][0] <= time.monotonic():
                packet = heapq.heappop(waiting)[1]
                os.write(self.devices[packet[16:20]], packet)


class Postman:
    """Loses, cuts, repeats and delays turn files. As a person would, it sends the last one again after a silence."""

    def __init__(self, dice: random.Random, outbox: pathlib.Path, inbox: pathlib.Path) -> None:
        self.dice, self.outbox, self.inbox = dice, outbox, inbox
        self.sent, self.waiting, self.last_sent, self.number = [], [], time.monotonic(), 0
        outbox.mkdir()
        inbox.mkdir()

    def send(self, content: bytes) -> None:
        self.last_sent = time.monotonic()
        if self.dice.random() < FILE_LOSS:
            counts["files lost"] += 1
            return
        if self.dice.random() < FILE_DAMAGE:
            counts["files cut short"] += 1
            content = content[:self.dice.randrange(len(content))]
        self.waiting.append((self.last_sent + self.dice.uniform(0, 0.1), content))

    def work(self) -> None:
        for path in sorted(self.outbox.glob("*.hexturn"), key=lambda one: int(one.stem)):
            self.sent.append(path.read_bytes())
            path.unlink()
            self.send(self.sent[-1])
            if self.dice.random() < FILE_REPEAT:
                counts["old files repeated"] += 1
                self.send(self.dice.choice(self.sent))
        if self.sent and time.monotonic() - self.last_sent > 0.6:
            self.send(self.sent[-1])
        for due in [one for one in self.waiting if one[0] <= time.monotonic()]:
            self.waiting.remove(due)
            self.number += 1
            (self.inbox / "part").write_bytes(due[1])
            (self.inbox / "part").rename(self.inbox / f"{self.number}.hexturn")


class Game:
    def __init__(self, network: Network, programs: list[str], folder: pathlib.Path, number: int, seed: str) -> None:
        self.network, (self.hexwright, self.mail_player) = network, programs
        self.dice = random.Random(f"{seed} {number}")
        self.carrier = ("direct", "broker", "file")[number % 3]
        self.folder, self.port = folder / str(number), 2000 + number
        self.folder.mkdir()
        red, blue = self.dice.sample(FACTIONS, 2)
        (self.folder / "position.yaml").write_text(
            f"format: 1\nturn: 0\nseed: {number + 1}\n"
            f"players: [{{id: red, faction: {red}}}, {{id: blue, faction: {blue}}}]\n")
        # It keeps nothing on the disk, so each kill loses all that it held.
        (self.folder / "broker.conf").write_text(
            f"user root\nlistener {self.port} {ADDRESSES['broker']}\nallow_anonymous true\nset_tcp_nodelay true\n")
        self.processes, self.invitation = {}, None

    def command(self, side: str) -> list[object]:
        if side == "broker":
            return ["/usr/sbin/mosquitto", "-c", self.folder / "broker.conf"]
        save = self.folder / f"{side}.hexgame"
        verb, operand = ("host", self.folder / "position.yaml") if side == "host" else ("join", self.invitation)
        if self.carrier == "file":
            return [self.mail_player, self.folder / f"to-{side}", self.folder / f"from-{side}", save, verb, operand]
        if save.exists():
            return [self.hexwright, verb, save]
        route = ["--listen", f"{ADDRESSES['host']}:{self.port}"] if self.carrier == "direct" else [
            "--broker", f"mqtt://{ADDRESSES['broker']}:{self.port}"]
        return [self.hexwright, verb, operand, "--level", "random", "--save", save, *(route if side == "host" else [])]

    def start(self, side: str) -> None:
        home = self.folder / side
        home.mkdir(exist_ok=True)
        with open(self.folder / f"{side}.log", "a") as log:
            self.processes[side] = subprocess.Popen(
                self.network.inside(side, self.command(side)), stderr=log,
                stdout=log if self.invitation or side != "host" else subprocess.PIPE,
                env={"HOME": str(home), "XDG_RUNTIME_DIR": str(home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"})

    def saved(self, side: str) -> str:
        path = self.folder / f"{side}.hexgame"
        return path.read_text() if path.exists() else ""

    def play(self) -> bool:
        postmen = [Postman(self.dice, self.folder / f"from-{a}", self.folder / f"to-{b}")
                   for a, b in (("host", "guest"), ("guest", "host")) if self.carrier == "file"]
        try:
            for side in ["broker"] * (self.carrier == "broker") + ["host"]:
                self.start(side)
            self.invitation = self.processes["host"].stdout.readline().decode().strip()
            self.start("guest")
            self.watch(postmen)
        finally:
            for process in self.processes.values():
                process.kill()
                process.wait()
        histories = [self.saved(side).partition("\n")[2] for side in ("host", "guest")]  # without the name of the keys
        alike = histories[0] == histories[1] and "\nresult:" in histories[0]
        return alike and all(self.processes[side].returncode == 0 for side in ("host", "guest"))

    def watch(self, postmen: list[Postman]) -> None:
        began = time.monotonic()
        kills, next_kill, restarts = KILLS, began + self.dice.uniform(0, 2), {}
        while time.monotonic() < began + PATIENCE and (
                restarts or any(self.processes[side].poll() is None for side in ("host", "guest"))):
            time.sleep(0.02)
            for postman in postmen:
                postman.work()
            for side in [one for one, when in restarts.items() if when <= time.monotonic()]:
                del restarts[side]
                self.start(side)
            running = [side for side, process in self.processes.items() if process.poll() is None]
            if kills and running and time.monotonic() >= next_kill:
                side = self.dice.choice(running)
                self.processes[side].kill()
                self.processes[side].wait()
                counts[f"kills of the {side}"] += 1
                restarts[side] = time.monotonic() + self.dice.uniform(0, 1)
                kills, next_kill = kills - 1, time.monotonic() + self.dice.uniform(0.3, 2.5)


def main() -> int:
    programs = [os.path.abspath(path) for path in sys.argv[1:3]]
    games, seed = (int(sys.argv[3]) if len(sys.argv) > 3 else 200), (sys.argv[4] if len(sys.argv) > 4 else "1")
    network, folder = Network(), pathlib.Path(tempfile.mkdtemp(prefix="hexwright-trial-"))
    played, alike = collections.Counter(), collections.Counter()

    def play(number: int) -> tuple[Game, bool]:
        game = Game(network, programs, folder, number, seed)
        return game, game.play()

    with concurrent.futures.ThreadPoolExecutor(GAMES_AT_ONCE) as pool:
        for game, same in pool.map(play, range(games)):
            played[game.carrier] += 1
            alike[game.carrier] += same
            if same:
                shutil.rmtree(game.folder)
            else:
                print(f"A game by {game.carrier} did not end alike: see {game.folder}", flush=True)
            if played.total() % 20 == 0:
                print(f"{played.total()} games", file=sys.stderr, flush=True)
    for carrier in played:
        print(f"{carrier}: {alike[carrier]} of {played[carrier]} ended the same on both sides")
    for name, count in sorted(counts.items()):
        print(f"{name}: {count}")
    if alike == played:
        folder.rmdir()
    return 0 if alike == played else 1


if __name__ == "__main__":
    sys.exit(main())
