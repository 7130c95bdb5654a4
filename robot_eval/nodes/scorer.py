"""Judges each response, and publishes the rows, the running means and the summary."""

import os
from functools import partial

from rclpy.node import Node
from std_msgs.msg import Float64
from std_srvs.srv import Trigger

from robot_eval.analysis.means import ArmMeans
from robot_eval.analysis.summarising import summarise
from robot_eval.assistant.judge import open_judge
from robot_eval.core import topics
from robot_eval.core.records import Response, Row
from robot_eval.engines.store import Store
from robot_eval.knowledge.library import Library
from robot_eval.nodes import wire
from robot_eval.nodes.process import Process
from robot_eval.scoring.scorer import Scorer
from robot_eval.storage.recovery import RunState


class ScorerNode(Node):
    def __init__(self, process: Process, *, scorer: Scorer, library: Library) -> None:
        super().__init__("scorer")
        self._process = process
        self._scorer = scorer
        self._items = process.folder.items()
        self._documents = library.by_item
        arms, measures = process.settings.placements, process.manifest.scored
        self._means = {arm: ArmMeans(measures) for arm in arms}
        self._state = RunState(
            process.folder, on_row=lambda row: self._means[row.arm].add(row.item, row.scores)
        )
        self._mean_publishers = {
            (arm, name): self.create_publisher(Float64, topics.running_mean(arm, name), wire.QOS)
            for arm in arms
            for name in measures
        }
        self._publish_row = wire.publisher(self, topics.RESULTS)
        self._publish_summary = wire.publisher(self, topics.SUMMARY)
        wire.subscribe(self, topics.RESPONSES, Response, process.manifest.run, self._on_response)
        self.create_service(Trigger, topics.SUMMARISE, self._on_summarise)
        for response in self._state.unscored.values():
            process.in_background(partial(self._score, response))

    def _on_response(self, response: Response) -> None:
        if response.purpose == "quality" and not self._state.take(response):
            self._process.in_background(partial(self._score, response))

    def _score(self, response: Response) -> None:
        item = self._items[response.item]
        card = self._scorer.score(item, response.answer, documents=self._documents.get(item.id, ()))
        for name, mean in self._means[response.arm].add(item.id, card.scores).items():
            self._mean_publishers[response.arm, name].publish(Float64(data=mean))
        self._publish_row(
            Row(
                **response.identity(),
                **dict(response.answer),
                cluster=item.cluster,
                category=item.category,
                scores=card.scores,
                explanations=card.explanations,
                unsupported_claims=card.unsupported_claims,
                failure=card.failure,
                retrieval_fault=card.retrieval_fault,
            )
        )

    def _on_summarise(self, _: Trigger.Request, reply: Trigger.Response) -> Trigger.Response:
        folder = self._process.folder
        self._process.in_background(
            lambda: self._publish_summary(summarise(folder, finishing=True))
        )
        reply.success = True
        return reply


def run(process: Process) -> None:
    # Generation's threads wait for each other, so it loses more from a shared core than this gains.
    os.nice(10)
    settings, store = process.settings, Store(process.settings.cache)
    # At this priority, a second thread would mostly spin while it waits for the first.
    one_thread = {"engine": settings.engine.model_copy(update={"threads": 1})}
    library = process.folder.library()
    scorer = Scorer(
        settings.model_copy(update=one_thread),
        store,
        library=library,
        measures=settings.metrics,
        judge=open_judge(settings),
    )
    process.add(ScorerNode(process, scorer=scorer, library=library))
    process.spin()
