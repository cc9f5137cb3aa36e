#!/usr/bin/env python3
"""Measures the installed game beside SuperTux, on one virtual screen: `beside_supertux.py BUILD`.

docs/programmers/performance.md has the method. It needs Linux, Xvfb and xdotool; without SuperTux it prints
Kodama's figures alone.
"""
from __future__ import annotations

import mmap
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 800, 600  # on which Kodama opens at 640x480
LAUNCHES = 5
PLAY_SECONDS = 10
SETTLE_SECONDS = 6
REST_SECONDS = 3
PATIENCE_SECONDS = 60
MIB = 1 << 20


class Screen:
    """Xvfb keeps its pixels at the end of a file."""

    def __init__(self, folder: Path, display: str) -> None:
        with (folder / "Xvfb_screen0").open("rb") as file:
            self.pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        self.environment = {
            **os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "software",
            "SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null",
            "KODAMA_HOME": str(folder / "kodama"), "SUPERTUX2_USER_DIR": str(folder / "supertux")}

    def lit_share(self) -> float:
        """Of the middle row, which is where SuperTux writes a level's name."""
        start = len(self.pixels) - 4 * WIDTH * HEIGHT // 2
        greens = self.pixels[start + 1:start + 4 * WIDTH:4]
        return 1 - greens.count(0) / WIDTH

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env=self.environment, check=True)


@contextmanager
def open_screen(folder: Path) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder),
               "-nolisten", "tcp", "-noreset", "-nocursor"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                sys.exit("beside_supertux: Xvfb did not start")
            yield Screen(folder, f":{number}")
        finally:
            server.terminate()


def wait_for(condition: Callable[[], bool], what: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"beside_supertux: gave up waiting for {what}")
        time.sleep(0.001)


class Process:
    def __init__(self, pid: int) -> None:
        self.folder = Path("/proc") / str(pid)
        # What clock_getcpuclockid gives: all its threads, living or not.
        self.clock = ~pid << 3 | 2

    def processor_seconds(self) -> float:
        return time.clock_gettime(self.clock)

    def peak_bytes(self) -> int:
        return int((self.folder / "status").read_text().split("VmHWM:")[1].split()[0]) * 1024

    def load_during(self, action: Callable[[], None]) -> float:
        began, used = time.monotonic(), self.processor_seconds()
        action()
        return (self.processor_seconds() - used) / (time.monotonic() - began)


@contextmanager
def launch(screen: Screen, command: list[str]) -> Iterator[tuple[Process, float]]:
    """Gives the game once it has drawn something, and how many seconds that took."""
    wait_for(lambda: screen.lit_share() == 0, "the screen to clear")
    began = time.monotonic()
    with subprocess.Popen(command, env=screen.environment, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL) as game:
        try:
            wait_for(lambda: screen.lit_share() > 0 or game.poll() is not None, "a first frame")
            if game.returncode is not None:
                sys.exit(f"beside_supertux: {' '.join(command)} ended with code {game.returncode}")
            yield Process(game.pid), time.monotonic() - began
        finally:
            game.kill()


def run_about(screen: Screen) -> None:
    """Right and back again, jumping all the time, so the view scrolls and neither hero meets a foe."""
    words: list[str] = []
    for second in range(PLAY_SECONDS):
        way = "Left" if second % 2 else "Right"
        words += ["keydown", way, *["keydown", "space", "sleep", "0.3", "keyup", "space", "sleep", "0.2"] * 2,
                  "keyup", way]
    screen.xdotool(*words)


def size_of(*paths: Path) -> int:
    """In whole KiB for each file, as dpkg counts."""
    files = [file for path in paths for file in (path, *path.rglob("*")) if file.is_file()]
    return sum(-(-file.lstat().st_size // 1024) * 1024 for file in files)


@dataclass
class Figures:
    launch_seconds: float
    launch_processor_seconds: float
    peak_bytes: int
    play_load: float
    pause_load: float
    installed_bytes: int


def rest(screen: Screen, game: Process, *keys: str) -> float:
    for key in keys:
        screen.xdotool("key", key)
    time.sleep(SETTLE_SECONDS)
    return game.load_during(lambda: time.sleep(REST_SECONDS))


def is_in_stage(screen: Screen) -> bool:
    """SuperTux shows a level's name until a key is pressed, and may miss one."""
    if screen.lit_share() > 0.7:
        return True
    screen.xdotool("key", "--delay", "200", "space")
    time.sleep(1)
    return False


def measure(screen: Screen, command: list[str], installed_bytes: int) -> Figures:
    launches = []
    for _ in range(LAUNCHES):
        with launch(screen, command) as (game, seconds):
            launches.append((seconds, game.processor_seconds()))
    with launch(screen, command) as (game, _):
        time.sleep(1)
        wait_for(lambda: is_in_stage(screen), f"the stage of {Path(command[0]).name}")
        time.sleep(1)
        load = game.load_during(lambda: run_about(screen))
        return Figures(min(wall for wall, _ in launches), min(used for _, used in launches), game.peak_bytes(),
                       load, rest(screen, game, "Escape"), installed_bytes)


def measure_supertux(screen: Screen) -> Figures | None:
    program = shutil.which("supertux2") or shutil.which("supertux2", path="/usr/games")
    if not program:
        return None
    data = Path(subprocess.run([program, "--print-datadir"], env=screen.environment, capture_output=True,
                               text=True, check=True).stdout.splitlines()[-1])
    command = [program, "--renderer", "sdl", "--window", "--geometry", "640x480",
               str(data / "levels" / "world1" / "welcome_antarctica.stl")]
    return measure(screen, command, size_of(Path(program), data))


def print_table(ours: Figures, theirs: Figures | None) -> None:
    rows: list[tuple[str, Callable[[Figures], float], str, int | None]] = [
        ("Launch to the first frame of a stage", lambda game: 1000 * game.launch_seconds, "ms", 6),
        ("  in processor time", lambda game: 1000 * game.launch_processor_seconds, "ms", 6),
        ("Peak memory in play", lambda game: game.peak_bytes / MIB, "MiB", 4),
        ("Processor time for a second of play", lambda game: 1000 * game.play_load, "ms", 2),
        ("  of pause", lambda game: 1000 * game.pause_load, "ms", None),
        ("Installed size", lambda game: game.installed_bytes / MIB, "MiB", 15)]
    print(f"{'':38}{'Kodama':>10}{'SuperTux':>14}{'ratio':>13}   reach")
    for name, figure, unit, reach in rows:
        line = f"{name:38}{figure(ours):10.1f} {unit:3}"
        if theirs:
            ratio = figure(theirs) / figure(ours)
            line += f"{figure(theirs):10.1f} {unit:3}{f'1/{ratio:.1f}':>9}"
            line += f"   1/{reach}: {'met' if ratio >= reach else 'NOT MET'}" if reach else ""
        print(line if theirs else f"{line}   skipped: SuperTux is not installed")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: beside_supertux.py BUILD_FOLDER")
    if sys.platform != "linux" or not shutil.which("Xvfb") or not shutil.which("xdotool"):
        print("The figures beside SuperTux are skipped: they need Linux, Xvfb and xdotool.")
        return
    with tempfile.TemporaryDirectory() as name, open_screen(Path(name)) as screen:
        tree = Path(name) / "installed"
        subprocess.run(["cmake", "--install", sys.argv[1], "--prefix", str(tree), "--strip"],
                       stdout=subprocess.DEVNULL, check=True)
        program = str(next(path for path in tree.rglob("kodama") if path.is_file() and os.access(path, os.X_OK)))
        ours = measure(screen, [program, str(next(tree.rglob("stages/1-1.csv")))], size_of(tree))
        print_table(ours, measure_supertux(screen))
        with launch(screen, [program]) as (game, _):
            print(f"{'Processor time for a second of title':38}{1000 * rest(screen, game):10.1f} ms")


if __name__ == "__main__":
    main()
