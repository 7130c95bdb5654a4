# robot-eval ablate --config examples/ablations/rank_and_top_k.yaml
model: HuggingFaceTB/SmolLM2-135M-Instruct
arms: [lora_rag]
suite: dev            # choosing settings is tuning, so the test items stay out of it
latency_items: 0

ablate:
  factors:
    train.rank: [4, 16, 64]
    top_k: [1, 3, 5]
  train: {max_steps: 200}   # about half an epoch
