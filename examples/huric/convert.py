"""Turns HuRIC's spoken commands into a site, training data, a phrasebook and two suites.

    python examples/huric/convert.py commands.jsonl FOLDER

Each input line has an `id`, a `sentence`, and `frames` with a `name` and `roles` (`role`, `text`).
"""

import json
import random
import sys
from collections import defaultdict
from pathlib import Path

from robot_eval.commands.notation.calls import WrittenCall, write_calls
from robot_eval.core.config import load_settings
from robot_eval.engines.embedder import Embedder
from robot_eval.engines.store import Store
from robot_eval.knowledge.phrasebook import load_phrasebook, phrasebook_retriever

TEST_SHARE = 0.2
CALIBRATION_SHARE = 0.12
WITH_EXAMPLES = 0.3


def commands_of(entry, roles):
    """One command per frame, with its roles in the declared order."""
    commands = []
    for frame in entry["frames"]:
        texts = defaultdict(list)
        for role in frame["roles"]:
            texts[role["role"].lower()].append(role["text"])
        name = frame["name"].lower()
        commands.append((name, {r: " ".join(texts[r]) for r in roles[name] if r in texts}))
    return commands


def notation(entry, roles):
    return write_calls([WrittenCall(*command) for command in commands_of(entry, roles)])


def site(roles):
    actions = [
        {
            "name": name,
            "fields": {role: {"type": "text", "optional": True} for role in fields},
            "statement": name.startswith("being_"),
            "enquiry": name == "inspecting",
        }
        for name, fields in roles.items()
    ]
    return {"name": "HuRIC", "actions": actions}


def chats(training, roles, phrasebook, rng):
    embedder = Embedder(load_settings().embedder, Store())
    retriever = phrasebook_retriever(load_phrasebook(phrasebook), embedder)
    for entry in training:
        text = entry["sentence"]
        # A sentence's own entry would only teach the model to copy.
        near = [example for example in retriever.search(text, 6) if example.title != text][:3]
        yield {
            "task": "order",
            "messages": [
                {"role": "user", "content": text},
                {"role": "assistant", "content": notation(entry, roles)},
            ],
            "passages": [e.model_dump() for e in near] if rng.random() < WITH_EXAMPLES else [],
        }


def item(entry, roles):
    commands = [{"action": name, **fields} for name, fields in commands_of(entry, roles)]
    labels = {"category": "command", "split": "test", "parse": {"commands": commands}}
    return {"id": entry["id"], "question": entry["sentence"], **labels}


def main(source, folder):
    entries = [json.loads(line) for line in source.read_text().splitlines()]
    roles = defaultdict(dict)
    for frame in (frame for entry in entries for frame in entry["frames"]):
        roles[frame["name"].lower()] |= dict.fromkeys(r["role"].lower() for r in frame["roles"])
    # Some sentences were spoken twice, and must not land on both sides.
    rng = random.Random(0)
    sentences = sorted({entry["sentence"] for entry in entries})
    held_out = set(rng.sample(sentences, round(TEST_SHARE * len(sentences))))
    rest = [sentence for sentence in sentences if sentence not in held_out]
    for_calibration = set(rng.sample(rest, round(CALIBRATION_SHARE * len(sentences))))
    training = [entry for entry in entries if entry["sentence"] not in held_out | for_calibration]

    def write(name, *values):
        (folder / name).write_text("".join(json.dumps(value) + "\n" for value in values))

    folder.mkdir(parents=True, exist_ok=True)
    write("site.yaml", site(roles))
    write(
        "phrasebook.yaml", [{"say": e["sentence"], "means": notation(e, roles)} for e in training]
    )
    write("training.jsonl", *chats(training, roles, folder / "phrasebook.yaml", rng))
    write("suite.jsonl", *(item(e, roles) for e in entries if e["sentence"] in held_out))
    write(
        "calibration.jsonl", *(item(e, roles) for e in entries if e["sentence"] in for_calibration)
    )
    files = {"site": "site.yaml", "phrasebook": "phrasebook.yaml", "suite": "suite.jsonl"}
    write("config.yaml", files | {"training_data": "training.jsonl", "adapter": "adapter"})


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
