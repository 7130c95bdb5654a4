# What each precision costs in `correct`, and gains in speed, for the example's best arm:
#   robot-eval run --config examples/precisions/config.yaml
# The arms share one process, so for one precision's memory, run it alone with --arms int4.
# On a GPU, put fp16 in place of fp32.
arms: [fp32, int8, int4]
own_arms:
  fp32: {adapter: shipped, recipe: retrieve, engine: {precision: fp32}}
  int8: {adapter: shipped, recipe: retrieve, engine: {precision: int8}}
  int4: {adapter: shipped, recipe: retrieve, engine: {precision: int4}}
