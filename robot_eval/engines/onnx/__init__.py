"""The ONNX Runtime engine: export, KV cache and decoding loop."""
