"""`robot-eval score`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from robot_eval.cli.options import Config, Json, Metrics, Overrides, names_in, say


def score(
    file: Annotated[Path, typer.Argument(help="A suite whose items each have a response.")],
    metrics: Metrics = None,
    as_json: Json = False,
    config: Config = None,
    overrides: Overrides = None,
) -> None:
    """Score answers made elsewhere. Columns such as human_correct add a report of agreement."""
    from robot_eval.analysis.evidence import EvidenceUsed
    from robot_eval.assistant.judge import open_judge
    from robot_eval.commands.site.site import load_site
    from robot_eval.core.config import load_settings
    from robot_eval.engines.store import Store
    from robot_eval.knowledge.library import collect
    from robot_eval.report.text import printable
    from robot_eval.scoring.scorer import Scorer, measures_of
    from robot_eval.scoring.submissions import load_submissions
    from robot_eval.scoring.tally import Tally

    # The file is the user's own material, so it never brings the example's.
    settings = load_settings(config, overrides or (), material={"suite": None})
    names = measures_of(settings, names_in(metrics) or settings.metrics)
    submissions = load_submissions(
        file, load_site(settings.site), names, lambda line: say(f"Warning: {printable(line)}")
    )
    store = Store(settings.cache)
    # Ids may repeat here, so rows go by their number.
    own = {str(n): row.item.documents for n, row in enumerate(submissions) if row.context is None}
    library = collect(settings.documents, store, own)
    judge = open_judge(settings) if set(settings.judge_measures) & set(names) else None
    scorer = Scorer(
        settings, store, library=library, measures=names, judge=judge, parsed_elsewhere=True
    )
    tally = Tally()
    for number, row in enumerate(submissions):
        documents = library.by_item.get(str(number), ())
        card = scorer.score(row.item, row.answer, context=row.context, documents=documents)
        tally.add(card, row.labels)
        if as_json:
            typer.echo(json.dumps({"id": row.item.id, **vars(card)}))
            continue
        typer.echo(row.item.id)
        for name, explanation in card.explanations.items():
            value = card.scores[name]
            typer.echo(f"  {name:15}{'   -' if value is None else f'{value:.2f}'}  {explanation}")
    if not as_json:
        typer.echo("\n".join(["", *tally.means()]))
    with_own = sum(row.context is not None or bool(row.item.documents) for row in submissions)
    evidence = EvidenceUsed.of(settings, items_with_their_own=with_own)
    for line in (printable(evidence.text), *tally.agreements()):
        typer.echo(line, err=as_json)
