"""How an arm writes an order: the call notation, JSON and tool calls."""
