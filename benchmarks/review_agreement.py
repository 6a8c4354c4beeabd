"""The review's PR and luck beside GNU Backgammon's analysis of the same real matches."""

import sys
import time
from statistics import correlation, fmean

import click

from benchmarks.second_opinion import ask_gnubg, reference_matches
from engine.matfile import read_match
from engine.robot.review import decisions, judge, summarise

MOST_APART = 1.0


@click.command(help=__doc__)
@click.option("--matches", default=10, type=click.IntRange(2), show_default=True)
def main(matches: int) -> None:
    paths = reference_matches()
    paths = paths[len(paths) // matches // 2 :: max(len(paths) // matches, 1)][:matches]
    ratings: list[tuple[float, float]] = []
    lucks: list[tuple[float, float]] = []
    seconds = games = 0.0
    print("file    side    PR  gnubg   decisions  gnubg     luck  gnubg")
    for path in paths:
        record = read_match(path.read_bytes())
        if not record.length:
            # Money play that its site writes as a match, which GNU Backgammon takes it for.
            continue
        started = time.process_time()
        review = summarise(record, [judge(decision) for decision in decisions(record)])
        seconds, games = seconds + time.process_time() - started, games + len(record.games)
        [analysis] = ask_gnubg("analyse", [[str(path)]])
        for side, (ours, theirs) in enumerate(zip(review.sides, analysis, strict=True), 1):
            if ours.pr is None:
                continue
            their_pr = 500 * theirs["loss"] / theirs["decisions"]
            ratings.append((ours.pr, their_pr))
            lucks.append((ours.luck, theirs["luck"]))
            print(
                f"{path.name:9} {side} {ours.pr:6.2f} {their_pr:6.2f} {ours.decisions:11}"
                f" {theirs['decisions']:6} {ours.luck:+8.2f} {theirs['luck']:+6.2f}",
                flush=True,
            )
    for name, pairs in ("PR", ratings), ("Luck", lucks):
        gaps = [ours - theirs for ours, theirs in pairs]
        print(
            f"{name}: {fmean(gaps):+.2f} on average, {fmean(map(abs, gaps)):.2f} apart on average,"
            f" {max(map(abs, gaps)):.2f} at most; correlation"
            f" {correlation([a for a, _ in pairs], [b for _, b in pairs]):.3f}"
        )
    print(f"The review took {seconds / games:.1f} s of CPU a game, over {games:.0f} games.")
    met = fmean(abs(ours - theirs) for ours, theirs in ratings) <= MOST_APART
    print(f"{'met' if met else 'MISSED':6} the PRs are at most {MOST_APART} apart on average")
    sys.exit(not met)


if __name__ == "__main__":
    main()
