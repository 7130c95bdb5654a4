"""What a server says of itself, before any reply is asked of it."""

from contextlib import closing, suppress
from pathlib import Path, PurePath
from typing import Any, TypeVar
from urllib.parse import urlencode

import httpx
from pydantic import BaseModel, RootModel

from robot_eval.core.arm_settings import EndpointSettings, SharedSettings
from robot_eval.core.errors import InputError, first_line
from robot_eval.core.files import write_atomically
from robot_eval.core.hashes import hash_of
from robot_eval.core.plans import EndpointPlan
from robot_eval.core.reasoning import ends_in_reasoning
from robot_eval.core.redaction import hidden
from robot_eval.core.request_body import with_secrets
from robot_eval.core.validation import suggest
from robot_eval.engines.endpoint.client import Endpoint
from robot_eval.engines.endpoint.key import Key, is_this_host
from robot_eval.engines.endpoint.wire import tls
from robot_eval.engines.store import Store

ReplyT = TypeVar("ReplyT", bound=BaseModel)

ASSUMED_CONTEXT_TOKENS = 32_768
_TIMEOUT_S = 15
# llama-server's prompt cache does not know which adapter filled it.
_NO_PROMPT_CACHE = {"cache_prompt": False}
# In `endpoint.body`, each would change a request behind the back of the setting that it names.
_SETTINGS_OF = {
    "model": "model",
    **dict.fromkeys(("max_tokens", "max_completion_tokens", "n_predict"), "max_tokens"),
}


class _Listed(BaseModel):
    id: str
    owned_by: str | None = None
    max_model_len: int | None = None
    # vLLM's: the path of the weights, and an adapter's base.
    root: str | None = None
    parent: str | None = None
    # Those of llama-server and Mistral, and OpenRouter's.
    aliases: list[str] | None = None
    canonical_slug: str | None = None


class _Listing(BaseModel):
    data: list[_Listed]


class _Tokens(BaseModel):
    tokens: list[int]


class _Text(BaseModel):
    prompt: str


class _Slot(BaseModel):
    n_ctx: int


class _LlamaProperties(BaseModel):
    default_generation_settings: _Slot


class _LlamaAdapter(BaseModel):
    id: int
    path: str


def plan_endpoint(url: str, settings: SharedSettings, store: Store) -> EndpointPlan:
    """Refuses a server that is absent, refuses the key, or answers with another model."""
    endpoint = settings.endpoint
    _check_body(endpoint)
    server = _Server(url, endpoint.key_variable)
    listing = server.get(f"{url}/models", _Listing)
    listed = {model.id: model for model in listing.data} if listing else {}
    name = settings.model
    body: dict[str, Any] = {}
    is_llama = any(model.owned_by == "llamacpp" for model in listed.values())
    if is_llama:
        # With one model, it answers to any name. The report must give the one that ran.
        name = next(iter(listed)) if len(listed) == 1 else name
        # One that routes between several models must be told which is meant.
        root, which = url.removesuffix("/v1"), urlencode({"model": name})
        properties = server.get(f"{root}/props?{which}", _LlamaProperties)
        stated = properties.default_generation_settings.n_ctx if properties else None
        adapters = server.get(f"{root}/lora-adapters?{which}", RootModel[list[_LlamaAdapter]])
        if adapters is not None:
            body = _llama_adapters(url, adapters.root, endpoint.adapter)
        elif "lora" in endpoint.body:
            body = dict(_NO_PROMPT_CACHE)
        else:
            raise InputError(
                f"{root}/lora-adapters lists nothing for '{name}', so an adapter may be on "
                "unseen. Check the model's name, or give the scales in endpoint.body.lora."
            )
    else:
        name = endpoint.adapter or name
        # TGI's docs give this name for whichever model it serves.
        name = next(iter(listed)) if name == "tgi" and len(listed) == 1 else name
        # Ollama lists a name with its tag.
        if endpoint.adapter and listed and not listed.keys() & {name, f"{name}:latest"}:
            raise InputError(f"{url} serves no adapter '{name}'. {suggest(name, listed)}")
        stated = listed[name].max_model_len if name in listed else None
    is_vllm = name in listed and listed[name].owned_by == "vllm"
    plan = EndpointPlan(
        url=url,
        model=name,
        timed_body=_NO_PROMPT_CACHE if is_llama else {},
        context_tokens=endpoint.context_tokens or stated or ASSUMED_CONTEXT_TOKENS,
        concurrency=min(endpoint.concurrency, known_ceiling(url, store) or endpoint.concurrency),
        body=body | endpoint.body,
        aliases=_aliases(name, listed, endpoint),
        knows_context=bool(endpoint.context_tokens or stated),
        opens_reasoning=is_vllm and _vllm_opens_reasoning(server, url, name, endpoint),
    )
    # A list need not be whole, so only a reply can tell.
    if listed and not listed.keys() & {name, f"{name}:latest"}:
        with closing(Endpoint(plan, endpoint)) as asked:
            if fault := asked.wrong_model(_TIMEOUT_S):
                raise InputError(fault)
    return plan


def _check_body(endpoint: EndpointSettings) -> None:
    body = with_secrets(endpoint.body)
    for field, setting in _SETTINGS_OF.items():
        if body.get(field) is not None:
            raise InputError(
                f"The report and the limits would not see endpoint.body.{field}. "
                f"Set {setting} in its place."
            )


def _aliases(name: str, listed: dict[str, _Listed], endpoint: EndpointSettings) -> tuple[str, ...]:
    """vLLM replies under the first of a model's names, and old builds under an adapter's base."""
    ours = listed.get(name) or _Listed(id=name)
    names = [
        endpoint.answers_as,
        ours.root,
        ours.parent,
        ours.canonical_slug,
        *(ours.aliases or ()),
    ]
    for other in listed.values():
        if (ours.root and other.root == ours.root) or name in (other.aliases or ()):
            names.append(other.id)
    return tuple(dict.fromkeys(filter(None, names)))


def _vllm_opens_reasoning(
    server: "_Server", url: str, name: str, endpoint: EndpointSettings
) -> bool:
    """Unless it is started with a parser, vLLM sends reasoning as if it were the answer."""
    root, options = url.removesuffix("/v1"), endpoint.body.get("chat_template_kwargs")
    chat = {"messages": [{"role": "user", "content": "Hello"}], "chat_template_kwargs": options}
    found = server.get(f"{root}/tokenize", _Tokens, {"model": name, **chat})
    if found is None:
        return False
    text = server.get(f"{root}/detokenize", _Text, {"model": name, **dict(found)})
    return text is not None and ends_in_reasoning(text.prompt)


def known_ceiling(url: str, store: Store) -> int | None:
    """The most requests at once that `doctor` has found the server to take."""
    with suppress(OSError, ValueError):
        return max(1, int(_ceiling_file(url, store).read_text()))
    return None


def keep_ceiling(url: str, store: Store, ceiling: int | None) -> None:
    file = _ceiling_file(url, store)
    if ceiling is None:
        file.unlink(missing_ok=True)
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(file, [str(ceiling)])


def _ceiling_file(url: str, store: Store) -> Path:
    return store.root / "ceilings" / hash_of(url)


def _llama_adapters(url: str, loaded: list[_LlamaAdapter], wanted: str | None) -> dict[str, Any]:
    """An adapter that a request leaves out may stay on, so every one gets a scale."""
    chosen = _llama_adapter_named(url, loaded, wanted) if wanted else None
    scales = [{"id": adapter.id, "scale": float(adapter is chosen)} for adapter in loaded]
    return {"lora": scales, **_NO_PROMPT_CACHE} if loaded else {}


def _llama_adapter_named(url: str, loaded: list[_LlamaAdapter], wanted: str) -> _LlamaAdapter:
    """By its file's name, with as many of its folders as tell it from the others."""
    ending = PurePath(wanted.removesuffix(".gguf")).parts
    paths = [PurePath(adapter.path.removesuffix(".gguf")) for adapter in loaded]
    found = [
        adapter
        for adapter, path in zip(loaded, paths, strict=True)
        if path.parts[-len(ending) :] == ending
    ]
    if len(found) > 1:
        files = ", ".join(adapter.path for adapter in found)
        raise InputError(f"{url} has several adapters '{wanted}' ({files}). Add the folder.")
    if not found:
        names = [path.name for path in paths]
        fix = suggest(PurePath(wanted).stem, names) if names else "Start it with --lora FILE."
        raise InputError(f"{url} has no adapter '{wanted}'. {fix}")
    return found[0]


class _Server:
    def __init__(self, url: str, key_variable: str | None) -> None:
        self._url = url
        self._key = Key(url, key_variable)

    def get(self, url: str, kind: type[ReplyT], posted: object = None) -> ReplyT | None:
        try:
            reply = httpx.request(
                "GET" if posted is None else "POST",
                url,
                json=posted,
                headers=self._key.headers,
                verify=tls(),
                timeout=_TIMEOUT_S,
                trust_env=not is_this_host(url),
            )
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.InvalidURL) as error:
            raise InputError(
                f"Cannot reach {self._url} ({first_line(error)}). "
                "Start the server, or correct the URL, which usually ends in /v1."
            ) from error
        except httpx.HTTPError:
            return None
        if reply.status_code == httpx.codes.UNAUTHORIZED:
            raise InputError(f"{self._url} refuses the key (401). {self._key.advice}")
        if reply.status_code == httpx.codes.SERVICE_UNAVAILABLE and "Loading model" in reply.text:
            raise InputError(f"{self._url} is still loading its model. Try again in a moment.")
        with suppress(ValueError):
            return kind.model_validate_json(hidden(reply.text))
        return None
