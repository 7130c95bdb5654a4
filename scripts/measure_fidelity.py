"""Prints how often the ONNX engine in fp32 writes the very tokens of transformers + peft."""

import argparse
from dataclasses import replace
from threading import Event

import peft
import torch
import transformers

from robot_eval.assistant.arm import Query
from robot_eval.assistant.host import open_alone
from robot_eval.core.config import load_settings
from robot_eval.engines.store import Store
from robot_eval.fleet.schedule import shuffled
from robot_eval.suite.loading import load_suite

EXACT = ["engine.name=onnx", "engine.precision=fp32", "constrain_orders=false", "temperature=0"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=16)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    args = parser.parse_args()
    settings = load_settings(None, [*args.set, *EXACT])
    arm = open_alone(settings, settings.arm)
    texts = [item.question for item in shuffled(load_suite(settings.suite), 0)[: args.items]]
    ours = arm.prompter.model
    jobs = [ours.job(prompt) for t in texts for prompt in arm.first_prompts(Query(t))]

    folder = Store(settings.cache).model(settings.model)
    base = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    peer = peft.PeftModel.from_pretrained(base, ours.adapter) if ours.adapter else base
    expected = []
    for job in jobs:
        prompt = torch.tensor([job.prompt])
        output = peer.generate(
            input_ids=prompt,
            attention_mask=torch.ones_like(prompt),
            max_new_tokens=job.max_tokens,
            do_sample=False,
        )
        expected.append(tuple(output[0, len(job.prompt) :].tolist()))

    for reuse, variants in {"with": jobs, "without": [replace(j, shared=0) for j in jobs]}.items():
        batched = dict(ours.engine.generate(ours.adapter, variants, Event()))
        ways = {
            "batched": [batched[index] for index in range(len(jobs))],
            "alone": [next(ours.engine.generate(ours.adapter, [j], Event()))[1] for j in variants],
        }
        for way, replies in ways.items():
            same = sum(r.tokens == tokens for r, tokens in zip(replies, expected, strict=True))
            total = sum(map(len, expected))
            print(f"{way}, {reuse} prefix reuse: {same} of {len(jobs)} equal ({total} tokens)")


if __name__ == "__main__":
    main()
