"""Large logs of known content. Each kind gives the text of one step, which logs its loss once."""

import random
import string
from collections.abc import Callable
from pathlib import Path

TOTAL = 90_000_000
OPENING = "Namespace(seed=7, lr=0.0004, batch_size=24, epochs=2, weight_decay=0.05, bf16=True)\n"
ENDING = (
    '\nTraceback (most recent call last):\n  File "fit.py", line 80, in <module>\n    fit()\n'
    "RuntimeError: CUDA error: out of memory\n"
)
# In order of frequency. Many are words that logs use too, or hold one.
_SPOKEN = """
the of and to a in is that it was for on are as with he she they at be this have from or one had by
but not what all were we when your can said there use an each which do how their if will up other
about out many then them these so some her would make like him into time has look two more write go
see number no way could people my than first water been call who its now find long down day did get
come made may part over new sound take only little work know place year live me back give most very
after thing our just name good sentence man think say great where help through much before line
right too mean old any same tell boy follow came want show also around form three small set put end
does another well large must big even such because turn here why ask went men read need land
different home us move try kind hand picture again change off play spell air away animal house
point page letter mother answer found study still learn should world high every near add food
between own below country plant last school father keep tree never start city earth eye light
thought head under story saw left few while along might close something seem next hard open example
begin life always those both paper together got group often run important until children side feet
car mile night walk white sea began grow took river four carry state once book hear stop without
second later miss idea enough eat face watch far real almost let above girl sometimes mountain cut
young talk soon list song valley account device map error train test step best value key pass
finished done loss score model
"""
_ENGLISH = _SPOKEN.split()
_BY_RANK = [1 / (rank + 10) for rank in range(len(_ENGLISH))]


def _clock(seconds: int) -> str:
    return f"{seconds // 3600 % 24:02}:{seconds // 60 % 60:02}:{seconds % 60:02}"


def _header(step: int, level: str = "INFO") -> str:
    return f"2026-05-{1 + step // 864_000:02} {_clock(step // 10)},{step % 10}00 - {level} - fit - "


def _word(rng: random.Random) -> str:
    return "".join(rng.choices(string.ascii_lowercase, k=7))


def _bar(rng: random.Random, step: int, postfix: str = "") -> str:
    share = min(step // 4000, 99)
    drawn = ("█" * (share * 2 // 5) + " ▎▌▊"[step // 50 % 4]).ljust(40)
    times = f"{_clock(step // 10)}<{_clock(rng.randrange(9000))}"
    return f"\r{share:3}%|{drawn}| {step}/{TOTAL} [{times}, {rng.uniform(8, 14):5.2f}it/s{postfix}]"


def _dictionary(rng: random.Random, step: int, loss: float) -> str:
    rest = {"grad_norm": rng.expovariate(1), "learning_rate": 4e-4 / (1 + step / 1e5)}
    return f"{ ({'loss': loss} | rest | {'epoch': round(step / 1e6, 2)}) }\n"


def _chatter(rng: random.Random, step: int) -> str:
    rank, address = rng.randrange(8), rng.getrandbits(40)
    return rng.choice(
        [
            f"[rank{rank}]: /env/lib/python3.12/site-packages/torch/amp/grad_scaler.py:41: "
            "FutureWarning: this argument will be removed in a later release\n  warnings.warn(\n",
            f"box1:{7000 + rank}:{7100 + rank} [{rank}] NCCL INFO Broadcast: opCount {step:x} "
            f"recvbuff 0x7{address:011x} count {rng.randrange(10**7)} datatype 7\n",
            f"{_header(step)}reading /store/text/{_word(rng)}.parquet\n",
            f"{_header(step, 'WARNING')}a row of {rng.randrange(600, 5000)} tokens is too long\n",
        ]
    )


def mixed(rng: random.Random, step: int, loss: float) -> str:
    """By bytes, about 60% redraws, 15% metrics (a fifth glued to a bar) and 25% chatter."""
    bars = "".join(_bar(rng, step) for _ in range(2 + (step % 2)))
    wipe = "\r" + " " * 80 + "\r" if step % 5 else ""
    chatter = "".join(_chatter(rng, step) for _ in range(1 + (step % 2)))
    return bars + wipe + _dictionary(rng, step, loss) + chatter


def dense(rng: random.Random, step: int, loss: float) -> str:
    """Metric lines alone, of 4 to 10 values, in three layouts."""
    if step % 3 == 0:
        return _dictionary(rng, step, loss)
    pairs = {"step": step, "epoch": f"{step / 1e6:.3f}", "loss": f"{loss:.4f}"}
    pairs |= {"lr": f"{4e-4 / (1 + step / 1e5):.3e}", "grad_norm": f"{rng.expovariate(1):.3f}"}
    names = ["acc", "tokens_per_sec"] if step % 3 == 1 else ["ppl", "tflops", "mfu", "time", "mem"]
    pairs |= {name: f"{rng.uniform(0, 200):.2f}" for name in names}
    if step % 3 == 1:
        return _header(step) + " ".join(f"{name}={value}" for name, value in pairs.items()) + "\n"
    return " | ".join(f"{name}: {value}" for name, value in pairs.items()) + "\n"


def ranks(rng: random.Random, step: int, loss: float) -> str:
    """64 ranks in any order, with colour codes."""
    return "".join(
        f"[rank{rank}]: \x1b[32m{_header(step)}\x1b[0mstep: {step} \x1b[1;33mloss: {loss:.4f}"
        f"\x1b[0m \x1b[36mmemory: {rng.uniform(30, 70):.2f}GiB\x1b[0m\n"
        for rank in rng.sample(range(64), 64)
    )


def bars(rng: random.Random, step: int, loss: float) -> str:
    """Losses that live only in a bar."""
    return _bar(rng, step, f", loss={loss}, lr={4e-4 / (1 + step / 1e5):.3g}")


def words(rng: random.Random, step: int, loss: float) -> str:
    """A random word on every line."""
    return (
        f"{_header(step)}fetched {_word(rng)} from the queue\n"
        f"{_header(step)}shard {_word(rng)} step {step} loss {loss:.4f} lr 4.0e-04\n"
    )


def _sentence(rng: random.Random) -> str:
    """English words. One in five has a number."""
    said = rng.choices(_ENGLISH, _BY_RANK, k=rng.randrange(4, 30))
    said[rng.randrange(len(said))] += rng.choice([",", ".", ":", "?", f" {rng.randrange(500)}"])
    return " ".join(said).capitalize() + "."


def text(rng: random.Random, step: int, loss: float) -> str:
    """A model's sample of five lines after each loss."""
    sample = "".join(f"{_sentence(rng)}\n" for _ in range(5))
    return f"step {step} | loss {loss:.4f} | lr 4.0e-04\nSample:\n{sample}"


def chat(rng: random.Random, step: int, loss: float) -> str:
    """A prompt and its response after each loss, through a logger."""
    response = " ".join(_sentence(rng) for _ in range(3))
    lines = f"step {step} loss {loss:.4f}", f"Prompt: {_sentence(rng)}", f"Response: {response}"
    return "".join(f"{_header(step)}{line}\n" for line in lines)


Kind = Callable[[random.Random, int, float], str]
KINDS: dict[str, Kind] = {
    kind.__name__: kind for kind in (mixed, dense, ranks, bars, words, text, chat)
}
KINDS_OF_TEXT = ("text", "chat")
ROUTINE_KINDS = [name for name in KINDS if name not in KINDS_OF_TEXT]


def write(kind: str, megabytes: int, path: Path, seed: int = 0) -> tuple[int, float]:
    """Gives the count of losses, and the last one."""
    rng, step, loss = random.Random(seed), 0, 0.0
    with path.open("wb") as log:
        size = log.write(OPENING.encode())
        while size < megabytes * 10**6:
            step += 1
            loss = round((1 + 90 / (100 + step) ** 0.5) * rng.uniform(0.9, 1.1), 4)
            size += log.write(KINDS[kind](rng, step, loss).encode())
        log.write(ENDING.encode())
    return step, loss
