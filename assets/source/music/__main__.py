"""Run in assets/source: `python3 -m music forest` builds one piece, and `python3 -m music` lists them."""
import argparse
from pathlib import Path

from . import build_piece, read_scores
from .likeness import shares


def main() -> None:
    scores = read_scores()
    parser = argparse.ArgumentParser(prog="python3 -m music", description="Build some pieces, or list them all.")
    parser.add_argument("names", nargs="*", metavar="PIECE", help=", ".join(scores))
    names = parser.parse_args().names
    for name in names:
        if name not in scores:
            parser.error(f"there is no score '{name}'; they are {', '.join(scores)}")
    for name in names or scores:
        other, share = max(shares(name, scores).items(), key=lambda pair: pair[1])
        print(f"{name:28} {scores[name].seconds:5.1f} s, most like {other}: {share:.0%}")
    for name in names:
        build_piece(name, scores, Path(__file__).resolve().parents[2])


if __name__ == "__main__":
    main()
