"""Secrets and markup to plant in a log."""

import re
import string

from hypothesis import Phase, settings
from hypothesis import strategies as st

from tests.render.support import Page


def quick(examples):
    phases = [Phase.explicit, Phase.generate]
    return settings(max_examples=examples, phases=phases)


BODIES = st.randoms(use_true_random=True).map(
    lambda random: "".join(random.choices(string.ascii_letters + string.digits, k=35)) + "7"
)
CARRIERS = ["hf" + "_{}", "ghp" + "_{}", "https://me:{}@git.example.org/a.git", "--api_key={}"]
PLACES = [
    "Namespace(seed=1, lr=0.1, note='{}')",
    "+ python fit.py --lr 0.1 --note {}",
    "export NOTE={}",
    "step 110 loss 0.4 note {}",
    "Namespace(seed=1, pad='" + "x" * 170 + " {}')",
    'Traceback (most recent call last):\n  File "fit.py", line 1, in <module>\nValueError: {}',
]


PIECES = [
    *("<b>", "</script>", "<!--", "]]>", "&amp;", '"', "'", "<img src=a>", "</svg>", "{{ 7*7 }}"),
    *("**", "_", "`", "``", "|", "[a](b)", "![a](b)", "# ", "~~", "\n", "\n\n- ", "www.a.b", " "),
    *("\\", r"\input{a}", "$", "%", "{", "}", "^^41", "&", "\\\\"),
    *("\x1b[2J", "\x07", "\x9b", "\r", "\u202e", "\n::error::a", "##[error]"),
]
MARKUP = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join)
_OF_TEXT = ("code", "wbr")


def structure(page):
    """Less `code`, which backticks in a finding's message may mark, and what guides line breaks."""
    found = (each for each in Page(page).elements if each != ("span", {"class": "whole"}))
    return [(tag, sorted(attrs.keys() - {"class"})) for tag, attrs in found if tag not in _OF_TEXT]


def _made_up(random):
    return "zq" + "".join(random.choice("bdfgkvz") + random.choice("aeiou") for _ in range(3))


NAMES = st.randoms(use_true_random=True).map(_made_up)
NAME = re.compile("zq(?:[bdfgkvz][aeiou]){3}")
# What stands before every line of a log.
NAMED_PREFIXES = [
    "",
    "Mar  2 09:15:00 {} python[41]: ",
    "2026-03-02 09:15:00 {} fit[41] INFO ",
    "2026-03-02 09:15:00,120 - {} - INFO - ",
    "2026-03-02T09:15:00Z {} ",
    "[{}] ",
    "[{}:04121] ",
    "({}) ",
    "{}: ",
    "{}-gpu07: ",
    "{} | ",
    "me@{} ",
    "INFO {} ",
    "<{}> ",
]
SCHEDULERS = ["", "srun -A {} ", "srun -w {}-n[1-4] ", "srun --reservation={} ", "bsub -q {} "]
# A flag and its value.
NAMED_SETTINGS = [
    ("hf_org", "{}"),
    ("wandb_entity", "{}"),
    ("cache", "/work/{}"),
    ("cache", "/lustre/projects/ab12{}/runs/last.pt"),
    ("cache", "../{}/out"),
    ("cache", "outputs/{}"),
    ("cache", "D:/{}/out"),
    ("data_path", "/data/{}"),
    ("base", "{}/moth-7b"),
    ("artifact", "{}/birds/model:v3"),
    ("artifact", "birds/{}/model:v3"),
    ("image", "ghcr.io/{}/trainer:1.0"),
    ("image", "registry.{}.io/vision/trainer:1.0"),
    ("peer", "gpu3.cs.{}.at"),
    ("peer", "http://{}:5000"),
    ("notify", "{}@example.org"),
    ("upload", "s3://{}/runs"),
]
SECRET_SETTINGS = [
    ("acme_key", "{}"),
    ("notify_token", "{}"),
    ("sender_pass", "{}"),
    ("pwd", "a/b,{}"),
    ("client_secret", "{}"),
    ("notify", "https://hooks.example.org/{}"),
    ("db", "postgres://me:a/{}@example.org/runs"),
]
# Lines that no fact cites.
NAMED_LINES = [
    "Hello {}, welcome back",
    "maintained by {} (questions welcome)",
    "cache is at /work/{}/tmp",
    "Copyright {} Labs",
    "connecting to {}-gpu07 now",
    "see https://{}.example.org/notes",
    "tag run_{}_final",
    "作者 {}",
]
SECRET_LINES = [
    "connecting with password={}",
    "db_password:\n    {}",
    "trying https://me:{0}@example.org/a\nretrying with {0}",
    "+ sshpass -p {} ssh somewhere",
]
