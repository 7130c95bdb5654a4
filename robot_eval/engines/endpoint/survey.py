"""What a server says of itself, before any reply is asked of it."""

from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any, TypeVar
from urllib.parse import urlencode

import httpx
from pydantic import BaseModel, RootModel

from robot_eval.core.arm_settings import SharedSettings
from robot_eval.core.errors import InputError, first_line
from robot_eval.core.files import write_atomically
from robot_eval.core.hashes import hash_of
from robot_eval.core.plans import EndpointPlan
from robot_eval.core.validation import suggest
from robot_eval.engines.endpoint.key import Key
from robot_eval.engines.endpoint.wire import tls
from robot_eval.engines.store import Store

ReplyT = TypeVar("ReplyT", bound=BaseModel)

ASSUMED_CONTEXT_TOKENS = 32_768
_TIMEOUT_S = 15
# llama-server's prompt cache does not know which adapter filled it.
_NO_PROMPT_CACHE = {"cache_prompt": False}


class _Listed(BaseModel):
    id: str
    owned_by: str | None = None
    max_model_len: int | None = None


class _Listing(BaseModel):
    data: list[_Listed]


class _Slot(BaseModel):
    n_ctx: int


class _LlamaProperties(BaseModel):
    default_generation_settings: _Slot


class _LlamaAdapter(BaseModel):
    id: int
    path: str


def plan_endpoint(url: str, settings: SharedSettings, store: Store) -> EndpointPlan:
    """Refuses a server that is absent, or that refuses the key. It need not list its models."""
    endpoint = settings.endpoint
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
        # Ollama lists a name with its tag.
        if endpoint.adapter and listed and not listed.keys() & {name, f"{name}:latest"}:
            raise InputError(f"{url} serves no adapter '{name}'. {suggest(name, listed)}")
        stated = listed[name].max_model_len if name in listed else None
    return EndpointPlan(
        url=url,
        model=name,
        timed_body=_NO_PROMPT_CACHE if is_llama else {},
        context_tokens=endpoint.context_tokens or stated or ASSUMED_CONTEXT_TOKENS,
        concurrency=min(endpoint.concurrency, known_ceiling(url, store) or endpoint.concurrency),
        body=body | endpoint.body,
    )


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
    def __init__(self, url: str, key_variable: str) -> None:
        self._url = url
        self._key_variable = key_variable
        self._key = Key(key_variable)

    def get(self, url: str, kind: type[ReplyT]) -> ReplyT | None:
        try:
            reply = httpx.get(url, headers=self._key.headers, verify=tls(), timeout=_TIMEOUT_S)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.InvalidURL) as error:
            raise InputError(
                f"Cannot reach {self._url} ({first_line(error)}). "
                "Start the server, or correct the URL, which usually ends in /v1."
            ) from error
        except httpx.HTTPError:
            return None
        if reply.status_code == httpx.codes.UNAUTHORIZED:
            raise InputError(
                f"{self._url} refuses the key (401). Put a valid one in ${self._key_variable}."
            )
        if reply.status_code == httpx.codes.SERVICE_UNAVAILABLE and "Loading model" in reply.text:
            raise InputError(f"{self._url} is still loading its model. Try again in a moment.")
        with suppress(ValueError):
            return kind.model_validate_json(self._key.hidden_in(reply.text))
        return None
