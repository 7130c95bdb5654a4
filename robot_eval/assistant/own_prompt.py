"""An arm's own system prompt and tools, and the prompts for orders as JSON or as tool calls."""

from collections.abc import Sequence
from pathlib import Path

from robot_eval.commands.notation.tools import check_tool_actions, site_tools
from robot_eval.commands.site.site import Site
from robot_eval.core.answers import Message, Passage
from robot_eval.core.arm_settings import NO_PROMPT, ArmSettings
from robot_eval.core.errors import InputError
from robot_eval.core.files import parse_yaml, read_json, read_text
from robot_eval.core.tool_schemas import ToolSchema
from robot_eval.core.validation import one_or_several, validated

_RULES = (
    "Copy names and numbers from the order, and leave out fields that it does not give. "
    "Reply none if it is no order. If no call fits, say what is missing."
)
_AS_TOOLS = f"You pass an operator's orders to a robot fleet, by calling the tools. {_RULES}"
_AS_JSON = (
    "Turn the operator's order into calls, one JSON object per line. "
    f'A target is a list of robots, a zone, "all" or "any"; "except" leaves robots out. {_RULES}\n'
    'Example: send 4 and 9 to gate 2 => {"action": "navigate", "target": ["4", "9"], '
    '"destination": "gate 2"}\nActions and their fields:\n'
)


def read_system_prompt(arm: ArmSettings) -> str:
    if arm.system_prompt is None or arm.system_prompt == NO_PROMPT:
        return ""
    try:
        text = read_text(arm.system_prompt).strip()
    except InputError as error:
        raise InputError(f"system_prompt is a file, or none. {error}") from error
    if not text:
        raise InputError(f"{arm.system_prompt} is empty. Fill it in, or set system_prompt to none.")
    return text


def read_tools(name: str, arm: ArmSettings, site: Site) -> tuple[ToolSchema, ...]:
    """The user's own. Refuses settings under which they would go unused or unread."""
    if arm.tools and arm.orders != "tools":
        raise InputError(f"{name} has tools, which would not be offered. Set its orders to tools.")
    if arm.kind != "endpoint" and (arm.tools or (arm.orders, arm.kind) == ("tools", "local")):
        raise InputError(
            f"{name}: only a server can be offered tools. "
            "Give it an endpoint, or leave out tools and set its orders to json."
        )
    tools = _tools_in(arm.tools) if arm.tools else ()
    check_tool_actions(tools, arm.tool_actions, site)
    return tools


def offered_tools(arm: ArmSettings, own: Sequence[ToolSchema], site: Site) -> Sequence[ToolSchema]:
    is_offered = arm.orders == "tools" and arm.kind == "endpoint"
    return (own or (site_tools(site) if arm.takes_orders else ())) if is_offered else ()


def own_messages(system: str, text: str, passages: Sequence[Passage]) -> tuple[Message, ...]:
    """Nothing of ours is added but the numbers of the passages."""
    lines = [f"[{number}] {passage}" for number, passage in enumerate(passages, start=1)]
    user = Message(role="user", content="\n".join([*lines, text]))
    return (Message(role="system", content=system), user) if system else (user,)


def call_prompt(site: Site, *, has_tools: bool) -> str:
    return _AS_TOOLS if has_tools else _AS_JSON + "\n".join(site.signatures())


def _tools_in(path: Path) -> tuple[ToolSchema, ...]:
    is_yaml = path.suffix.lower() in (".yaml", ".yml")
    given = parse_yaml(read_text(path), str(path)) if is_yaml else read_json(path)
    listed = one_or_several(given.get("tools", given) if isinstance(given, dict) else given or [])
    tools = [validated(ToolSchema, tool, f"{path}, tool {n}") for n, tool in enumerate(listed, 1)]
    if not tools:
        raise InputError(f"{path} lists no tools. Fill it in, or leave out tools.")
    return tuple(tools)
