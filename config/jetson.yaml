# The default model on a Jetson's GPU. capstone.yaml explains every setting.

# For the 1.7B model, train an adapter for it first: docs/installing.md has the commands.
# model: HuggingFaceTB/SmolLM2-1.7B-Instruct
# adapter: adapters/smollm2-1.7b
# On an 8 GB board, it also needs precision: int4 below.

engine:
  device: cuda
  # The CPU and the GPU share one memory, and the robot has other work.
  threads: 2
  gpu_memory_mb: 4500
  kv_cache_mb: 384
