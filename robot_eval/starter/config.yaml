# A starter that runs as it is:  robot-eval run --config config.yaml
# Paths are relative to this file. A setting that is left out has its default, and
# docs/own-data.md goes from here to a verdict on your own data.
# The robot is fictional. Its manuals and questions are model-written and model-labelled.

suite: questions.csv         # also XLSX, YAML, JSON or JSONL; try it with robot-eval check
documents: [manuals]         # Markdown, RST, text, HTML, DOCX or PDF: files, folders or URLs
arms: [base, retrieve]       # the model alone, and with the best passages for each question
scorers:
  brief: own.py:brief        # a metric of your own, beside the built-in ones
latency_items: 4             # timed one at a time by each arm

site: site.yaml              # your robots, zones and places
phrasebook: null             # worked examples of orders
training_data: []            # chat JSONL, for robot-eval train
takes_orders: false          # true once the suite has orders, and site.yaml has your robots

arm: retrieve                # the one that robot-eval serve gives to operators

# Your own model: a hub name, or a folder such as ./my-model.
model: HuggingFaceTB/SmolLM2-360M-Instruct

# Your own adapter. Add lora and lora_rag to arms.
# adapter: my-adapter

# A model behind an OpenAI-compatible server, for all arms. A key goes in $ROBOT_EVAL_API_KEY.
# endpoint: {url: "http://localhost:8080/v1"}

# Other recipes need only their names in arms: fast reads all the documents in one call, and
# thorough reads them chunk by chunk. Several draws of each item need a temperature.
# runs: 5
# temperature: 0.7

# Arms with settings of their own. Add their names to arms.
own_arms:
  first_passage: {recipe: retrieve, function: own.py:first_passage}
  # wide: {recipe: retrieve, top_k: 6, max_tokens: 160}
  # small: {recipe: retrieve, model: HuggingFaceTB/SmolLM2-135M-Instruct}
  # served: {recipe: retrieve, endpoint: {url: "http://localhost:8080/v1"}}

  # An assistant that you already have: see docs/your-assistant.md. A ROS node may be live, so it
  # is sent no orders unless its own entry says takes_orders: true.
  # on_topics: {ros: {request_topic: /assistant/ask, reply_topic: /assistant/reply}, orders: json}
  # on_service: {ros: {service: /ask, type: my_msgs/srv/Ask, request_field: question, reply_field: answer}}
  # on_action: {ros: {action: /generate, type: my_msgs/action/Generate, request_field: prompt, reply_field: response.text}}
  # with_tools: {endpoint: {url: "http://localhost:8080/v1"}, system_prompt: prompt.txt, orders: tools, takes_orders: true}

# What all arms together may spend.
# run_limits: {calls: 1000, seconds: 600}
