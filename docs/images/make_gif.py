r"""Makes the README's animated GIF from real play. It needs Pillow, numpy and gifsicle.

    python3 docs/images/make_gif.py stages/examples/showcase.csv tests/replays/examples/showcase.csv \
        735 1095 docs/images/play.gif
"""
import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

KODAMA = Path(__file__).resolve().parents[2] / "build" / "kodama"
TICKS_A_FRAME, FRAME_MS = 3, 50  # a GIF counts hundredths of a second, so this rate is exact
COLOURS = 255  # which leaves gifsicle one for "unchanged"


def indexed(paths: list[Path]) -> list[Image.Image]:
    """The frames at the art's own size, in one palette. The commonest colours are exact, and none is dithered."""
    pixels = np.stack([np.asarray(Image.open(path).convert("RGB"))[::2, ::2] for path in paths]).astype(np.int32)
    packed, inverse, counts = np.unique(pixels @ np.array([1 << 16, 1 << 8, 1]), return_inverse=True,
                                        return_counts=True)
    colours = np.stack([packed >> 16, packed >> 8 & 255, packed & 255], axis=1)
    palette = colours[np.argsort(-counts, kind="stable")[:COLOURS]]
    nearest = ((colours[:, None] - palette[None]) ** 2).sum(axis=2).argmin(axis=1).astype(np.uint8)
    frames = [Image.fromarray(frame, "P") for frame in nearest[inverse].reshape(pixels.shape[:3])]
    for frame in frames:
        frame.putpalette(palette.astype(np.uint8).tobytes())
    return frames


def run(*words: str | int | Path) -> None:
    try:
        subprocess.run([str(word) for word in words], check=True)
    except FileNotFoundError:
        sys.exit(f"make_gif.py: cannot find {words[0]}")
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)


def main() -> None:
    parser = argparse.ArgumentParser(description="Makes an animated GIF of real play.")
    parser.add_argument("stage")
    parser.add_argument("input", help="an input file or a replay")
    parser.add_argument("first", type=int, help="the first tick")
    parser.add_argument("last", type=int, help="the last tick")
    parser.add_argument("output")
    parser.add_argument("--scale", type=int, default=1, help="2 for 640x480, at over twice the bytes")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        run(KODAMA, "shot", options.stage, "--input", options.input, "--from", options.first, "--ticks", options.last,
            "--every", TICKS_A_FRAME, "--frames", "-o", folder)
        first, *rest = indexed(sorted(Path(folder).glob("*.png")))
        plain = Path(folder) / "plain.gif"
        first.save(plain, save_all=True, append_images=rest, duration=FRAME_MS, loop=0, optimize=False)
        run("gifsicle", "-O3", "--scale", options.scale, "--resize-method", "sample", plain, "-o", options.output)
    print(f"{options.output}: {len(rest) + 1} frames, {Path(options.output).stat().st_size} bytes")


if __name__ == "__main__":
    main()
