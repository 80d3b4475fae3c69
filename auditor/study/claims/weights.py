"""The sections of `weights.yaml`, which gives the case that each number is for."""

from pathlib import Path

from auditor.lexicon.terms import load

SECTIONS: dict[str, dict[str, float]] = load("weights", Path(__file__).parent)

WORD = SECTIONS["word"]
LABEL = SECTIONS["label"]
CAPTION = SECTIONS["caption"]
SERIES = SECTIONS["series"]
TAKE = SECTIONS["take"]
LUCK = SECTIONS["luck"]
GRAIN = SECTIONS["grain"]
CHANCE = SECTIONS["chance"]
HABIT = SECTIONS["habit"]
BEST_MATCH = SECTIONS["best match"]
EXPECTED_RUNS = SECTIONS["expected runs"]
EXPECTED_VALUE = SECTIONS["expected value"]
DISTANCE = SECTIONS["distance"]
PRINTING = SECTIONS["printing"]
