from tests.support import run_of


def test_an_epoch_that_the_cited_line_does_not_show_is_inferred():
    steps = "".join(f"step {n} loss 0.{9 - n}5\n" for n in range(1, 5))
    fact = run_of(f"Epoch 1\n{steps}Epoch 2\n{steps}").facts["outcome.last_epoch"]
    assert (fact.value, fact.basis) == (2, "inferred")
