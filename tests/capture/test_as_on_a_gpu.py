"""What matters on a GPU, with PyTorch's CPU build and a stand-in for CUDA's generator."""

import pytest

from auditor import api
from auditor.api.comparing import compare
from auditor.api.reading import read_run
from tests.capture.repeat.trainings import line_of
from tests.capture.support import facts, interpreter, script, wrapped

# As CUDA does, it draws its first seed when it starts, and then applies those that were given.
GPU = """
    import os, types, zlib, torch

    class Generator:
        def manual_seed(self, seed):
            self.seed, self.offset = seed, 0
        def initial_seed(self):
            return self.seed
        def get_offset(self):
            return self.offset

    def start():
        cuda, generator = torch.cuda, Generator()
        generator.manual_seed(2**52 + int.from_bytes(os.urandom(6), "big"))
        cuda.default_generators, cuda.is_initialized = (generator,), lambda: True
        cuda.device_count = cuda.random.device_count = lambda: 1
        cuda.random.current_device = lambda: 0
        card = types.SimpleNamespace(name="NVIDIA H200", major=9, minor=0)
        cuda.get_device_properties = lambda index: card
        cuda.is_current_stream_capturing = lambda: False
        cuda.get_rng_state = lambda: torch.tensor([generator.seed, generator.offset])
        for call in filter(None, cuda._lazy_seed_tracker.get_calls()):
            call[0]()

    def rand():
        generator = torch.cuda.default_generators[0]
        generator.offset += 4
        return zlib.crc32(repr(vars(generator)).encode()) / 2**32
"""
TRAINING = """
    import os, torch
    {before}
    weight = torch.nn.Parameter(torch.ones(4, 4))
    optimizer = torch.optim.SGD([weight], lr=0.01)
    for step in range(1, 4):
        with torch.autocast("cpu", torch.bfloat16, enabled="NARROW" in os.environ):
            loss = (weight @ weight).float().mean() * {factor}
        loss.backward()
        optimizer.step()
        print(f"step {{step}} loss {{loss.item():.9f}}")
    with torch.no_grad(), torch.autocast("cpu", torch.float16):
        weight @ weight
"""
# Like attention's backward pass, it repeats only if determinism is asked for without `warn_only`.
STRICT = (
    "torch.are_deterministic_algorithms_enabled() "
    "and not torch.is_deterministic_algorithms_warn_only_enabled()"
)
REFUSED = "torch.zeros(2).put_(torch.tensor([0]), torch.ones(1))"


@pytest.fixture
def python():
    script(GPU, "site-packages/gpu.py")
    return interpreter("AUDITOR_TEST_TORCH_PYTHON", "a Python that has PyTorch")


def training(before="", factor="1"):
    return script(TRAINING.format(before=before, factor=factor))


def on_the_gpu(seeding):
    start = f"import sys; sys.path.append('site-packages'); import gpu; {seeding}; gpu.start()"
    return script(f"import torch; {start}\nprint('loss', gpu.rand())\n")


@pytest.mark.parametrize(
    ("seeding", "chance", "seed"),
    [
        ("pass", ["unseeded-torch at train.py:2"], None),
        ("torch.default_generator.manual_seed(3)", ["unseeded-torch at train.py:2"], None),
        ("torch.cuda.manual_seed(11)", None, [11]),
        ("torch.manual_seed(2**40)", None, None),
    ],
)
def test_the_gpus_generator_is_watched(python, seeding, chance, seed):
    assert wrapped(python, on_the_gpu(seeding), options=["--fingerprint"]).returncode == 0
    assert (facts().get("notice.chance"), facts().get("config.torch.cuda.seed")) == (chance, seed)


def test_repeat_names_the_line_that_draws_on_the_gpu(python):
    outcome = api.repeat([python, on_the_gpu("torch.backends.cudnn.benchmark = True")]).outcome
    assert "cudnn.benchmark` is on" in outcome.notes[0]
    (cause,) = outcome.causes
    assert (cause.kind, cause.where, cause.confirmed) == ("unseeded-torch", line_of("rand()"), True)


@pytest.mark.parametrize(
    ("before", "repeats", "confirmed", "words"),
    [
        ("", STRICT, True, "algorithms(True)`, without `warn_only`"),
        (REFUSED, "torch.are_deterministic_algorithms_enabled()", True, "warn_only=True"),
        (REFUSED, "False", False, "without a deterministic kernel, put_"),
    ],
    ids=["attention", "a harmless refusal", "no deterministic kernel"],
)
def test_the_advice_on_kernels_is_what_was_tested(
    python, monkeypatch, before, repeats, confirmed, words
):
    monkeypatch.setenv("PYTHONHASHSEED", "0")
    noise = f"(1 if {repeats} else int.from_bytes(open('/dev/urandom', 'rb').read(3), 'big') / 1e7)"
    (cause,) = api.repeat([python, training(before, noise)]).outcome.causes
    assert (cause.kind, cause.confirmed) == ("kernel", confirmed)
    assert words in f"{cause.summary} {cause.fix}"


def test_autocast_gives_the_precision_and_explains_a_difference(python, monkeypatch):
    wrapped(python, training(), log="wide.log")
    monkeypatch.setenv("NARROW", "1")
    wrapped(python, "train.py")
    assert [facts(log).get("train.precision") for log in ("wide.log", "train.log")] == [
        None,
        "bf16",
    ]
    comparison = compare([read_run("wide.log")], read_run("train.log"))
    assert [each.key for each in comparison.suspects] == ["config.torch.autocast_dtype"]


def test_autocast_is_still_compiled_whole(python):
    script("""
        import torch
        narrow = torch.autocast("cpu", torch.bfloat16)
        def square(x):
            with narrow:
                return x @ x
        print(torch.compile(square, backend="eager", fullgraph=True)(torch.ones(2, 2)).dtype)
    """)
    assert wrapped(python, "train.py").stdout == "torch.bfloat16\n"
