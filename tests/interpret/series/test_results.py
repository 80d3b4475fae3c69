"""The results of a run: their order, their values by each rule, and the lines that show them."""

import json

import pytest

from tests.interpret.support import curve, lines

TRAINING = lines("epoch {n} train_loss {loss}")
EVALUATED = "".join(
    f"epoch {epoch} train_loss {loss}\nepoch {epoch} val_loss {loss}5 val_acc {acc}\n"
    for epoch, loss, acc in ((1, 0.9, 0.61), (2, 0.6, 0.83), (3, 0.4, 0.79), (4, 0.5, 0.77))
)
CLASSES = {"road": 97.1, "bus": 81.2, "car": 93.3, "train": 64.4, "bicycle": 70.5}


def values(run):
    return {each.series: each.point.value for each in run.results}


def test_a_result_gives_its_last_and_best_value_with_their_lines(extract):
    accuracy, loss = json.loads(extract(EVALUATED).stdout)["results"]

    def point(value, step):
        text = EVALUATED.splitlines()[2 * step - 1]
        cited = {"source": 0, "line": 2 * step, "text": text}
        return {"value": value, "step": step, "evidence": [cited]}

    assert accuracy == {
        "series": "eval/acc",
        "printed": "val_acc",
        "better": "higher",
        "last": point(0.77, 4),
        "best": point(0.83, 2),
    }
    assert (loss["better"], loss["best"]) == ("lower", point(0.45, 3))


def test_test_stands_before_validation_and_a_metric_before_its_loss(read):
    order = list(values(read(EVALUATED + "test_loss 0.52 test_acc 0.75\n")))
    assert order == ["test/acc", "eval/acc", "test/loss", "eval/loss"]


def test_the_training_loss_is_a_result_only_where_there_is_no_other(read):
    assert values(read(TRAINING)) == {"train/loss": 0.15}


def test_a_metric_of_unknown_direction_has_no_best(read):
    (result,) = read(lines("Test: epoch {n} cwr: {acc}")).results
    assert (result.printed, result.better, result.best, result.rule) == ("cwr", None, None, "last")


def test_a_log_that_calls_its_highest_value_the_best_gives_the_direction(read):
    (result,) = read(lines("epoch {n} val_cwr: {acc}") + "Best val_cwr: 0.8500\n").results
    assert (result.better, result.best.value) == ("higher", 0.85)


@pytest.mark.parametrize(
    ("closing", "cited"),
    [
        ("Best val_acc: 0.83", [9]),
        ("Best accuracy 0.83 at epoch 2", [9]),
        ("Restoring model weights from the end of the best epoch: 2.", [4, 9]),
    ],
)
def test_the_value_that_the_log_announces_is_the_runs(read, closing, cited):
    result = read(f"{EVALUATED}{closing}\n").results[0]
    assert (result.rule, result.point.value, result.last.value) == ("stated", 0.83, 0.77)
    assert [each.line for each in result.stated.evidence] == cited


def test_the_best_so_far_is_not_the_outcome(read):
    log = lines("epoch {n} train_loss {loss}\nval_acc {loss}\nBest val_acc: 0.9000")
    assert read(log).results[0].rule == "last"


def test_a_trackers_closing_summary_states_the_results(read):
    summary = "wandb: Run summary:\nwandb:    epoch 4\nwandb:  val_acc 0.77125\nwandb: \n"
    result = read(EVALUATED + summary).results[0]
    assert (result.series, result.last.value, result.stated.value) == ("eval/acc", 0.77, 0.77125)
    assert result.stated.evidence[0].line == 11


def test_a_trackers_closing_summary_alone_gives_results(read):
    summary = "wandb: Run summary:\nwandb:   test/f1 0.71\nwandb: train/loss 0.2\nwandb: \n"
    assert values(read(summary)) == {"test/f1": 0.71}


@pytest.mark.parametrize(
    "line",
    [
        "Episode {n} | Reward: {n}.5 | Steps: 200",
        "episode {n}, return {n}.5",
        "Avg episode reward: [(0, '{n}.5')]",
        "| ep_rew_mean | {n}.5 |\n| total_timesteps | {n}000 |\n------------",
    ],
)
def test_a_reward_is_a_result(read, line):
    result = read(lines(line)).results[0]
    assert (result.better, result.last.value) == ("higher", 6.5)
    assert "6.5" in result.last.evidence[0].text


def test_a_reward_stands_before_the_losses_that_learn_it(read):
    assert values(read(lines("step {n}00 loss {loss} reward -{n}.5"))) == {"train/reward": -6.5}


@pytest.mark.parametrize("row", ["Eval: [{name}] IoU: {iou}", "Evaluation: {name} IoU: {iou}"])
def test_the_mean_stands_before_its_classes_and_train_may_be_a_class(read, row):
    classes = "".join(row.format(name=n, iou=f"{v}{{n}}") + "\n" for n, v in CLASSES.items())
    run = read(lines("epoch {n} loss {loss}\n" + classes + "Eval: mIoU: 8{n}.3", 3))
    headline, *parts = run.results
    assert (headline.series, headline.last.value) == ("eval/miou", 83.3)
    assert [name for name in run.series if name.startswith("train/")] == ["train/loss"]
    for part, (name, iou) in zip(parts, CLASSES.items(), strict=True):
        assert name in part.series
        assert part.last.value == float(f"{iou}3")


def test_each_task_is_a_series(read):
    tasks = "[cola] val_acc {acc}\n[mnli] val_acc {loss}"
    found = values(read(lines("epoch {n} train_loss {loss}\n" + tasks)))
    assert found == {"eval/acc_cola": 0.85, "eval/acc_mnli": 0.15}


def test_an_averaged_twin_is_a_series_of_its_own(read):
    log = lines("epoch {n} train_loss {loss}\nTest: acc {acc}\nTest (EMA): acc 0.9{n}")
    assert values(read(log)) == {"test/acc": 0.85, "test/acc_ema": 0.96}


BATCHES = "Test: [1/2] Acc@1 10.0 (10.0)\nTest: [2/2] Acc@1 3{n}.0 (2{n}.5)"


@pytest.mark.parametrize(("summary", "last"), [("", 23.5), ("\n * Acc@1 2{n}.512", 23.512)])
def test_an_evaluation_counts_by_its_mean_and_never_by_its_last_batch(read, summary, last):
    run = read(lines("Epoch: [{n}][5/5] Loss {loss}\n" + BATCHES + summary, 3))
    (result,) = run.results
    assert (result.last.value, run.series[result.series].points) == (last, 3)


def test_a_training_step_counts_by_its_own_value_and_not_its_running_mean(read):
    run = read(lines("step {n} loss {loss} (0.9{n})", 3))
    assert curve(run) == {1: 0.9, 2: 0.45, 3: 0.3}


def test_a_second_evaluation_at_one_step_erases_nothing(read):
    run = read(lines("step {n} loss {loss}\nval_acc {acc}\nval_acc 0.2{n}", 3))
    assert curve(run, "eval/acc") == {1: 0.1, 2: 0.55, 3: 0.7}
    assert curve(run, "eval/acc_2") == {1: 0.21, 2: 0.22, 3: 0.23}


def test_an_evaluation_that_is_only_printed_again_is_one(read):
    run = read(lines("step {n} loss {loss}\nval_acc {acc}\nval_acc {acc}", 3))
    assert list(values(run)) == ["eval/acc"]


@pytest.mark.parametrize("rule", ["    ", "\t", " | ", ","])
def test_bare_rows_take_their_names_from_the_header(read, rule):
    header, row = ("epoch", "train_loss", "val_acc"), ("{n}", "{loss}", "{acc}")
    run = read("Fitting the model\n" + rule.join(header) + "\n" + lines(rule.join(row), 3))
    assert curve(run) == {1: 0.9, 2: 0.45, 3: 0.3}
    assert (values(run), run.results[0].last.evidence[0].line) == ({"eval/acc": 0.7}, 5)


HARNESS = """\
|  Tasks  |Version|Filter|n-shot| Metric |   |Value |   |Stderr|
|---------|------:|------|-----:|--------|---|-----:|---|-----:|
|riddles  |      1|none  |     0|acc     |↑  |0.4112|±  |0.0141|
|         |       |none  |     0|acc_norm|↑  |0.4423|±  |0.0142|
|proverbs |      1|none  |     5|acc     |↑  |0.7634|±  |0.0093|
"""


def test_the_table_of_an_evaluation_harness(read):
    run = read(HARNESS)
    found = {each.series: (each.last.value, each.last.evidence[0].line) for each in run.results}
    assert found == {
        "eval/acc_riddles": (0.4112, 3),
        "eval/acc_norm_riddles": (0.4423, 4),
        "eval/acc_proverbs": (0.7634, 5),
    }
    assert run.value("outcome.status") == "completed"


def test_a_summary_that_repeats_the_last_evaluation_with_more_digits_is_no_second_series(read):
    log = lines("{{'loss': {loss}, 'epoch': {n}.0}}\n{{'eval_loss': {loss}, 'epoch': {n}.0}}", 7)
    run = read(log + "{'eval_loss': 0.12857143, 'epoch': 7.0}\n")
    assert values(run) == {"eval/loss": 0.12857143}
    assert (run.series["eval/loss"].points, run.results[0].last.evidence[0].line) == (7, 15)


def test_a_short_value_is_not_taken_for_the_next_one_rounded(read):
    run = read(TRAINING + "val_acc 0.5\nval_acc 0.52\n")
    assert sorted(values(run).values()) == [0.5, 0.52]


@pytest.mark.parametrize(
    ("closing", "wanted"),
    [("0.83", {"eval/acc": 0.83}), ("0.88", {"eval/acc": 0.77, "eval/acc_2": 0.88})],
)
def test_a_closing_evaluation_of_the_best_checkpoint_only_states_its_value(read, closing, wanted):
    found = values(read(EVALUATED + f"val_acc {closing}\n"))
    assert {name: value for name, value in found.items() if "acc" in name} == wanted


def test_the_values_on_either_side_of_an_arrow_are_named(read):
    found = values(read(EVALUATED + "Pruning\nVal acc: 0.83 => 0.11\n"))
    assert next(iter(found.items())) == ("eval/acc", 0.77)
    assert (found["eval/acc_before"], found["eval/acc_after"]) == (0.83, 0.11)


def test_arrows_that_go_on_from_each_other_give_a_curve_of_the_new_values(read):
    run = read("val ppl: 9.5 --> 8.5\nval ppl: 8.5 --> 7.5\nval ppl: 7.5 --> 7.1\n")
    assert list(run.series["eval/ppl"].value) == [8.5, 7.5, 7.1]


def test_the_first_evaluation_after_the_start_of_training_is_an_evaluation_of_its_epoch(read):
    epoch = "AUC: {acc}\nTrain loss @epoch {n}: {loss}\n*** Epoch={n} end ***"
    run = read("Start training: 50 batches/epoch\n*** Epoch=1 start ***\n" + lines(epoch, 4))
    assert set(run.series) == {"train/loss", "eval/auc"}
    assert curve(run, "eval/auc") == {1: 0.1, 2: 0.55, 3: 0.7, 4: 0.775}


def test_a_best_epochs_training_value_is_not_stated_of_the_evaluation(read):
    log = lines("epoch {n} loss {loss} mae {loss}1 val_mae {loss}9", 3)
    assert values(read(log + "Best result:\nmae: 0.30001\n")) == {"eval/mae": 0.30009}


@pytest.mark.parametrize(
    "junk",
    [
        "Executing: /opt/tools/score-parallel.perl 4.5\n" * 3,
        "  return pool(input, loss, stride)\n  3  0.25  0.75\n",
        "min_pos_iou=0.3,\nmin_pos_iou=0.5,\nmin_pos_iou=0.7,\n",
    ],
)
def test_commands_and_code_give_no_result(read, junk):
    assert set(read(junk + TRAINING).series) == {"train/loss"}


def test_parameter_groups_with_one_rate_give_one_curve(read):
    run = read(lines("step={n}, loss={loss}, lr=[0.0{n}, 0.0{n}]"))
    assert set(run.series) == {"train/loss", "train/learning_rate"}


def test_a_value_with_trailing_zeros_is_not_the_last_one_rounded(read):
    scores = enumerate((0.957913, 0.9721, 0.972058), 1)
    log = "".join(f"epoch {n} loss {1 / n:.6f}\nval_auc {auc:.6f}\n" for n, auc in scores)
    (result, *_) = read(log + "Training finished.\nval_auc 0.972100\n").results
    assert (result.last.value, result.stated.value) == (0.972058, 0.9721)
