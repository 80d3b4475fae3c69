import pytest

from tests.support import curves_of, facts_of, run_of

DUMPS = {
    "namespace": "Namespace(seed=5, lr=0.01, batch_size=8, tags=['a', 'b'])",
    "dataclass": "FitArguments(\nseed=5,\nlr=0.01,\nbatch_size=8,\ntags=['a', 'b'],\n)",
    "dict": "config: {'seed': 5, 'lr': 0.01,\n 'batch_size': 8, 'tags': ['a', 'b']}",
    "json": '{\n  "seed": 5,\n  "lr": 1e-2,\n  "batch_size": 8,\n'
    '  "tags": [\n    "a",\n    "b"\n  ]\n}',
    "yaml": "seed: 5\nlr: 1e-2\nbatch_size: 8\ntags:\n- a\n- b",
    "python": "seed = 5\nlr = 0.01\nbatch_size = 8\ntags = [\n    'a', 'b']",
    "leaders": "  seed ...... 5\n  lr ........ 0.01\n  batch_size .. 8\n  tags ...... ['a', 'b']",
    "bullets": "⚙️ Settings:\n - seed : 5\n - lr : 0.01\n - batch_size : 8\n - tags : ['a', 'b']",
    "brackets": "[seed: 5] \n[lr: 0.01] \n[batch_size: 8] \n[tags: ['a', 'b']] ",
    "box": "+------------+--------+\n| seed       | 5      |\n| lr         | 0.01   |\n"
    "| batch_size | 8      |\n| tags       | [a, b] |\n+------------+--------+",
    "tree": "CONFIG\n├── seed\n│   └── 5\n├── lr\n│   └── 0.01\n├── batch_size\n│   └── 8\n"
    "└── tags\n    └── - a\n        - b",
    "command": "$ python fit.py --seed 5 --lr 0.01 \\\n  --batch_size=8 --tags a b",
    "trace": "+ CMD='python fit.py seed=5 lr=0.01 batch_size=8 tags=[a,b]'",
}


@pytest.mark.parametrize("dump", DUMPS.values(), ids=DUMPS)
def test_every_kind_of_dump_gives_the_same_settings(dump):
    assert facts_of(dump, "config.") == {"seed": 5, "lr": 0.01, "batch_size": 8, "tags": ["a", "b"]}
    assert facts_of(dump, "train.") == {"seed": 5, "learning_rate": 0.01, "batch_size": 8}
    assert not curves_of(dump)


def test_nesting_keeps_other_loaders_and_disabled_blocks_from_the_core_keys():
    log = """
        data:
          test:
            batch_size: 1
          train:
            batch_size: 64
        curriculum:
          enabled: false
          seed: 99
        optimizer:
          type: AdamW
          lr: 0.003
    """
    assert facts_of(log, "train.") == {
        "batch_size": 64,
        "optimizer": "adamw",
        "learning_rate": 0.003,
    }
    assert facts_of(log)["config.data.test.batch_size"] == 1


def test_a_dump_outweighs_the_command_line_which_stays_as_a_rival():
    seed = run_of("+ python fit.py --seed 1\nNamespace(seed=2, lr=0.1)").facts["train.seed"]
    assert (seed.value, seed.basis, seed.settings) == (2, "configured", ("config.seed",))
    assert [(rival.value, rival.basis) for rival in seed.rivals] == [(1, "requested")]


def test_a_flag_and_its_enum_are_one_value():
    log = "+ python fit.py --lr-style cosine\nFitArguments(lr_style=Style.COSINE, seed=1)"
    assert not run_of(log).facts["config.lr_style"].rivals


def test_equal_claims_that_disagree_leave_the_value_unknown():
    seed = run_of("Using seed 1\nUsing seed 2").facts["train.seed"]
    assert (seed.value, [rival.value for rival in seed.rivals]) == (None, [1, 2])


def test_yacs_overrides_outrank_the_printed_file():
    log = """
        Namespace(config_file='a.yaml', opts=['SOLVER.BASE_LR', '0.5'])
        SOLVER:
          BASE_LR: 0.1
          IMS_PER_BATCH: 16
          MAX_ITER: 90
          MOMENTUM: 0.9
        World size: 4
    """
    train = facts_of(log, "train.")
    assert (train["learning_rate"], train["global_batch_size"], train["batch_size"]) == (0.5, 16, 4)


def test_three_batch_factors_give_the_fourth():
    log = (
        "Namespace(micro_batch_size=2, global_batch_size=32, world_size=8,"
        " tensor_model_parallel_size=2)"
    )
    assert facts_of(log)["train.gradient_accumulation"] == 4


@pytest.mark.parametrize(
    "echo",
    [
        "import os\nimport torch\nseed = 3\nlr = 0.1\nbatch_size = 4\nepochs ="
        " 2\nprint('Training finished')",
        "usage: fit.py [-h] [--lr LR]\n              [--batch_size=8] [--seed S]",
        "Net(\n  (drop): Dropout(p=0.1, inplace=False)\n  (fc): Linear(in_features=4,"
        " out_features=2)\n)",
        "/src/a.py:3: UserWarning: slow\n  batch_size = total // 2",
        "Sizes: {'enc.0.weight': 64, 'enc.0.bias': 8, 'model.1.weight': 16, 'model.1.bias': 2}",
        "Failed to load executable: UNIMPLEMENTED: Deserializing is not supported\nlr: 1\nlr: 2",
        "worker ready, queue_len=1\nworker ready, queue_len=2",
    ],
)
def test_look_alikes_are_no_settings(echo):
    assert not facts_of(echo, "config.")


def test_metric_lines_straight_after_a_dump_stay_metrics():
    log = "Settings:\nseed: 1\nlr: 0.1\nbatch_size: 2\n" + "step 1 | loss 0.9\nstep 2 | loss 0.8\n"
    assert curves_of(log) == {"train/loss": {1: 0.9, 2: 0.8}}


def test_only_the_training_script_lends_its_arguments():
    log = (
        "+ python prepare.py --shards 4 --seed 1\n+ python fit.py --seed 1\nstep 1 loss 0.5\n+"
        " python score.py --seed 9"
    )
    facts = facts_of(log)
    assert (facts["launch.script"], facts_of(log, "config.")) == ("fit.py", {"seed": 1})


def test_a_command_is_rebuilt_from_a_namespace():
    log = """
        Namespace(lr=0.1, name='my run', amp=True, resume=None)
        Traceback (most recent call last):
          File "fit.py", line 9, in <module>
        KeyError: 'x'
    """
    command = run_of(log).facts["launch.command"]
    assert (command.value, command.basis) == (
        "python fit.py --lr 0.1 --name 'my run' --amp",
        "inferred",
    )


@pytest.mark.parametrize("row", ["debug: false", "max_error: 0.1", "WANDB:\n    ON: true"])
def test_a_name_like_a_log_level_keeps_a_listing_whole(row):
    log = f"TRAIN:\n  seed: 1\n  {row}\n  epochs: 5\n  lr: 0.1"
    assert facts_of(log)["config.TRAIN.epochs"] == 5


def test_settings_survive_the_tensors_that_follow_them():
    tensors = "".join(f"net.{at}.weight: 64\n" for at in range(9))
    log = "seed: 1\nlr: 0.1\nepochs: 2\ndepth: 3\n" + tensors
    assert facts_of(log, "config.") == {"seed": 1, "lr": 0.1, "epochs": 2, "depth": 3}


@pytest.mark.parametrize(
    "row",
    [
        "Average step time: 7.1s",
        "Peak memory: 9.49 GB",
        "bwd latency:    3.32 ms",
        "a_sync=True <-> a_sync_configs",
    ],
)
def test_a_reading_or_a_heading_among_settings_is_none(row):
    assert facts_of(f"Settings:\nseed: 1\n{row}", "config.") == {"seed": 1}


@pytest.mark.parametrize(
    "later",
    [
        "{'lr': <flags.Flag object at 0x7f00>, 'seed': <flags.Flag object at 0x7f08>}",
        "Averaged stats: lr: 0.001  min_lr: 0.0  loss: 1.4 (1.5)  acc: 0.9 a: 1 weight_decay: 0.1",
        "Trial 3 finished with value: 0.9 and parameters: {'lr': 0.7, 'seed': 2}.",
    ],
)
def test_what_only_looks_like_a_later_dump_overrides_nothing(later):
    assert facts_of(f"$ python fit.py --lr 0.1\n{later}", "config.") == {"lr": 0.1}


@pytest.mark.parametrize("row", ["'{}={}'", "> {}: {}", "{:12} :{}"])
def test_quotes_and_padding_are_no_part_of_a_value(row):
    settings = {"seed": 1, "lr": 0.1, "epochs": 2, "out": "runs/a"}
    log = "\n".join(row.format(*pair) for pair in settings.items())
    assert facts_of(log, "config.") == settings


@pytest.mark.parametrize(("caller", "rate"), [("commands/launch.py", 0.1), ("convert.py", None)])
def test_a_launchers_failed_worker_shows_its_arguments(caller, rate):
    log = f"""
        File "/lib/{caller}", line 9, in run
        subprocess.CalledProcessError: Command '['python', 'fit.py', '--lr', '0.1']' returned 1.
    """
    assert facts_of(log).get("train.learning_rate") == rate


def test_mmengines_wrapper_holds_the_optimizer_in_use():
    log = (
        "optimizer = dict(type='SGD', lr=0.01)\n"
        "optim_wrapper = dict(optimizer=dict(type='AdamW', lr=0.001))"
    )
    assert facts_of(log, "train.") == {"optimizer": "adamw", "learning_rate": 0.001}


def test_a_file_of_weights_does_not_displace_the_models_name():
    log = "Namespace(model='vgg19', lr=0.1, seed=1)\nLoading model from pretrained/birds.pth"
    assert facts_of(log, "model.") == {"name": "vgg19"}


def test_timings_between_other_lines_are_no_settings():
    log = "Namespace(seed=5, lr=0.1)\n" + "".join(
        f"optimizer_wait: {n}.5\noptimizer_sync: {n}.25\nloader_wait: 0.{n}\nmodel_wait: 1.{n}\n"
        "the queue is quiet\n"
        for n in range(1, 13)
    )
    assert facts_of(log, "config.") == {"seed": 5, "lr": 0.1}


def test_a_seed_for_each_of_many_ranks_is_still_a_setting():
    log = "".join(f"Namespace(seed={n}, lr=0.1, width=64)\n" for n in range(16))
    assert "seed" in facts_of(log, "config.")
