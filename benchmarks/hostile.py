"""Hostile inputs. Each is made at a scale, so that `limits.py` can see how its cost grows."""

import bz2
import gzip
import io
import json
import os
import random
import tarfile
import zipfile
from collections.abc import Callable, Iterable
from itertools import chain, repeat
from pathlib import Path

Pieces = Iterable[bytes]
# The name of a file, the count at full scale, and its content for a count.
Hostile = tuple[str, int, Callable[[int], Pieces]]

K, M = 10**3, 10**6
TRACEBACK = b'Traceback (most recent call last):\n  File "fit.py", line 1, in f\n    go()\n'
FRAME = b'  File "fit.py", line 2, in f\n    f()\n'
LAUNCH = b"+ python fit.py --seed @\nstep 1 loss 0.5\n"
CRASH = TRACEBACK + b"KeyError: 1\n"
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
TABULAR = b"\\begin{tabular}{lc}\nModel & Loss \\\\\n"


def lines(template: bytes, count: int) -> Pieces:
    """`@` counts up, `~` is a new word each time, and `?` a falling decimal."""
    has_words, rng = b"~" in template, random.Random(0)
    for n in range(count):
        line = template.replace(b"@", b"%d" % n).replace(b"?", b"%.4f" % (0.1 + 8 / (n + 10)))
        yield line.replace(b"~", bytes(rng.choices(b"bdfghjkmnqvwxz", k=9))) if has_words else line


def joined(template: bytes, count: int) -> bytes:
    return b"".join(lines(template, count))


def under(head: bytes, template: bytes, tail: bytes = b"") -> Callable[[int], Pieces]:
    return lambda count: chain([head], lines(template, count), [tail])


def each(template: bytes) -> Callable[[int], Pieces]:
    return under(b"", template)


def wide(title: bytes, cell: bytes, rows: int) -> Callable[[int], Pieces]:
    return lambda n: [b"epoch", joined(title, n), *lines(b"\n@" + cell * n, rows), b"\n"]


def noise(count: int) -> bytes:
    return random.Random(0).randbytes(count)


def zipped(entries: Iterable[tuple[str, bytes]]) -> Pieces:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in entries:
            archive.writestr(name, content)
    return [packed.getvalue()]


def chain_of_links(count: int) -> Pieces:
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w") as archive:
        for n in range(count):
            entry = tarfile.TarInfo(f"{n}/train.log")
            entry.type, entry.linkname = tarfile.SYMTYPE, f"../{n + 1}/train.log"
            archive.addfile(entry)
    return [packed.getvalue()]


EPOCHS = joined(b"epoch @ loss ? val_acc ?\n", 6)
DOCKER = json.dumps({"log": "step @ loss ?\n", "stream": "stdout", "time": "1"}).encode() + b"\n"
HUGE = b"Namespace(seed=%b, lr=1e999, epochs=1e308, batch_size=9e99)\n" % (b"9" * 5000)

LOGS: dict[str, tuple[int, Callable[[int], Pieces]]] = {
    "A 200 MB line": (200, lambda n: repeat(b"loss=0.5 " * 111_112, n)),
    "200 MB of long lines": (K, lambda n: repeat(b"a: (" * 50_000 + b"\n", n)),
    "2,000 lines of 400 named numbers": (
        2 * K,
        each(b"step @ ~" + joined(b" ~_loss=?", 400) + b"\n"),
    ),
    "5 million redraws": (5 * M, each(b"\r 5%|#| @/9999999 [00:01<09:00, 9.00it/s]")),
    "Deep brackets": (M, lambda n: [b"Namespace(lr=0.1, a=", b"[{'a': " * n, b"\n"]),
    "Deep indentation": (
        200 * K,
        lambda n: (b" " * (i % 190) + b"model_size:\n" for i in range(n)),
    ),
    "A dump that never closes": (5 * M, under(b"Config(\n", b"  lr=@,\n")),
    "One endless traceback": (2 * M, lambda n: chain([TRACEBACK], repeat(FRAME, n))),
    "A million tracebacks": (M, lambda n: repeat(CRASH, n)),
    "300,000 launches": (300 * K, each(LAUNCH)),
    "900 runs": (900, each(b"Namespace(seed=@, lr=0.1)\n" + EPOCHS + b"Training complete\n")),
    "20,000 folds": (20 * K, each(b"Fold @\n" + EPOCHS + b"test acc ?\n")),
    "20,000 crashes and resumes": (
        20 * K,
        each(b"+ python fit.py\nResuming from step @0\nstep @1 loss ?\nstep @2 loss ?\n" + CRASH),
    ),
    "900 runs, each with its own metric": (
        900,
        each(b"+ python fit.py --seed @\n" + EPOCHS + b"test ~_acc: ?\nTraining complete\n"),
    ),
    "900 runs after 40,000 settings": (
        900,
        lambda n: chain(lines(b"model_dim_@: 1\n", 44 * n), lines(b"Fold @\n" + EPOCHS, n)),
    ),
    "20,000 launches among 2,000 kinds of line": (
        20 * K,
        lambda n: chain(lines(b"step 1 ~_loss ?\n", n // 10), lines(LAUNCH + CRASH, n)),
    ),
    "20,000 returns of the first message": (
        20 * K,
        each(b"2025-01-01 10:00:00 INFO Setting up the experiment\nstep @ loss ?\n" + CRASH),
    ),
    "20,000 captured launches": (
        20 * K,
        each(b'auditor/1 launch {"command": ["python", "fit.py"]}\n' + EPOCHS * 2),
    ),
    "50,000 generated samples": (50 * K, each(b"step @ loss ?\nGenerated text:\n~ loss 3.5\n\n")),
    "50,000 best results": (
        50 * K,
        each(b"epoch @ loss ? val_acc ?\nBest val_acc: ? at epoch @\n"),
    ),
    "3 million keys": (3 * M, each(b"model_dim_@: 1\n")),
    "3 million series": (3 * M, each(b"step 1 loss_@: 0.5\n")),
    "A million shapes": (M, each(b"step 1 ~_loss: 0.5\n")),
    "20,000 classes": (20 * K, lambda n: [EPOCHS, joined(b"class ~ test IoU: ?\n", n) * 3]),
    "20,000 rows of classes": (20 * K, under(b"| class | IoU | Acc |\n", b"| ~ | ? | ? |\n")),
    "20,000 headers": (20 * K, each(b"| epoch | ~ | loss |\n| @ | ? | ? |\n")),
    "20,000 ranks": (
        20 * K,
        lambda n: (joined(b"[rank@]: step %d loss ?\n" % step, n) for step in range(20)),
    ),
    "A table of 450 columns": (450, wide(b" | ~_acc", b" | ?", 2 * K)),
    "A table of 20,000 columns": (20 * K, wide(b" | ~_acc", b" | ?", 200)),
    "A million JSON envelopes": (M, each(DOCKER)),
    "Deep JSON in envelopes": (
        2 * K,
        under(joined(DOCKER, 99), b'{"log": "a", "b": %b}\n' % (b"[" * 9 * K + b"]" * 9 * K)),
    ),
    "100,000 JSON messages with their own fields": (
        100 * K,
        each(b'{"event": "train", "level": "info", "step": @, "~": ?}\n'),
    ),
    "Huge numbers": (
        K,
        under(HUGE, b"step @999999999999999999999999/0 epoch 1e308/1 loss 1e999\n"),
    ),
    "Random bytes": (50 * M, lambda n: [noise(n)]),
    "Random bytes after text": (50 * M, lambda n: [b"step 1 loss 0.5\n" * K, noise(n)]),
    "A cut gzip file": (M, lambda n: [gzip.compress(joined(b"step @ loss 0.5\n", n))[:n]]),
    "A ballooning bzip2 file": (5 * K, lambda n: repeat(bz2.compress(b"\n" * 20 * M), n)),
    "A damaged record": (M, lambda n: [b'{"format": 1, "name": "a", "facts": ', b"[" * n]),
    "A damaged PDF": (M, lambda n: [b"%PDF-1.7\n", noise(n)]),
}
FILES: dict[str, Hostile] = {
    **{name: ("a.log", *made) for name, made in LOGS.items()},
    "Results nested a million deep": (
        "results.json",
        M,
        lambda n: [b'{"acc": ' * n, b"1", b"}" * n],
    ),
    "200,000 named results": ("results.json", 200 * K, under(b"{", b'"~_acc": ?,\n', b'"f1": 1}')),
    "4,000 runs in JSON": ("results.json", 4 * K, under(b"[", b'{"seed": @, "acc": ?},\n', b"{}]")),
    "20,000 objects, each with its own result": (
        "results.json",
        20 * K,
        under(b"[", b'{"step": @, "~_acc": ?},\n', b"{}]"),
    ),
    "20,000 lists beside 20,000 numbers": (
        "results.json",
        20 * K,
        under(b"{", b'"~_acc": [?, 0.5], "mean_@": ?,\n', b'"f1": 1}'),
    ),
    "100,000 results in YAML": ("results.yaml", 100 * K, each(b"~: {acc: ?}\n")),
    "4,000 runs in CSV": ("results.csv", 4 * K, under(b"seed,epoch,acc\n", b"@,1,?\n@,2,?\n")),
    "200,000 classes in CSV": ("results.csv", 200 * K, under(b"class,f1\n", b"~,?\n")),
    "50,000 columns in CSV": ("results.csv", 50 * K, wide(b",~_acc", b",?", 20)),
    "A zip of 200,000 entries": (
        "a.zip",
        200 * K,
        lambda n: zipped([("train.log", EPOCHS), *((f"{i}/{i}.png", b"") for i in range(n))]),
    ),
    "A ballooning zip": ("a.zip", 400 * M, lambda n: zipped([("train.log", b"\n" * n)])),
    "A zip 900 folders deep": (
        "a.zip",
        900,
        lambda n: zipped([("a/" * n + "a.log", EPOCHS)]),
    ),
    "A tar of 50,000 chained links": ("a.tar", 50 * K, chain_of_links),
    "A paper of 100,000 rows": ("a.md", 100 * K, under(b"|Model|Loss|\n|-|-|\n", b"|~|?|\n")),
    "A paper of 20,000 tables": ("a.md", 20 * K, each(b"# ~\n|Model|Loss|\n|-|-|\n|~|?|\n\n")),
    "A paper of 50,000 columns": (
        "a.md",
        50 * K,
        lambda n: [joined(b"|~", n), b"\n", b"|-" * n, b"\n", joined(b"|?", n)],
    ),
    "HTML tables nested 100,000 deep": ("a.md", 100 * K, each(b"<table><tr><td rowspan=999>?")),
    "A LaTeX table of 100,000 rows": (
        "a.tex",
        100 * K,
        under(TABULAR, b"~ & ? \\\\\n", b"\\end{tabular}"),
    ),
    "100,000 LaTeX tables that never end": ("a.tex", 100 * K, each(TABULAR + b"~ & ? \\\\\n")),
    "LaTeX braces a million deep": (
        "a.tex",
        M,
        lambda n: [TABULAR, b"a & 0.5", b"{" * n, b"}" * n, b"\\end{tabular}"],
    ),
    "200,000 LaTeX macros that never close": ("a.tex", 200 * K, each(b"\\newcommand{\\~}{")),
    "200,000 LaTeX options that never close": (
        "a.tex",
        200 * K,
        each(b"\\newcommand\\~[\\caption["),
    ),
    "20,000 LaTeX tables with no float": (
        "a.tex",
        20 * K,
        each(b"\\caption{~}" + TABULAR + b"~ & ?\\end{tabular}\n"),
    ),
    "1,000 LaTeX tables whose macros multiply": (
        "a.tex",
        K,
        lambda n: [
            b"\\def\\a{a\\b\\b\\b\\b}\\def\\b{b\\a\\a\\a\\a}",
            (TABULAR + b"\\a & 0.5\\end{tabular}\n") * n,
        ],
    ),
    "A policy of YAML aliases": ("auditor.yaml", 1, lambda _: [ALIASES.encode()]),
}


def folder_of_traps(folder: Path) -> None:
    (folder / "train.log").write_text("step 1 loss 0.5\n")
    (folder / "loop").symlink_to(folder)
    os.mkfifo(folder / "pipe.log")
    (folder / "config.yaml").write_text(ALIASES)
    for name in ("events.out.tfevents.1.box", "run-a.wandb", "trainer_state.json"):
        (folder / name).write_bytes(noise(M))
