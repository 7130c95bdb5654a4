"""Servers that speak OpenAI's chat completions: llama-server, vLLM, Ollama and hosted APIs."""
