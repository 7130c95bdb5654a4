"""Streamed requests, several at a time, each within a hard limit of time."""

import asyncio
import atexit
import math
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from threading import Event
from typing import Any

import httpx

from robot_eval.core.answers import Finish, Message
from robot_eval.core.arm_settings import EndpointSettings
from robot_eval.core.errors import first_line
from robot_eval.core.plans import EndpointPlan
from robot_eval.core.reasoning import MARKER, without_reasoning
from robot_eval.core.redaction import hidden, hidden_in_error
from robot_eval.core.request_body import with_secrets
from robot_eval.engines.endpoint.cut_prompts import is_cut
from robot_eval.engines.endpoint.key import Key, is_this_host
from robot_eval.engines.endpoint.names import is_same_model
from robot_eval.engines.endpoint.transcript import ServerError, Transcript
from robot_eval.engines.endpoint.wire import DONE, complaint, payloads, retry_after_s, tls
from robot_eval.engines.model import Completion, Estimating, Prompt

_POLL_S = 0.1
_FAULT_CHARACTERS = 400
_JUNK = "sent what is no chat completion"
# Ends the stream of a server that ignores the cap.
_MOST_CHARACTERS_PER_TOKEN = 64
_GREETING = Prompt("question", "Hello", (Message(role="user", content="Hello"),), max_tokens=1)


class Endpoint(Estimating):
    attempt_s = 120.0

    def __init__(self, plan: EndpointPlan, settings: EndpointSettings) -> None:
        self.context_tokens = plan.context_tokens
        self._plan = plan
        self._cap_field = settings.cap_field
        self._key = Key(plan.url, settings.key_variable)
        self._fields = with_secrets(plan.body)
        self._may_open_reasoning = settings.reasoning or plan.opens_reasoning
        # A timeout on each read would let a trickling stream run for ever. A task can be cancelled.
        self._loop = asyncio.new_event_loop()
        self._client = httpx.AsyncClient(
            headers=self._key.headers,
            verify=tls(),
            timeout=None,
            # A proxy would take a local request, and its key, to another host.
            trust_env=not is_this_host(plan.url),
            limits=httpx.Limits(max_connections=None),
        )
        # A judge lives as long as its process.
        atexit.register(self.close)

    def complete(
        self, queue: deque[Prompt], interrupt: Event
    ) -> Iterator[tuple[Prompt, Completion]]:
        running: dict[asyncio.Task[Completion], Prompt] = {}
        places = self._plan.concurrency
        try:
            while (queue or running) and not interrupt.is_set():
                while queue and len(running) < places:
                    prompt = queue.popleft()
                    running[self._loop.create_task(self._attempt(prompt))] = prompt
                waiting = asyncio.wait(running, timeout=_POLL_S, return_when="FIRST_COMPLETED")
                for task in self._loop.run_until_complete(waiting)[0]:
                    if task.result().is_overloaded:
                        places = max(1, places - 1)
                    yield running.pop(task), task.result()
        finally:
            for task in running:
                task.cancel()
            if running:
                self._loop.run_until_complete(asyncio.wait(running))

    def wrong_model(self, seconds: float) -> str | None:
        """Asks for one token. Gives the fault, where it comes from a model of another name."""
        heard = Transcript()
        request = asyncio.wait_for(self._request(_GREETING, heard), seconds)
        with suppress(asyncio.TimeoutError, httpx.HTTPError, ServerError, ValueError):
            self._loop.run_until_complete(request)
        return self._wrong_model(heard)

    def close(self) -> None:
        atexit.unregister(self.close)
        self._loop.run_until_complete(self._client.aclose())
        self._loop.run_until_complete(self._loop.shutdown_asyncgens())
        # httpx reads through nested generators, and each that is dropped leaves a task to close it.
        while closing := asyncio.all_tasks(self._loop):
            self._loop.run_until_complete(asyncio.wait(closing))
        self._loop.close()

    async def _attempt(self, prompt: Prompt) -> Completion:
        # The wait holds its place, so a server that asks for less gets less.
        await asyncio.sleep(prompt.wait_left_s)
        if (seconds := prompt.begin()) <= 0:
            return Completion("timeout")
        heard = Transcript()
        try:
            limit = None if math.isinf(seconds) else seconds
            refused = await asyncio.wait_for(self._request(prompt, heard), limit)
        except asyncio.TimeoutError:
            return self._completion(prompt, heard, "timeout", is_transient=True)
        except (httpx.ConnectError, httpx.InvalidURL) as error:
            fault = self._fault(f"cannot be reached ({first_line(error)})")
            return Completion("error", fault=fault, is_transient=True)
        except (httpx.HTTPError, ServerError) as error:
            fault = self._fault(f"failed in the middle of a reply ({first_line(error)})")
        except ValueError:
            fault = self._fault(_JUNK)
        else:
            if refused:
                return refused
            if finish := heard.finish(prompt.max_tokens):
                return self._whole(prompt, heard, finish)
            fault = self._fault("broke off with no finish reason" if heard.has_begun else _JUNK)
        return self._completion(prompt, heard, "error", fault, is_transient=True)

    def _whole(self, prompt: Prompt, heard: Transcript, finish: Finish) -> Completion:
        """A reply that ended well may still be no answer of this model to this prompt."""
        if fault := self._wrong_model(heard):
            # A gateway may have fallen back on another model for a moment.
            return self._completion(prompt, heard, "error", fault, is_transient=True)
        if is_cut(prompt, heard.usage, knows_context=self._plan.knows_context):
            fault = self._fault(
                f"cut the prompt: it counted {heard.usage.prompt_tokens:,} tokens of about "
                f"{prompt.tokens:,}. Raise the server's context, and set "
                "endpoint.context_tokens to it."
            )
        elif heard.ends_for_tools and not heard.tool_calls.size:
            fault = self._fault("ended its reply for a tool call, and sent none. Check its parser.")
        if fault:
            return self._completion(prompt, heard, "error", fault)
        return self._completion(prompt, heard, finish, hidden(heard.refusal))

    def _wrong_model(self, heard: Transcript) -> str | None:
        names = self._plan.model, *self._plan.aliases
        for model in sorted(map(hidden, heard.models)):
            if not any(is_same_model(name, model) for name in names):
                return self._fault(
                    f"answered with the model '{model}', not '{self._plan.model}'. Name a model "
                    "that it serves, or set endpoint.answers_as if these two are one."
                )
        return None

    async def _request(self, prompt: Prompt, heard: Transcript) -> Completion | None:
        """Fills in what is heard, or gives the failure where the server refuses the request."""
        url = f"{self._plan.url}/chat/completions"
        async with self._client.stream("POST", url, json=self._body(prompt)) as reply:
            if not reply.is_success:
                return await self._refusal(reply)
            async for data in payloads(reply):
                if data == DONE:
                    break
                heard.add(data)
                if prompt.on_text:
                    prompt.on_text(hidden(without_reasoning(heard.content)[0]))
                if heard.size > _MOST_CHARACTERS_PER_TOKEN * prompt.max_tokens:
                    heard.cut_off()
                    break
        return None

    def _body(self, prompt: Prompt) -> dict[str, Any]:
        body = {
            "model": self._plan.model,
            "messages": [message.model_dump() for message in prompt.messages],
            "tools": [tool.offered() for tool in prompt.tools] or None,
            self._cap_field: prompt.max_tokens if prompt.states_cap else None,
            "temperature": prompt.temperature,
            # Some servers take only a signed 32-bit number.
            "seed": prompt.seed % 2**31,
            "stream": True,
            "stream_options": {"include_usage": True},
            **self._fields,
            **(self._plan.timed_body if prompt.is_timed else {}),
        }
        return {name: value for name, value in body.items() if value is not None}

    async def _refusal(self, reply: httpx.Response) -> Completion:
        status = reply.status_code
        advice = f". {self._key.advice}" if status == httpx.codes.UNAUTHORIZED else ""
        return Completion(
            "error",
            fault=self._fault(f"answered {status} ({await complaint(reply)}){advice}"),
            is_transient=status in (408, 429) or (reply.is_server_error and status != 501),
            is_overloaded=status in (429, 503),
            retry_after_s=retry_after_s(reply),
        )

    def _completion(
        self,
        prompt: Prompt,
        heard: Transcript,
        finish: Finish,
        fault: str = "",
        *,
        is_transient: bool = False,
    ) -> Completion:
        """A broken attempt is counted too, since the server may bill it."""
        marker = MARKER.search(heard.content)
        self._may_open_reasoning |= bool(marker and not marker["opens"])
        # Where a server keeps the reasoning apart, the content is the answer.
        is_apart = heard.reasoning or heard.usage.reasoning_tokens
        opened = self._may_open_reasoning and finish == "length" and not is_apart
        text, thought = without_reasoning(hidden(heard.content), opened=opened)
        calls = heard.tool_calls.whole()
        written = "".join([heard.content, heard.reasoning, heard.refusal, *map(str, calls)])
        estimate = min(prompt.max_tokens, self.count(written))
        return Completion(
            finish,
            fault=fault,
            is_transient=is_transient,
            text=text,
            tool_calls=calls,
            reasoning=hidden(heard.reasoning).strip() or thought,
            prompt_tokens=heard.usage.prompt_tokens or prompt.tokens,
            output_tokens=heard.usage.completion_tokens or estimate,
            cached_tokens=heard.usage.cached_tokens,
            first_token_at=heard.first_token_at or time.perf_counter(),
        )

    def _fault(self, what: str) -> str:
        return hidden_in_error(f"{self._plan.url} {what}")[:_FAULT_CHARACTERS]
