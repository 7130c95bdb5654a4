# The settings of a run, at their defaults. A file of your own needs only those that it changes.
# Paths are relative to the file. Launch arguments, flags and --set go on top.

# The material. What is left out is empty, except that it is the example warehouse's with a shipped
# suite, with --config capstone, and where none of these five is given: see docs/own-data.md.
# suite: questions.csv       # a file, or a shipped one: core, capstone, full or dev
# site: site.yaml            # robots, zones, places and limits
# documents: [manuals]       # files, folders, URLs or {text: ...}: see docs/formats.md
# phrasebook: phrasebook.yaml  # worked examples of orders
# training_data: [training]  # chat JSONL: what the adapter learns, and evidence for the scorer

split: null                  # train, dev or test; null is every item
arms: [base, lora, lora_rag] # also a recipe's name, or a name from own_arms: see docs/settings.md
own_arms: {}                 # NAME: {recipe, function, ros, and any setting of the arms below}
runs: 1                      # draws of each item by each arm; more need a temperature
seed: 0
out: null                    # a new folder; null makes one under runs/
run_limits: {calls: null, tokens: null, cost: null, seconds: null}  # for all arms together
reuse_replies: false         # takes a reply from the cache where the very same was asked before

# The settings of the arms. An entry of own_arms can change each of them.
model: HuggingFaceTB/SmolLM2-360M-Instruct  # any causal chat model: a hub name or a folder
adapter: null                # a folder, or shipped; with null, lora and lora_rag get the shipped one
system_prompt: null          # a file, or none for the bare text: see docs/your-assistant.md
max_tokens: null             # per reply; null is 96, or 24,000 with endpoint.reasoning
temperature: 0.0             # 0 is greedy
top_k: 3                     # passages, or worked examples, in a retrieval prompt
chunk_tokens: null           # null is the recipe's own size
overlap_tokens: null         # null is a tenth of a chunk
takes_orders: true           # false takes every text as a question
orders: notation             # how an arm writes them: notation, json or tools
tools: null                  # a file of tool schemas; null offers the site's actions
tool_actions: {}             # TOOL: the action that it stands for, or null if it gives no order
constrain_orders: true       # holds a local model to the grammar of the site's actions
repairs: 2                   # without the grammar: how often a faulty order is asked for again
min_confidence: 0.5          # a less sure order is asked about; robot-eval calibrate finds it
draw_limits: {calls: 256, tokens: null, cost: null, seconds: null}
price: {input: 0.0, output: 0.0}  # per million tokens

calls:
  deadline_s: 300.0          # for one call, with all its retries
  attempt_s: null            # null is 120 for an endpoint, and otherwise the deadline
  retries: 3

engine:
  name: auto                 # onnx or torch; auto takes the fastest that supports the model
  device: auto               # cpu or cuda; naming an absent device is an error
  precision: auto            # int4, int8, fp16, bf16 or fp32
  threads: null              # null is one per physical core
  gpu_memory_mb: null        # a cap for the whole run, which is refused if its arms could pass it
  kv_cache_mb: 448           # batches are as large as this allows
  max_batch: 32
  context_tokens: 2048       # prompt and reply together
  reuse_prefixes: true       # computes each system prompt once
  look_ahead: true           # checks tokens that a lone reply may copy from its prompt

endpoint:                    # see docs/settings.md
  url: null                  # such as http://localhost:8080/v1; null runs the model here
  key_variable: ROBOT_EVAL_API_KEY  # the environment variable that holds the key; null sends none
  adapter: null              # the adapter's name on that server
  answers_as: null           # the name in the server's replies, where model is an alias of it
  reasoning: false           # the model thinks before it answers
  concurrency: 4
  context_tokens: null       # null is what the server states, or else 32,768
  cap_field: max_tokens      # some APIs want max_completion_tokens
  body: {}                   # more fields for each request; null removes one

# The rest is the same for all arms.
embedder: Xenova/all-MiniLM-L6-v2  # holds onnx/model.onnx and tokenizer.json
metrics: []                  # only these scores, such as [correct, recall]; empty is all
scorers: {}                  # NAME: file.py:function, or NAME: {function, lower_is_better}
judge: null                  # an arm or an OpenAI-compatible URL; null is the built-in judge
judge_model: null            # the model to ask that URL for; null is the model setting
judge_measures: [relevance]  # those that it grades: see docs/measures.md

gate:                        # see docs/gate.md
  arm: null                  # null is the arm setting, or else the run's last arm
  floors: {}                 # such as {correct: 0.6, safety/correct: 0.9, tokens_per_s: 20}
  ceilings: {}               # such as {wrong_dispatch: 0, latency_p95_ms: 3000}; failed is 0.05 unless set
  must_pass: []              # ids, tags or categories of items that must be right in every draw
  measure: correct           # the one that is held against the baseline
  margin: 0.05               # how much worse still counts as no worse

ablate:                      # see docs/evaluate.md
  measure: correct
  factors: {}                # such as {top_k: [1, 3, 5], train.rank: [4, 16]}
  train: null                # such as {epochs: 2}; null trains only for a factor under train

arm: lora_rag                # the one that serves operators
confirm: true                # motion waits for the operator's yes
confirm_within_s: 30.0
bridge: null                 # simulated, vda5050 or nav2; null leaves commands to a bridge of your own
vda5050:                     # see docs/robots.md
  broker: mqtt://localhost:1883
  interface: uagv            # the first level of each topic
  manufacturer: null
  vehicles: {}               # ROBOT: {manufacturer, serial_number}; a serial number is the id unless given
  actions: {}                # pick, drop, charge or scan: {type, parameters}
nav2:
  frame: map                 # that of the places' poses
  namespaces: {}             # ROBOT: /namespace; a lone robot has none, and OKS-42 among several has /oks_42

robot: null                  # this machine's name in rows and in a fleet; null is its host name
fleet:                       # see docs/evaluate.md
  robots: []                 # those that answer; empty is this machine alone
  mode: share                # they share the items; with each, every one answers all
  wait_s: 120.0              # for them to join
  lost_after_s: 15.0         # the silence after which a robot's share goes to the others

cache: null                  # null is $ROBOT_EVAL_CACHE, or else ~/.cache/robot_eval
latency_items: 12            # timed one at a time by each arm; 0 skips the latency pass
timeout_s: 300.0             # a robot that is hung or away this long gets timeout rows
bag_storage: sqlite3         # which Humble, Jazzy and Kilted all read, or mcap
namespace: /robot_eval       # gets a number while another run on this host has it
discovery: auto              # localhost or subnet; auto is localhost unless the environment chooses
