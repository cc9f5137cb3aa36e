"""Reads a score into timed notes. docs/programmers/sound.md describes the notation."""
import re
from dataclasses import dataclass, field
from pathlib import Path

from .chords import ACCIDENTALS, SEMITONES, Chord, Voicing, chord_key, read_chord

STEPS_A_BEAT = 2
PITCH_NAMES = ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B")
FORCES = {"?": 0.6, "": 1.0, "!": 1.3}
NOTE = re.compile(r"([/~]?)([A-Za-z][\w#+]*)([?!]?)")
CHORD_TONE = re.compile(r"(?<![\w#])[1-9](?!\w)")

Bar = list[str]


class ScoreError(Exception):
    """Its text names the place and the cause."""


@dataclass
class Note:
    start: float  # seconds
    length: float
    name: str  # a drum stroke, or pitches joined by +
    force: float
    ornament: str  # "/" slides up into the note, "~" is a tremolo
    place: str

    @property
    def end(self) -> float:
        return self.start + self.length

    @property
    def keys(self) -> list[int]:
        """As MIDI numbers them. A drum stroke has none."""
        return [] if self.name.islower() else [key_of(each) for each in self.name.split("+")]


@dataclass
class Part:
    instrument: str
    level: float  # its loudness while it plays, in decibels against the other parts
    pan: float
    rides: bool = False  # whether it is in the layer that joins in while the hero rides
    voicing: Voicing | None = None  # where it plays a chord's numbered tones
    notes: list[Note] = field(default_factory=list)


@dataclass
class Section:
    decibels: float
    inherited: dict[str, list[Bar]]
    chords: list[list[Chord]] = field(default_factory=list)  # for each bar, the chord of each step
    written: dict[str, list[Bar]] = field(default_factory=dict)

    @property
    def lines(self) -> dict[str, list[Bar]]:
        return self.inherited | self.written


@dataclass
class Score:
    settings: dict[str, list[str]] = field(default_factory=dict)
    parts: dict[str, Part] = field(default_factory=dict)
    figures: dict[tuple[str, str], Bar] = field(default_factory=dict)
    sections: dict[str, Section] = field(default_factory=dict)
    seconds: float = 0
    quality: float | None = None  # of the Vorbis file, where it is not the usual

    @property
    def loops(self) -> bool:
        return "once" not in self.settings

    @property
    def steps(self) -> int:
        return int(self.settings["steps"][0])

    @property
    def step_seconds(self) -> float:
        return 60 / float(self.settings["tempo"][0]) / STEPS_A_BEAT


def key_of(pitch: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", pitch)
    if not match:
        raise ScoreError(f"'{pitch}' is not a pitch such as F#4")
    return SEMITONES[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def hertz(key: int) -> float:
    return float(440 * 2 ** ((key - 69) / 12))


def read_bar(score: Score, part: str, text: str) -> Bar:
    bar = ["."] * score.steps if text.strip() == "." else score.figures.get((part, text.strip()), text.split())
    if len(bar) != score.steps:
        raise ScoreError(f"'{text.strip()}' is neither a figure of {part} nor a bar of {score.steps} steps")
    return bar


def read_chords(score: Score, text: str) -> list[Chord]:
    """The names share their bar equally."""
    chords = []
    for name in text.split():
        if not (chord := read_chord(name)):
            raise ScoreError(f"'{name}' is not a chord such as F#m or G7/B")
        chords.append(chord)
    if not chords or score.steps % len(chords):
        raise ScoreError(f"{len(chords)} chords do not share a bar of {score.steps} steps equally")
    return [chord for chord in chords for _ in range(score.steps // len(chords))]


def read_line(score: Score, line: str) -> None:
    match line.split():
        case ["tempo" | "steps" | "swing" | "scale" | "borrows" | "room" | "once" | "form" | "quotes" as name, *values]:
            score.settings[name] = values
        case ["quality", quality]:
            score.quality = float(quality)
        case ["part", name, instrument, level, pan]:
            score.parts[name] = Part(instrument, float(level), float(pan))
        case ["ride", name, instrument, level]:
            score.parts[name] = Part(instrument, float(level), 0, rides=True)
        case ["above" | "rooted" as way, part, pitch] if part in score.parts:
            score.parts[part].voicing = Voicing(key_of(pitch), from_bass=way == "rooted")
        case ["figure", part, name, *steps]:
            score.figures[part, name] = read_bar(score, part, " ".join(steps))
        case ["section", name, decibels]:
            score.sections[name] = Section(float(decibels), {})
        case ["section", name, decibels, "like", model] if model in score.sections:
            score.sections[name] = Section(float(decibels), score.sections[model].lines, score.sections[model].chords)
        case ["chords", *names] if score.sections:
            list(score.sections.values())[-1].chords = [read_chords(score, bar) for bar in " ".join(names).split("|")]
        case [part, *steps] if part in score.parts and score.sections:
            bars = [read_bar(score, part, text) for text in " ".join(steps).split("|")]
            list(score.sections.values())[-1].written.setdefault(part, []).extend(bars)
        case _:
            raise ScoreError("this is not a setting, a part, a figure, a section or a part's bars")


def time_of(score: Score, step: float) -> float:
    """Swing lengthens the first step of each beat, at the cost of the second."""
    swing = float(score.settings.get("swing", ["0"])[0])
    return (step + swing * (1 - abs(step % STEPS_A_BEAT - 1))) * score.step_seconds


def add_bar(score: Score, notes: list[Note], bar: Bar, first_step: int, force: float, place: str) -> None:
    for step, cell in enumerate(bar, first_step):
        words = cell.split(",")
        for index, word in enumerate(words):
            start, end = (time_of(score, step + edge / len(words)) for edge in (index, index + 1))
            if match := NOTE.fullmatch(word):
                notes.append(Note(start, end - start, match[2], force * FORCES[match[3]], match[1], place))
            elif word == "-" and notes and abs(notes[-1].end - start) < 1e-6:
                notes[-1].length += end - start
            elif word != ".":
                raise ScoreError(f"{place}: '{word}' is not a note, a rest or the holding of a note")


def voiced(bar: Bar, chords: list[Chord], voicing: Voicing) -> Bar:
    """With a pitch in place of each number."""
    def spell(cell: str, chord: Chord) -> str:
        def pitch(number: re.Match[str]) -> str:
            octave, semitone = divmod(chord_key(chord, voicing, int(number[0])), 12)
            return f"{PITCH_NAMES[semitone]}{octave - 1}"

        return CHORD_TONE.sub(pitch, cell)

    return [spell(cell, chord) for cell, chord in zip(bar, chords)]


def lay_out(score: Score) -> None:
    """Plays through the form. A line that is shorter than its section repeats."""
    step = 0
    for name in score.settings["form"]:
        section = score.sections[name]
        count = max(len(section.chords), *(len(bars) for bars in section.lines.values()))
        if section.chords and len(section.chords) != count:
            raise ScoreError(f"{name}: it has {count} bars, and chords for {len(section.chords)}")
        for part, bars in section.lines.items():
            if count % len(bars):
                raise ScoreError(f"{name}: the {len(bars)} bars of {part} do not go into {count}")
            for index in range(count):
                bar = bars[index % len(bars)]
                if section.chords and (voicing := score.parts[part].voicing):
                    bar = voiced(bar, section.chords[index], voicing)
                add_bar(score, score.parts[part].notes, bar, step + index * score.steps,
                        10 ** (section.decibels / 20), f"{name}, bar {index + 1}, {part}")
        step += count * score.steps
    score.seconds = time_of(score, step)


def read_score(path: Path) -> Score:
    score = Score()
    for number, line in enumerate(path.read_text().splitlines(), 1):
        try:
            if line.strip() and not line.startswith("#"):
                read_line(score, line)
        except (ScoreError, ValueError) as error:
            raise ScoreError(f"line {number}: {error}") from error
    for needed in ("tempo", "steps", "scale", "room", "form"):
        if needed not in score.settings:
            raise ScoreError(f"there is no '{needed}' line")
    for name in score.settings["form"]:
        if name not in score.sections:
            raise ScoreError(f"the form names '{name}', which is not a section")
    lay_out(score)
    return score
