# The settings of a run, at their defaults. A file of your own needs only those that it changes.
# Paths are relative to the file. Launch arguments, flags and --set go on top.

suite: capstone              # core, capstone, full, dev, or a .yaml or .jsonl file
arms: [base, lora, lora_rag]
runs: 1                      # draws of each item by each arm; more need a temperature
seed: 0
out: null                    # a new folder; null makes one under runs/

model: HuggingFaceTB/SmolLM2-360M-Instruct  # any causal chat model: a hub name or a folder
adapter: null                # null is the shipped adapter, which fits the default model alone
max_tokens: 96               # per reply
temperature: 0.0             # 0 is greedy
top_k: 3                     # passages, or worked examples, in a retrieval prompt
embedder: Xenova/all-MiniLM-L6-v2  # holds onnx/model.onnx and tokenizer.json
constrain_orders: true       # holds the model to the grammar of the site's actions
repairs: 2                   # without the grammar: how often a faulty order is asked for again
min_confidence: 0.3          # an order with a less likely token than this is asked about

judge: null                  # grades relevance: an arm, or an OpenAI-compatible URL; null is local
judge_model: null            # the model to ask that URL for; null is the model setting

arm: lora_rag                # the one that serves operators
confirm: true                # motion waits for the operator's yes
confirm_within_s: 30.0

# Left out, these four are the reference warehouse's.
# site: site.yaml            # robots, zones, places and limits
# documents: [manuals]       # .md and .txt files, or folders of them
# phrasebook: phrasebook.yaml  # worked examples of orders, or null
# training_data: [training]  # chat JSONL: what the adapter learns, and evidence for the scorer

engine:
  name: auto                 # onnx or torch; auto takes the fastest that supports the model
  device: auto               # cpu or cuda; naming an absent device is an error
  precision: auto            # int8, fp16, bf16 or fp32
  threads: null              # null is one per physical core
  gpu_memory_mb: null        # a cap for torch, or for each ONNX graph
  kv_cache_mb: 448           # batches are as large as this allows
  max_batch: 32
  context_tokens: 2048       # prompt and reply together
  reuse_prefixes: true       # computes each system prompt once
  look_ahead: true           # checks tokens that a lone reply may copy from its prompt

cache: null                  # null is $ROBOT_EVAL_CACHE, or else ~/.cache/robot_eval
latency_items: 12            # timed one at a time by each arm; 0 skips the latency pass
timeout_s: 300.0             # the silence after which open requests become timeout rows
bag_storage: sqlite3         # which Humble, Jazzy and Kilted all read, or mcap
namespace: /robot_eval       # gets a number while another run on this host has it
discovery: auto              # localhost or subnet; auto is localhost unless the environment chooses
