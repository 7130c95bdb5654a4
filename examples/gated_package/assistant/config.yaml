model: HuggingFaceTB/SmolLM2-360M-Instruct
arms: [retrieve]
suite: questions.csv
documents: [manual.md]
takes_orders: false
max_tokens: 40
latency_items: 2

gate:
  floors: {correct: 0.6}
  ceilings: {failed: 0, peak_memory_mb: 3000}
