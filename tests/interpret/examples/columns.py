"""For each sign of a counter, a measure or a phase, a log that shows it."""

from tests.interpret.examples.example import Example
from tests.interpret.support import lines

TENS, IN_ORDER, ONLY_THE_LOSS = [10, 20, 30], [1, 2, 3], {"train/loss"}
TRAINING = lines("step {n} loss {loss}")
_BARE_EPOCH = Example(lines("Train: 4 [{n}/100] loss {loss}", TENS), "outcome.last_epoch", 4)
_UNKNOWN_BUT_REGULAR = Example(lines("overlap: {acc}\nthe queue is quiet"), "train/overlap", 6)

COUNTER = {
    "needed": Example(lines("{n} | loss {loss}", [417, 96, 250, 31]), "steps", [1, 2, 3, 4]),
    "named_as_a_counter": Example(
        "loss 0.5 at step 40\n", "steps", [40], ("step", "+6  named as a counter")
    ),
    "named_as_the_optimizers_step": Example(
        lines("batch {n} iter {n}0 loss {loss}", 3),
        "steps",
        TENS,
        ("iter", "+0.5  named as the optimizers step"),
    ),
    "named_as_global": Example(
        lines("step {n} global_batch_idx {n}0 loss {loss}", 3), "steps", TENS
    ),
    "has_a_total": Example(lines("loss {loss} | {n}/90", TENS), "steps", TENS),
    "stands_in_brackets": Example("cnn: Train [12] loss 0.5\n", "steps", [12]),
    "opens_the_line": _BARE_EPOCH,
    "before_another_counter": _BARE_EPOCH,
    "before_the_measures": _BARE_EPOCH,
    "counts_up": Example(lines("lap {n} loss {loss}", TENS), "steps", TENS),
    "nameless_and_constant": Example(lines("[4242] loss {loss}", 3), "steps", IN_ORDER),
    "nameless_after_the_measures": Example(lines("loss {loss} [{n}]", TENS), "steps", IN_ORDER),
    "nameless_without_measures": Example(
        lines("Read {n}/80 batch files", TENS) + "Test accuracy: 0.91\n",
        "outcome.status",
        "completed",
    ),
    "is_not_whole": Example(
        lines("step {acc} loss {loss}", 3), "steps", IN_ORDER, ("step", "-12  is not whole")
    ),
    "has_a_unit": Example(lines("total_step {n}ms loss {loss}", TENS), "steps", IN_ORDER),
    "named_as_something_else": Example(
        lines("client {n} loss {loss}", TENS),
        "outcome.last_step",
        None,
        ("client", "-12  named as something else"),
    ),
    "named_as_a_limit": Example(lines("loss {loss}, max steps 50/50", 3), "steps", IN_ORDER),
    "tells_of_another_moment": Example(
        "Loading epoch 90/90\n" + lines("epoch {n} loss {loss}"), "train.epochs", None
    ),
    "is_source_code": Example(
        "+ echo epoch 1/90\n" + lines("epoch {n} loss {loss}"), "train.epochs", None
    ),
}

MEASURE = {
    "needed": Example(lines("step {n} loss {loss}\noffset {acc}"), "series", ONLY_THE_LOSS),
    "named_as_a_metric": Example("accuracy 0.91\n", "series", {"eval/accuracy"}),
    "named_as_the_machines": Example(lines("step {n} mem 1024"), "system/mem", 6),
    "has_decimals": _UNKNOWN_BUT_REGULAR,
    "has_a_sign": _UNKNOWN_BUT_REGULAR,
    "recurs": _UNKNOWN_BUT_REGULAR,
    "varies": _UNKNOWN_BUT_REGULAR,
    "beside_a_result": Example("accuracy: 0.91, overlap: 0.52\n", "eval/overlap", 1),
    "beside_a_counter": Example(lines("step {n} overlap {acc}"), "train/overlap", 6),
    "of_an_evaluation": Example("Test cwr: 0.81\n", "test/cwr", 1),
    "unknown_and_whole": Example(
        lines("Test epoch {n}: acc: {acc}, files: 1{n}"), "series", {"test/acc"}
    ),
    "unknown_and_constant": Example(
        lines("step {n} loss: {loss}, alpha: 0.5"), "series", ONLY_THE_LOSS
    ),
    "whole_and_constant": Example(
        lines("step {n} loss {loss}\nErrors: 0"), "series", ONLY_THE_LOSS
    ),
    "is_a_lone_letter": Example("Test R = 0.52\n", "series", set()),
    "unknown_in_a_sentence": Example(
        lines("step {n}: shard opened, tape rewound, offset {acc}, loss {loss}"),
        "series",
        ONLY_THE_LOSS,
    ),
    "alone_and_no_result": Example("lr: 0.1\n", "series", set()),
    "once_before_the_training": Example("label_loss: 0.1\n" + TRAINING, "series", ONLY_THE_LOSS),
    "named_as_a_parameter": Example(
        lines("step {n} loss: {loss}, loss_scale: {n}.0"),
        "series",
        ONLY_THE_LOSS,
        ("loss_scale", "-12  named as a parameter"),
    ),
    "among_settings": Example(
        "seed: 1, batch size: 8, dropout: 0.1, val_acc: 0.9, val_loss: 0.1\n" + TRAINING,
        "series",
        ONLY_THE_LOSS,
    ),
    "tells_of_another_moment": Example(
        "Loaded a model with val_loss: 0.4, val_acc: 0.8\n" + TRAINING, "series", ONLY_THE_LOSS
    ),
    "tells_of_an_action": Example(
        lines("step {n} loss {loss}\nReduce learning rate on plateau: 0.0{n}\nWatch STOP: {acc}"),
        "series",
        ONLY_THE_LOSS,
    ),
    "a_whole_history": Example(
        TRAINING + "val_loss: [0.9, 0.6, 0.4], val_acc: 0.8\n",
        "series",
        {"train/loss", "eval/acc"},
    ),
    "is_source_code": Example(
        TRAINING + "+ echo val_loss: 0.4 val_acc: 0.8\n", "series", ONLY_THE_LOSS
    ),
}

_EPOCH = "step {n}1 loss {loss}\nstep {n}2 loss {loss}\n"
_STARRED_REWARD = Example(lines("* step {n} reward {acc}"), "train/reward", 6)

PHASE = {
    "its_name_says_so": Example(
        lines("Train: step {n} loss {loss} val_loss {acc}"), "eval/loss", 6
    ),
    "is_the_optimizers": Example(
        lines("Validation: epoch {n} val_loss {loss} lr 0.1"), "train/learning_rate", 6
    ),
    "the_name_before_says_so": Example(
        lines("Train: epoch {n} val_loss {loss} acc {acc}"), "eval/acc", 6
    ),
    "its_line_says_so": Example(TRAINING + "On the training set: mAP 0.81\n", "train/map", 1),
    "every_heading_says_so": Example(
        lines(_EPOCH + "Validating\nloss {acc}"),
        "eval/loss",
        6,
        ("eval/loss", "+6  every heading says so"),
    ),
    "is_a_shorter_pass": Example(
        lines("Epoch {n}\n80/80 loss {loss}\n20/20 loss {acc}"), "eval/loss", 6
    ),
    "has_an_evaluated_twin": Example(
        lines("epoch {n} val_loss {loss} acc {acc} val_acc 0.{n}"), "train/acc", 6
    ),
    "a_heading_says_so": Example(
        lines(_EPOCH + "loss {loss}\nValidating\nloss {acc}"), "eval/loss", 6
    ),
    "only_after_the_training": Example(TRAINING + "loss 0.31\n", "eval/loss", 1),
    "is_starred": Example(lines(_EPOCH + " * loss {acc}"), "eval/loss", 6),
    "has_a_training_twin": Example(
        lines("step {n} train_acc {acc}\nstep {n} acc 0.{n}"), "eval/acc", 6
    ),
    "needs_a_whole_set": Example(lines("step {n} mAP {acc}"), "eval/map", 6),
    "beside_a_training_loss": Example(lines("* step {n} loss {loss} acc {acc}"), "train/acc", 6),
    "the_result_above_says_so": Example(
        "Test loss: 0.31\naccuracy: 0.91\n",
        "test/accuracy",
        1,
        ("accuracy", "+2  the result above says so"),
    ),
    "is_a_reward": _STARRED_REWARD,
    "is_unknown": Example(lines("* step {n} overlap: {acc}"), "train/overlap", 6),
    "counts_steps": _STARRED_REWARD,
    "nothing_says_training": Example(
        lines("epoch {n} acc {acc}"), "eval/acc", 6, ("acc", "+0.5  nothing says training")
    ),
}
