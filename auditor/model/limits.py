"""Every limit on input. `docs/limits.md` says what happens past each."""

MIB = 1 << 20

LINE_BYTES = 256 * 1024
BLOCK_LINES = 20_000
BLOCK_CHARACTERS = MIB
NESTING = 32
KEYS = 50_000
SERIES = 2_000
LAYOUTS = 20_000
OPEN_BLOCKS = 256
RUNS_IN_A_FILE = 1_000
# Each run may have its own seed, and give it both in its command and in a dump.
VALUES_PER_KEY = 2 * RUNS_IN_A_FILE
# The runs of one log, times its distinct keys and kinds of line: see `extract/runs.py`.
RUN_FACTS = 200_000
EVENTS = 200_000
# Lines that are read one by one: see `scan/effort.py`.
SLOW_LINES = 150_000
NEW_SHAPES = 30_000
PROSE_SHAPES = 500
COMMON_IN_PROSE = 10
REPEATED_BYTES = 50_000
ORDINARY_LINE_BYTES = 200
BYTES_PER_SLOW_LINE = 20_000
STORED_POINTS = 20_000
WHOLE_RUNS = 200
STUDY_POINTS = 3_000_000
EXCERPT_CHARACTERS = 200
RECORD_BYTES = 256 * MIB
EXPANSION_RATIO = 500
EXPANSION_FREE_BYTES = 256 * MIB
PAPER_BYTES = 8 * MIB
LATEX_TABLE_BYTES = 2 * MIB
MACRO_BYTES = MIB
TABLE_COLUMNS = 200
PAPER_CELLS = 50_000
