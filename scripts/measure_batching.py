"""Prints, for each arm, how many replies made alone equal their twins from one batch."""

import argparse
from threading import Event

from robot_eval.assistant.arm import Query
from robot_eval.assistant.host import open_alone
from robot_eval.core.config import load_settings
from robot_eval.fleet.schedule import shuffled
from robot_eval.suite.loading import load_suite


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=24)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    args = parser.parse_args()
    settings = load_settings(None, args.set)
    texts = [item.question for item in shuffled(load_suite(settings.suite), 0)[: args.items]]
    for name in settings.arms:
        arm = open_alone(settings, name)
        model = arm.prompter.model
        prompts = [prompt for text in texts for prompt in arm.first_prompts(Query(text))]
        jobs = [model.job(prompt) for prompt in prompts]
        batched = dict(model.engine.generate(model.adapter, jobs, Event()))
        alone = [next(model.engine.generate(model.adapter, [job], Event()))[1] for job in jobs]
        same = sum(reply.tokens == batched[index].tokens for index, reply in enumerate(alone))
        tokens = sum(len(reply.tokens) for reply in alone)
        print(f"{name}: {same} of {len(jobs)} equal ({tokens} tokens)", flush=True)


if __name__ == "__main__":
    main()
