"""Streamed requests, several at a time, each within a hard limit of time."""

import asyncio
import atexit
import math
import time
from collections import deque
from collections.abc import Iterator
from threading import Event
from typing import Any

import httpx

from robot_eval.core.arm_settings import EndpointSettings
from robot_eval.core.errors import first_line
from robot_eval.core.plans import EndpointPlan
from robot_eval.engines.endpoint.key import Key
from robot_eval.engines.endpoint.transcript import ServerError, Transcript
from robot_eval.engines.endpoint.wire import DONE, complaint, payloads, retry_after_s, tls
from robot_eval.engines.model import Ask, Completion, Estimating, without_reasoning

_POLL_S = 0.1
_FAULT_CHARACTERS = 300
_JUNK = "sent what is no chat completion"
# Ends the stream of a server that ignores the cap.
_MOST_CHARACTERS_PER_TOKEN = 64


class Endpoint(Estimating):
    attempt_s = 120.0

    def __init__(self, plan: EndpointPlan, settings: EndpointSettings) -> None:
        self.context_tokens = plan.context_tokens
        self._plan = plan
        self._cap_field = settings.cap_field
        self._key = Key(settings.key_variable)
        # A timeout on each read would let a trickling stream run for ever. A task can be cancelled.
        self._loop = asyncio.new_event_loop()
        self._client = httpx.AsyncClient(
            headers=self._key.headers,
            verify=tls(),
            timeout=None,
            limits=httpx.Limits(max_connections=None),
        )
        # A judge lives as long as its process.
        atexit.register(self.close)

    def complete(self, queue: deque[Ask], interrupt: Event) -> Iterator[tuple[Ask, Completion]]:
        running: dict[asyncio.Task[Completion], Ask] = {}
        places = self._plan.concurrency
        try:
            while (queue or running) and not interrupt.is_set():
                while queue and len(running) < places:
                    ask = queue.popleft()
                    running[self._loop.create_task(self._attempt(ask))] = ask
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

    def close(self) -> None:
        atexit.unregister(self.close)
        self._loop.run_until_complete(self._client.aclose())
        self._loop.run_until_complete(self._loop.shutdown_asyncgens())
        # httpx reads through nested generators, and each that is dropped leaves a task to close it.
        while closing := asyncio.all_tasks(self._loop):
            self._loop.run_until_complete(asyncio.wait(closing))
        self._loop.close()

    async def _attempt(self, ask: Ask) -> Completion:
        # The wait holds its place, so a server that asks for less gets less.
        await asyncio.sleep(ask.wait_left_s)
        if (seconds := ask.begin()) <= 0:
            return Completion("timeout")
        heard = Transcript()
        try:
            limit = None if math.isinf(seconds) else seconds
            refused = await asyncio.wait_for(self._request(ask, heard), limit)
        except asyncio.TimeoutError:
            return self._completion(ask, heard, finish="timeout", is_transient=True)
        except (httpx.ConnectError, httpx.InvalidURL) as error:
            fault = self._fault(f"cannot be reached ({first_line(error)})")
            return Completion("error", fault=fault, is_transient=True)
        except (httpx.HTTPError, ServerError) as error:
            fault = self._fault(f"failed in the middle of a reply ({first_line(error)})")
        except ValueError:
            fault = self._fault(_JUNK)
        else:
            if refused or heard.is_whole:
                return refused or self._completion(ask, heard)
            fault = self._fault("broke off its reply" if heard.has_begun else _JUNK)
        return self._completion(ask, heard, finish="error", fault=fault, is_transient=True)

    async def _request(self, ask: Ask, heard: Transcript) -> Completion | None:
        """Fills in what is heard, or gives the failure where the server refuses the request."""
        url = f"{self._plan.url}/chat/completions"
        async with self._client.stream("POST", url, json=self._body(ask)) as reply:
            if not reply.is_success:
                return await self._refusal(reply)
            async for data in payloads(reply):
                if data == DONE:
                    heard.is_whole = True
                    break
                heard.add(data)
                if ask.on_text:
                    ask.on_text(self._key.hidden_in(without_reasoning(heard.content)[0]))
                if heard.size > _MOST_CHARACTERS_PER_TOKEN * ask.max_tokens:
                    heard.cut_off()
                    break
        return None

    def _body(self, ask: Ask) -> dict[str, Any]:
        body = {
            "model": self._plan.model,
            "messages": [message.model_dump() for message in ask.prompt.messages],
            self._cap_field: ask.max_tokens,
            "temperature": ask.temperature,
            # Some servers take only a signed 32-bit number.
            "seed": ask.seed % 2**31,
            "stream": True,
            "stream_options": {"include_usage": True},
            **self._plan.body,
            **(self._plan.timed_body if ask.is_timed else {}),
        }
        return {name: value for name, value in body.items() if value is not None}

    async def _refusal(self, reply: httpx.Response) -> Completion:
        status = reply.status_code
        return Completion(
            "error",
            fault=self._fault(f"answered {status} ({await complaint(reply)})"),
            is_transient=status in (408, 429) or (reply.is_server_error and status != 501),
            is_overloaded=status in (429, 503),
            retry_after_s=retry_after_s(reply),
        )

    def _completion(self, ask: Ask, heard: Transcript, **failure: Any) -> Completion:
        """A broken attempt is counted too, since the server may bill it."""
        hidden = self._key.hidden_in
        text, thought = without_reasoning(hidden(heard.content))
        estimate = min(ask.max_tokens, self.count(heard.content + heard.reasoning + heard.refusal))
        ending = failure or {"finish": heard.finish, "fault": hidden(heard.refusal)}
        return Completion(
            **ending,
            text=text,
            reasoning=hidden(heard.reasoning).strip() or thought,
            prompt_tokens=heard.usage.prompt_tokens or ask.prompt.tokens,
            output_tokens=heard.usage.completion_tokens or estimate,
            cached_tokens=heard.usage.cached_tokens,
            first_token_at=heard.first_token_at or time.perf_counter(),
        )

    def _fault(self, what: str) -> str:
        return self._key.hidden_in(f"{self._plan.url} {what}")[:_FAULT_CHARACTERS]
