"""The keys that only `auditor run` and its probe can supply."""

from auditor.model.catalogue.key import Key, Merge

FOLDER = Key("launch.folder", str, "Folder", "The working folder of the launch.", Merge.LAST)
CPU_COUNT = Key(
    "env.cpu_count", int, "CPUs", "The logical processors that the run could use.", Merge.LAST
)
CHANGES = Key(
    "code.changes", str, "Digest of changes", "A hash of the uncommitted changes.", Merge.LAST
)
SCRIPT_DIGEST = Key(
    "code.script_digest", str, "Digest of script", "A hash of the entry script.", Merge.LAST
)
PACKAGE_CHANGES = Key(
    "code.package_changes.*",
    str,
    "Digest of package changes",
    "A hash of the uncommitted changes in an editable package.",
    Merge.LAST,
)
DATA_DIGESTS = Key(
    "data.digests.*",
    str,
    "Digest of data",
    "The SHA-256 of a file or folder given to `--data`, by its name.",
    Merge.LAST,
)
SIGNAL = Key("outcome.signal", str, "Signal", "The signal that ended the command.", Merge.LAST)
PEAK_HOST_MEMORY = Key(
    "outcome.peak_host_memory",
    float,
    "Peak host memory (GiB)",
    "The most resident memory of any one process.",
    Merge.LAST,
)

CAPTURED = Key(
    "notice.captured", bool, "Captured", "`auditor run` recorded the launch.", Merge.FIRST
)
DATA_PATHS = Key(
    "notice.data_paths", list, "Data paths", "What was given to `--data`.", Merge.UNION
)
ORIGINS = Key(
    "notice.origins.*", str, "Origin", "The repository that a package came from.", Merge.LAST
)
RANKS = Key("notice.ranks.*", dict, "Rank", "What one rank last reported, by number.", Merge.LAST)
LOST_BYTES = Key(
    "notice.lost_bytes",
    int,
    "Lost output",
    "Bytes that a full disk kept out of the log.",
    Merge.LAST,
)
RANKS_DISAGREE = Key(
    "derived.ranks_disagree",
    list,
    "Ranks disagree",
    "What differs between ranks, if several spoke.",
)
ARTIFACTS = Key(
    "artifacts.*",
    str,
    "Artifact",
    "The SHA-256 of what the run wrote to an `--artifact`, by its name. Or else `missing`, "
    "`not rewritten` or `unreadable`.",
    Merge.LAST,
)
ARTIFACT_PATHS = Key(
    "notice.artifact_paths", list, "Artifact paths", "What was given to `--artifact`.", Merge.UNION
)
PATCH = Key("notice.patch", str, "Patch", "The file of uncommitted changes.", Merge.LAST)
PATCH_DIGEST = Key("notice.patch_digest", str, "Digest of patch", "Its SHA-256.", Merge.LAST)
PATCH_GAPS = Key(
    "notice.patch_gaps",
    list,
    "Gaps in patch",
    "Changed files that the patch omits, or holds without their secrets.",
    Merge.UNION,
)
FINGERPRINTS = Key(
    "notice.fingerprints.*",
    str,
    "Fingerprint",
    "The digests of one step, by rank, process and step.",
    Merge.LAST,
)
CHANCE = Key(
    "notice.chance", list, "Sources of chance", "What no seed fixed, with its line.", Merge.UNION
)
STOPPED_AFTER = Key(
    "notice.stopped_after",
    int,
    "Stopped after",
    "The updates after which `auditor repeat --steps` ended the run.",
    Merge.LAST,
)
