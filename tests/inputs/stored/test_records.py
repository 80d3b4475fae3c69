import json
import random

import pytest

from auditor import api
from auditor.errors import AuditorError
from auditor.inputs.stored.records import is_record
from tests.support import run_of

LOG = "Namespace(seed=3, lr=0.1)\n" + "".join(f"step {n} loss 0.{n:04}\n" for n in range(1, 9000))


def shuffled(content, seed):
    generator = random.Random(seed)
    return json.loads(content, object_pairs_hook=lambda p: dict(generator.sample(p, len(p))))


@pytest.mark.parametrize("seed", range(12))
def test_a_record_is_the_same_in_any_key_order(tmp_path, seed):
    content, path = api.encode(run_of(LOG)), tmp_path / "baseline.json"
    text = json.dumps(shuffled(content, seed), indent=[None, 2][seed % 2])
    path.write_text(text, ["utf-8", "utf-8-sig", "utf-16"][seed % 3])
    assert api.encode(api.read_run(path.as_uri() if seed > 5 else path)) == content


def test_a_sorted_audit_and_a_cut_record_are_not_read_as_logs(tmp_path):
    run, path = run_of(LOG), tmp_path / "stored.json"
    audit = api.Report(api.audit([run])).render("json").content
    path.write_text(json.dumps(json.loads(audit), sort_keys=True))
    with pytest.raises(AuditorError, match="is an audit"):
        api.read_run(path)
    path.write_text(json.dumps(json.loads(api.encode(run)), sort_keys=True)[:-99])
    with pytest.raises(AuditorError, match="damaged run record"):
        api.read_run(path)


@pytest.mark.parametrize(
    "text",
    [
        '{"name": "root", "format": 2, "loss": 0.5}\n{"name": "root", "loss": 0.4}\n',
        '{"name": "trial", "format": "png", "sources": ["a"]}',
        '{\n  "name": "trial",\n  "sha256": "0a"\n}\nstep 1 loss 0.5\n',
    ],
)
def test_other_json_is_no_record(tmp_path, text):
    (tmp_path / "log.json").write_text(text)
    assert not is_record(tmp_path / "log.json")


def test_a_precision_that_no_line_could_have_is_damage(tmp_path):
    record = json.loads(api.encode(run_of("step 1 loss 0.5\nstep 2 loss 0.4\n")))
    record["series"]["train/loss"]["precision"] = {"decimals": 10**400}
    (path := tmp_path / "stored.json").write_text(json.dumps(record))
    with pytest.raises(AuditorError, match="damaged run record: bad precision"):
        api.read_run(path)
