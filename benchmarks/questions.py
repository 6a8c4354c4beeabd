"""How often a question gets its topic, and what answering costs.

A line of the file is `topic<TAB>language<TAB>question`, with the topic `null` off the subject.
"""

import importlib
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path

import click
import psutil

from texts.catalogue import LANGUAGES, words

_VERDICTS = "right", "wrong", "unsure"


@click.command(help=__doc__)
@click.argument(
    "file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    default=Path(__file__).with_suffix(".tsv"),
)
@click.option("--misses", is_flag=True, help="List the questions that did not get their topic.")
def main(file: Path, misses: bool) -> None:
    lines = file.read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t", 2) for line in lines if line.strip() and not line.startswith("#")]
    for language in LANGUAGES:
        words(language)

    memory, began = psutil.Process().memory_info().rss, time.process_time()
    ask = importlib.import_module("texts.questions").ask
    ask("who goes first?")
    loading = time.process_time() - began

    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    seconds, offered = [], 0
    for topic, language, question in rows:
        began = time.process_time()
        reading = ask(question)
        seconds.append(time.process_time() - began)
        given = reading.answer.topic if reading.answer else "null"
        verdict = "right" if given == topic else "wrong" if reading.answer else "unsure"
        offered += verdict == "unsure" and any(near.topic == topic for near in reading.nearest)
        for group in "all", language, "off the subject" if topic == "null" else "on the subject":
            tallies[group][verdict] += 1
        if misses and verdict != "right":
            print(f"{topic} -> {given}: {question}")
    grown = psutil.Process().memory_info().rss - memory

    print(f"{'':16}{'questions':>10}" + "".join(f"{verdict:>8}" for verdict in _VERDICTS))
    for group, tally in sorted(tallies.items()):
        shares = "".join(f"{tally[verdict] / tally.total():8.1%}" for verdict in _VERDICTS)
        print(f"{group:16}{tally.total():10}{shares}")
    print(f"The right topic was offered for {offered} of the {tallies['all']['unsure']} unsure.")
    median, slowest = 1000 * statistics.median(seconds), 1000 * max(seconds)
    print(f"CPU a question: median {median:.1f} ms, slowest {slowest:.1f} ms.")
    print(f"Import and first question: {loading:.2f} s. Memory: {grown / 1e6:.1f} MB more.")


if __name__ == "__main__":
    main()
