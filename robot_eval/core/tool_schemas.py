"""A tool, as OpenAI's API, MCP or Anthropic's API describes it."""

from typing import Any

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, model_validator


class _Parameters(BaseModel):
    model_config = ConfigDict(extra="allow")

    type: str = "object"
    properties: dict[str, Any] = Field(default_factory=dict)


class ToolSchema(BaseModel):
    name: str = Field(min_length=1)
    description: str | None = None
    parameters: _Parameters = Field(
        _Parameters(), validation_alias=AliasChoices("parameters", "inputSchema", "input_schema")
    )
    strict: bool | None = None

    @model_validator(mode="before")
    @classmethod
    def _unwrapped(cls, tool: Any) -> Any:
        tool = tool.get("function", tool) if isinstance(tool, dict) else tool
        return {k: v for k, v in tool.items() if v is not None} if isinstance(tool, dict) else tool

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(self.parameters.properties)})"

    def offered(self) -> dict[str, Any]:
        """As a request for a chat completion lists it."""
        left_out = {name for name in ("description", "strict") if getattr(self, name) is None}
        return {"type": "function", "function": self.model_dump(exclude=left_out)}
