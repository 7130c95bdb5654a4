"""A scorer and an arm of your own, named in config.yaml. docs/your-assistant.md has the rest."""

MOST_WORDS = 40


def brief(response: str) -> tuple[bool, str] | None:
    """A score from 0 to 1 with its reason, or None where it does not apply."""
    words = len(response.split())
    return (words <= MOST_WORDS, f"{words} words.") if words else None


def first_passage(question: str, passages: list[str]) -> str:
    """Stands in for a model. Call your own assistant here."""
    return passages[0] if passages else "NOT_IN_DOCUMENT"
