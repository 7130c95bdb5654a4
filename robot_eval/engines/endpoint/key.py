"""An endpoint's key, which comes from the environment and goes to that endpoint alone."""

import ipaddress
import os
import re
from collections import defaultdict
from contextlib import suppress
from urllib.parse import urlsplit

from robot_eval.core.arm_settings import JUDGE_KEY_VARIABLE, KEY_VARIABLE, EndpointSettings
from robot_eval.core.errors import InputError
from robot_eval.core.redaction import kept_secret
from robot_eval.core.request_body import variables_in
from robot_eval.core.settings import Settings

_DEFAULTS = (KEY_VARIABLE, JUDGE_KEY_VARIABLE)


class Key:
    def __init__(self, url: str, variable: str | None) -> None:
        value = os.environ.get(variable, "").strip() if variable else ""
        if variable and not value and variable not in _DEFAULTS:
            raise InputError(f"${variable} is not set. Export the endpoint's key under that name.")
        if not re.fullmatch(r"[!-~]*", value):
            raise InputError(f"${variable} holds a space or a sign that no key has. Set it again.")
        if value and variable not in _DEFAULTS:
            kept_secret(value, is_key=True)
        # What to do where the server answers 401.
        self.advice = (
            f"Put a valid one in ${variable}." if variable else "Set endpoint.key_variable."
        )
        if value and variable in _DEFAULTS and not _is_private(url):
            value = ""
            self.advice = (
                f"${variable} never goes to another host over plain http. "
                "Use https, or give an arm a variable of its own in endpoint.key_variable."
            )
        self.headers = {"Authorization": f"Bearer {value}"} if value else {}


def check_one_server(settings: Settings) -> None:
    """Refuses a secret that would go to a second server, though no arm named it for that one.

    The whole config counts, or `--arms` would send the key to each server in turn.
    """
    shared = settings.endpoint
    inherited = {KEY_VARIABLE, shared.key_variable, *variables_in(shared.body)}
    endpoints = [(shared, inherited)]
    for name, own in settings.own_arms.items():
        named = variables_in(own.endpoint.body) | ({own.endpoint.key_variable} - {KEY_VARIABLE})
        if (arm := settings.for_arm(name)).has_known_model:
            endpoints.append((arm.endpoint, inherited - named))
    swept = [*map(str, settings.ablate.factors.get("endpoint.url", ()))]
    servers: dict[str, dict[str, str]] = defaultdict(dict)
    for endpoint, unnamed in endpoints:
        for url in filter(None, [endpoint.url, *swept]):
            for variable in _sent(url, endpoint) & unnamed:
                servers[variable][_server(url)] = url
    for arm in settings.arms_of("endpoint").values():
        for variable in sorted(_sent(str(arm.endpoint.url), arm.endpoint)):
            if len(urls := servers[variable].values()) > 1:
                raise InputError(_shared(variable, " and ".join(urls), shared))


def is_this_host(url: str) -> bool:
    with suppress(ValueError):
        host = urlsplit(url).hostname or ""
        if host == "localhost":
            return True
        address = ipaddress.ip_address(host)
        return address.is_loopback or address.is_unspecified
    return False


def _is_private(url: str) -> bool:
    return url.startswith("https://") or is_this_host(url)


def _sent(url: str, endpoint: EndpointSettings) -> set[str]:
    variables, key = variables_in(endpoint.body), endpoint.key_variable
    if key and os.environ.get(key, "").strip() and (key not in _DEFAULTS or _is_private(url)):
        variables.add(key)
    return variables


def _server(url: str) -> str:
    """The scheme, the host and the port."""
    return "/".join(url.lower().split("/")[:3]).replace("//localhost:", "//127.0.0.1:")


def _shared(variable: str, urls: str, shared: EndpointSettings) -> str:
    if variable in variables_in(shared.body):
        return f"A secret in endpoint.body would go to {urls}. Give it under its own arm."
    return (
        f"${variable} would go to {urls}. Give each arm its own endpoint.key_variable, "
        "or null where its server takes no key."
    )
