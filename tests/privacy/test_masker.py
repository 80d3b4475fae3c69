import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from auditor.model.codec import encode
from auditor.model.fact import Evidence
from auditor.model.result import Result, ResultPoint
from auditor.privacy.masker import Masker
from auditor.privacy.placeholders import could_be
from tests.support import make_run

COMMIT = "5d1f09c3b7aa40e2918c6b3f7e0d24a1c9b8e7f6"


def masked(facts, **options):
    run = make_run(facts, {})
    result = Masker([run], **options).mask(run)
    return {key: fact.value for key, fact in result.facts.items()}


def message(text, **options):
    return masked({"outcome.message": text}, **options)["outcome.message"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("/home/quillon/code/fit.py", "<dir-1>/code/fit.py"),
        ("/mnt/nfs/quillon/sets/cifar10", "<dir-1>/sets/cifar10"),
        ("/gpfs/a7/proj/quillon", "<dir-1>"),
        ("/work/ab12quill", "<dir-1>"),
        ("/work/s1234567/adam/out", "<dir-1>/<dir-2>/out"),
        ("/home1/01234/quillon/out", "<dir-1>/<dir-2>/out"),
        ("/opt/quillon/cuda-11.8/lib/python3.10", "/opt/<dir-1>/cuda-11.8/lib/python3.10"),
        ("envs/q2x/bin datasets/fineweb10B_sp8k/", "envs/<dir-1>/bin datasets/fineweb10B_sp8k/"),
        ("outputs/quillon/last.pt", "outputs/<dir-1>/last.pt"),
        ("--out ./quillon --to runs/tarn", "--out ./<dir-1> --to runs/<dir-2>"),
        (r"runs\quillon\last.pt", r"runs\<dir-1>\last.pt"),
        ("$SCRATCH/quillon/out", "$SCRATCH/<dir-1>/out"),
        ("pulled ghcr.io/quillon/trainer:1.0", "pulled ghcr.io/<owner-1>/trainer:1.0"),
        ("pulled quillon/trainer:1.0", "pulled <owner-1>/trainer:1.0"),
        ("--from tarnlab/mothz/model:v3", "--from <owner-1>/<dir-1>/model:v3"),
        ("--hf_org tarnlab", "--hf_org <user-1>"),
        ("--to gpu3.cs.tarn.at --or box.tarnlab.io", "--to <host-1> --or <host-2>"),
        ("peer n12.tarnnet.pt closed", "peer <host-1> closed"),
        (
            "to gpu3.tarn, --peer heron:29500 --to tarnbox:/data",
            "to <host-1>, --peer <host-2>:29500 --to <host-3>:/data",
        ),
        ("lost tarn-gpu07 again", "lost <host-1> again"),
        (
            "srun -A tarnlab -w node12 -N 2 --gres=gpu:a100:4 --qos heron python fit.py -A mothz",
            "srun -A <name-1> -w <host-1> -N 2 --gres=gpu:a100:4 --qos <name-2> python fit.py"
            " -A mothz",
        ),
        ("#PBS -q tarnq -l walltime=1:00:00", "#PBS -q <name-1> -l walltime=1:00:00"),
        ("srun: error: tarnbox: task 0: Killed", "srun: error: <host-1>: task 0: Killed"),
        ("Mar  2 09:15:00 heron python[12]: loss 1", "Mar  2 09:15:00 <host-1> python[12]: loss 1"),
        ("09:15:00 | quillon | INFO | loss 1", "09:15:00 | <name-1> | INFO | loss 1"),
        ("--world_info=eyJ0YXJuIjogWzBdfQ== on tarn", "--world_info=<blob-1> on <host-1>"),
        ("sessions/%2Fvault%2Fquillon", "sessions/<blob-1>"),
        ("HOME=/home/q.tarn77", "HOME=<dir-1>"),
        ("/pool/quillon/zoo/Falcon-7B", "<dir-1>/zoo/Falcon-7B"),
        (r"C:\Users\Quillon Tarn\My Stuff\fit.py", r"<dir-1>\<dir-2>\fit.py"),
        (r"'D:\\quillon\\fit.py'", r"'<dir-1>\\fit.py'"),
        (r"\\filer\quillon\fit.py", r"<dir-1>\<dir-2>\fit.py"),
        ("/content/drive/My Drive/quillon/fit.py", "<dir-1>/fit.py"),
        ("~quillon/a/fit.py", "<dir-1>/a/fit.py"),
        ("-I/srv/quillon/include -L/srv/quillon/lib", "-I<dir-1>/include -L<dir-1>/lib"),
        ("3it/s/home/quillon/fit.py:9: careful", "3it/s<dir-1>/fit.py:9: careful"),
        ("…llon/envs/tarn/bin/python", "<dir-1>/envs/<dir-2>/bin/python"),
        ("file:///srv/quillon/init.txt", "file://<dir-1>/init.txt"),
        (
            "/opt/quillon/lib/site-packages/torch/nn.py",
            "/opt/<dir-1>/lib/site-packages/torch/nn.py",
        ),
        ("/home/张三/训练/fit.py", "<dir-1>/<dir-2>/fit.py"),
        ("write to q.tarn@uni.example.edu", "write to <email-1>"),
        ("peer 192.0.2.41:29500 closed", "peer <ip-1>:29500 closed"),
        ("via 2001:db8::7:41", "via <ip-1>"),
        ("on gpu7.cs.example.edu", "on <host-1>"),
        ("see https://wandb.ai/tarnlab/moths/runs/1", "see <url-1>"),
        ("origin git@github.com:quillon/moths.git", "origin <url-1>"),
        ("sqlite:////srv/quillon/a.db", "sqlite://<dir-1>/a.db"),
        ("wandb/run-20250101_101010-k3x9q2ab", "wandb/run-20250101_101010-<name-1>"),
        ("s3://tarn-bucket/ckpt", "<url-1>"),
        (
            "Currently logged in as: quillon (tarnlab).",
            "Currently logged in as: <user-1> (<user-2>).",
        ),
        ("runs/Mar03_10-11-12_tarnbox on tarnbox", "runs/<dir-1> on <host-1>"),
        ("tarnbox:71:71 [0] NCCL INFO", "<host-1>:71:71 [0] NCCL INFO"),
        ("host: quillon@tarnbox, go", "host: <host-1>, go"),
        ("--model_name_or_path quillon/moth-7b", "--model_name_or_path <owner-1>/moth-7b"),
        ("--run_name xy --wandb_project moths", "--run_name <name-1> --wandb_project <name-2>"),
    ],
)
def test_identity_is_replaced(text, expected):
    assert message(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "/usr/local/cuda-12.1/bin/nvcc -O3",
        "12/40 [00:01<00:03, 9.1it/s, train/loss=0.3]",
        "nvidia-cublas-cu12==12.1.3.1",
        "--model_name_or_path meta-llama/Llama-2-7b-hf",
        "--master_addr 127.0.0.1 --rdzv_endpoint localhost:29500 tcp://localhost:1",
        "see https://pytorch.org/docs/stable/notes/cuda.html",
        "see https://github.com/huggingface/transformers/issues/1",
        "Acc@1 71.2 mAP@0.5 0.3 at 12:30:45",
        "c10::cuda::check in std::vector",
        "epoch1: loss 0.3",
        "stream: ext://sys.stdout",
        "/usr/lib/python3.10/site-packages/torch/_dynamo/convert_frame.py",
        "resnet18: False",
        "monitor=val/ccc, objective/klx: 0.5, 'gnorm/mean': 2, 3.1 tok/s, 120/50000",
        "nvcr.io/nvidia/pytorch:24.01-py3",
        "torch.nn.Linear in model.pt, optim.lr=0.1, layer1.weight, self.id",
        "[2026-01-01 10:00:00] [INFO] [launch.py:9:fetch_peers] shrinking",
        "cl /O2 /EHsc /nologo /DNDEBUG",
        "eos </s>",
        "run_name=None, user=root, project=runs/train",
    ],
)
def test_what_identifies_nobody_is_kept(text):
    assert message(text) == text


@pytest.mark.parametrize(
    "clue",
    [
        {"config.cache": "/home/quillon/.cache"},
        {"config.cache": "/mnt/nfs/quillon/cache"},
        {"env.vars.SLURM_JOB_USER": "quillon"},
        {"config.wandb": {"entity": "quillon"}},
        {"config.remote": "https://gitlab.com/quillon/x.git"},
        {"model.name": "quillon/moth-7b"},
        {"privacy.names": ["quillon"]},
    ],
)
def test_a_name_learnt_in_one_place_is_masked_in_values_keys_and_evidence(clue):
    run = make_run({"config.note": "Quillon_v2", "config.by_quillon": 1, **clue}, {})
    assert b"quillon" not in encode(Masker([run]).mask(run)).lower()


def test_a_name_learnt_from_one_run_is_masked_in_another():
    runs = [
        make_run({"config.a": "/home/quillon/x.txt"}, {}),
        make_run({"config.b": "quillon"}, {}),
    ]
    assert Masker(runs).mask(runs[1]).value("config.b") == "<user-1>"


def test_a_short_name_is_not_cut_out_of_other_words():
    facts = masked({"env.vars.USER": "mark", "config.note": "benchmark by mark, MarkTest"})
    assert facts["config.note"] == "benchmark by <user-1>, <user-1>Test"


def test_a_user_named_like_a_setting_does_not_blank_the_setting():
    facts = masked({"config.out": "/home/adam/x.pt", "train.optimizer": "adam"})
    assert facts == {"config.out": "<dir-1>/x.pt", "train.optimizer": "adam"}


@pytest.mark.parametrize("name", ["adam", "will"])
def test_a_name_that_is_also_a_word_is_masked_where_it_stands_as_a_name(name):
    said = f"logged in as: {name}. We will use adam"
    facts = masked({"env.vars.USER": name, "env.vars.HOME": f"/home/{name}", "config.note": said})
    assert list(facts.values()) == [
        "<user-1>",
        "<dir-1>",
        "logged in as: <user-1>. We will use adam",
    ]


def test_a_folder_named_after_the_data_does_not_hide_the_data():
    facts = masked({"config.root": "/data/moths/a.csv", "data.name": "moths"})
    assert facts["data.name"] == "moths"


def test_own_commits_are_masked_at_any_length_and_a_library_commit_is_not():
    library = {"packages.torch.commit": "e9ebda29d87c"}
    facts = masked({"code.commit": COMMIT, "config.note": f"v1-g{COMMIT[:8]}", **library})
    assert facts == {"code.commit": "<commit-1>", "config.note": "v1-g<commit-1>", **library}


def test_an_excerpt_that_starts_inside_a_path_loses_its_folders():
    excerpt = Evidence(0, 1, "llon/code/moths/fit.py:3: UserWarning")
    assert Masker([]).mask(excerpt).text == "<dir-1>/code/<dir-2>/fit.py:3: UserWarning"


def test_a_key_keeps_its_family():
    assert masked({"config.tarn.example.org": 1}) == {"config.<host-1>": 1}


def test_a_four_part_version_is_no_address():
    facts = {"packages.nvidia-curand-cu12": "10.3.2.106", "config.note": "curand 10.3.2.106"}
    assert masked(facts) == facts


def test_one_folder_gets_one_placeholder():
    found = message("/work/tarn /work/tarn/out/x.pt /work/tarn/moths/ moths/x.pt /work/quillon")
    assert found == "<dir-1> <dir-1>/out/x.pt <dir-1>/<dir-2>/ <dir-2>/x.pt <dir-3>"


def test_a_flags_value_is_masked_in_a_list_of_arguments():
    arguments = masked({"launch.arguments": ["--user", "max", "--mode", "max"]})
    assert arguments["launch.arguments"] == ["--user", "<user-1>", "--mode", "max"]


def test_a_series_has_one_name_wherever_it_stands_and_is_no_id():
    names = ["eval/hellaswagx/acc", "eval/quillon/acc", "train/loss"]
    facts = {"env.vars.USER": "quillon", "config.monitor": "hellaswagx/acc"}
    run = make_run(facts, dict.fromkeys(names, ([1], [0.5])))
    masker = Masker([run])
    expected = ["eval/hellaswagx/acc", "eval/<user-1>/acc", "train/loss"]
    assert list(masker.mask(run).series) == masker.mask(names) == expected
    assert masker.mask(run).value("config.monitor") == "hellaswagx/acc"


def test_the_unusual_words_that_remain_are_listed():
    facts = {"config.note": "as Zarniwoop suggested", "config.lookahead": "/home/quill/mothnet.py"}
    run = make_run(facts, {})
    masker = Masker([run], show=["mothnet"])
    masker.mask(run)
    assert masker.unusual() == ("zarniwoop",)


def test_masking_again_changes_nothing_and_reuses_no_number():
    assert message("<dir-1>/site-packages/a/b.py /work/tarn/y.py") == (
        "<dir-1>/site-packages/a/b.py <dir-2>/y.py"
    )


def test_hide_and_show_adjust_it():
    text = "--dataset tarnlab/moths for Project Heron in /sets/heronry/a.csv"
    adjusted = message(text, hide=["heron"], show=["TarnLab", "/sets/heronry"])
    assert adjusted == "--dataset tarnlab/moths for Project <word-1> in /sets/heronry/a.csv"


def test_a_shown_folder_is_shown_with_all_that_is_in_it():
    found = message("/home/quillon/moths/tarn/a.py /work/heron", show=["/home/quillon/moths"])
    assert found == "/home/quillon/moths/tarn/a.py <dir-1>"


def test_results_are_masked_like_their_series():
    point = ResultPoint(0.5, 1, (Evidence(0, 1, "quillon/acc 0.5 in /home/quillon/a.py"),))
    result = Result("eval/quillon/acc", "quillon/acc", "higher", point)
    run = structs.replace(make_run({}, {result.series: ([1], [0.5])}), results=(result,))
    anonymous = Masker([run]).mask(run)
    assert [each.series for each in anonymous.results] == list(anonymous.series)
    assert b"quillon" not in encode(anonymous)


def test_with_identity_kept_only_hidden_words_go():
    kept = message("/home/quillon/heron.py", keep_identity=True, hide=["heron"])
    assert kept == "/home/quillon/<word-1>.py"


def test_hiding_a_word_of_the_record_format_leaves_the_record_readable():
    facts = {"outcome.status": "completed", "train.seed": 1, "config.lr": 2}
    assert masked(facts, hide=["completed", "train", "config"]) == facts


PIECES = [
    "/",
    "\\",
    "home",
    "quillon",
    " ",
    "C:",
    "@",
    ".",
    ":",
    "…",
    "~",
    "user=",
    "'",
    "://",
    "İ",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*PIECES, "10.1.2.3", "https", "<dir-1>", "a.py"])).map("".join))
def test_masking_changes_nothing_outside_its_placeholders(text):
    assert could_be(message(text), text)


@pytest.mark.parametrize(
    ("logger", "shown"),
    [
        ("cifar10-global-shrinking_reg-resnet56", True),
        ("cifar10-quillon-shrinking_reg-resnet56", False),
        ("cifar10-adam2-s1234567-shrinking_reg", False),
        ("cifar10-shrinking_reg-gpu07", False),
        ("shrinking_reg-lab", False),
    ],
)
def test_a_logger_that_is_named_after_what_was_run_is_shown(logger, shown):
    facts = {"config.method": "shrinking_reg", "data.name": "cifar10", "model.name": "resnet56"}
    line = f"[07/20 21:09:06] {logger} INFO: wrote runs/{logger}/last.pt"
    found = masked({**facts, "outcome.message": line})["outcome.message"]
    assert found.count(logger) == 2 * shown


def test_a_process_id_between_the_time_and_the_level_is_shown():
    assert "P29088" in message("2022-12-17 14:26:33,333 P29088 INFO Stopped")
    assert "P29088" not in message("Dec 17 14:26:33 P29088 python[412]: Stopped")
