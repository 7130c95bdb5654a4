"""Whether the model that a reply names is the one that was asked for."""

import re

# 2024-08-06, 08-2024, 20250219, 2407, 0613, 001 or latest.
_RELEASE = re.compile(r"[-@](\d{4}-\d\d-\d\d|\d\d-\d{4}|\d{8}|\d{4}|0\d\d|latest)(?=$|-)")
_FILE_ENDING = re.compile(r"(-\d{5}-of-\d{5})?\.gguf$")


def is_same_model(asked: str, named: str) -> bool:
    """A folder, a release or a tag may be left out of either name, but may not differ."""
    (our_name, *ours), (its_name, *its) = _parts(asked), _parts(named)
    pairs = zip(ours, its, strict=True)
    return our_name == its_name and all(not a or not b or a == b for a, b in pairs)


def _parts(model: str) -> tuple[str, str, str]:
    file = re.split(r"[/\\]", model.lower().rstrip("/"))[-1]
    # A tuned model of OpenAI's has colons of its own.
    name, _, tag = (file, "", "") if file.startswith("ft:") else file.partition(":")
    name = _FILE_ENDING.sub("", name)
    release = "".join(_RELEASE.findall(name)).replace("-", "").replace("latest", "")
    return re.sub(r"[-_.]", "-", _RELEASE.sub("", name)), release, tag.removesuffix("latest")
