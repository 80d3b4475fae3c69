"""For each sign of a setting, in a pair, a sentence or a dump, a log that shows it."""

from tests.interpret.examples.example import Example
from tests.interpret.support import DUMP, lines

RATE, BATCH, EPOCHS, STEPS = (
    f"train.{name}" for name in ("learning_rate", "batch_size", "epochs", "max_steps")
)
TRAINING = lines("step {n} loss {loss}")
DECAY = "config.weight_decay"


def config(**settings):
    """A dump, in which `a__b` is the setting `b` of the section `a`."""
    tree = {"depth": 3, "name": "a", "dropout": 0.1, "workers": 2}
    for path, value in settings.items():
        *sections, name = path.split("__")
        section = tree
        for each in sections:
            section = section.setdefault(each, {})
        section[name] = value
    return f"config: {tree}\n"


SETTING = {
    "needed": Example("weight_decay: 0.05\n", DECAY, 0.05),
    "stands_in_a_dump": Example(
        "+ python train.py --weight_decay 0.05\n", DECAY, 0.05, (DECAY, "+4  stands in a dump")
    ),
    "stands_alone": Example("weight_decay: 0.05\n", DECAY, 0.05, (DECAY, "+1  stands alone")),
    "a_dump_says_otherwise": Example(
        config(weight_decay=0.05) + "weight_decay: 0.07\n",
        DECAY,
        0.05,
        (DECAY, "-2  a dump says otherwise"),
    ),
    "changes": Example(
        "weight_decay: 0.05\nthe queue is quiet\nweight_decay: 0.07\n",
        DECAY,
        None,
        (DECAY, "-2  changes"),
    ),
    "keeps_changing": Example(
        "".join(config(queue_wait=n / 7) + "the queue is quiet\n" for n in range(9)),
        "config.queue_wait",
        None,
        ("config.queue_wait", "-5  keeps changing"),
    ),
    "comes_after_the_set_up": Example(
        TRAINING + "weight_decay: 0.05\n", DECAY, None, (DECAY, "-2  comes after the set up")
    ),
    "is_of_another_command": Example(
        "+ python prepare.py --seed 7\n+ python train.py --lr 0.1\n" + TRAINING, "train.seed", None
    ),
}

SENTENCE = {
    "needed": Example(
        "Slots for 30 epochs\n", EPOCHS, None, (EPOCHS, "(a score above 1 is needed)")
    ),
    "names_the_key": Example("We go with a batch size of 8\n", BATCH, 8),
    "is_vague": Example("Slots for 30 epochs\n", EPOCHS, None, (EPOCHS, "-2  is vague")),
    "tells_of_training": Example("The training lasts 30 epochs\n", EPOCHS, 30),
    "beside_a_setting": Example("Going with batch 4 and warmup 3\n", BATCH, 4),
    "has_a_total_or_unit": Example("Training for 12K total steps\n", STEPS, None),
    "is_of_other_work": Example("Training the critic for 30 total epochs\n", EPOCHS, None),
    "tells_of_a_change": Example("Training is frozen for 30 total epochs\n", EPOCHS, None),
    "tells_of_the_past": Example("Training already ran 30 total epochs\n", EPOCHS, None),
    "is_advice": Example("Consider training for 30 total epochs\n", EPOCHS, None),
    "is_a_length": Example("Training takes 391 total steps, then a test\n", STEPS, None),
    "is_listed_or_code": Example("Training for 30 total epochs needs --long\n", EPOCHS, None),
    "is_a_rate": Example("Training takes 391 total steps per epoch\n", STEPS, None),
}

CORE_SETTING = {
    "needed": Example(DUMP, RATE, 0.1, (RATE, "(a score above 0 is needed)")),
    "spells_the_key": Example(config(job__spec__task__fit__args__lr=0.1), RATE, 0.1),
    "place_in_the_list": Example(config(learning_rate=0.1, lr=0.2), RATE, 0.1),
    "is_not_listed": Example(config(train_bsz=4, bs=8), BATCH, 8),
    "is_a_bare_count": Example(
        config(steps=50, planned_steps=900), STEPS, 900, (STEPS, "-0.1  is a bare count")
    ),
    "is_of_a_part": Example(
        config(bert_lr=0.1, head_lr=0.1), RATE, 0.1, (RATE, "-0.2  is of a part")
    ),
    "is_in_words": Example(config(base_lr=0.1, **{"base lr": 0.2}), RATE, 0.1),
    "is_of_the_optim_wrapper": Example(
        config(optim_wrapper__optimizer__lr=0.1, optimizer__lr=0.2),
        RATE,
        0.1,
        (RATE, "+0.01  is of the optim wrapper"),
    ),
    "sections_deep": Example(config(loader__max_steps=50, steps=900), STEPS, 900),
    "is_of_other_work": Example(config(val_dataloader__batch_size=1), BATCH, None),
    "is_vague_and_deep": Example(config(model__head__dtype="float16"), "train.precision", None),
    "the_parts_are_not_the_whole": Example(config(bert_lr=0.1), RATE, None),
    "counts_within_an_epoch": Example(config(epochs=9, steps=500), STEPS, None),
    "is_the_first_count": Example(config(Epoch=1), "train.epochs", None),
    "counts_an_inner_loop": Example(config(steps=4), STEPS, None),
}
