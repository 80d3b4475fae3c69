# Each section is one question. An option's score is the sum of the weights of its signs, and it
# must be above `needed`. `auditor extract --why` prints these names. Each entry has an example
# log in tests/interpret/examples, which notices when the entry is halved.

# Is this slot a counter?
counter:
  needed: 2.5
  named_as_a_counter: 6 # `epoch 3`
  named_as_the_optimizers_step: 0.5 # `iter`, before `batch`
  named_as_global: 1 # `global_step`, before `step`
  has_a_total: 3 # `500/2000`
  stands_in_brackets: 2 # `[12]`
  opens_the_line: 1 # `12 | loss 0.5`
  before_another_counter: 1 # `Train: 4 [50/100]`
  before_the_measures: 1
  counts_up: 2
  nameless_and_constant: -2 # a process id
  nameless_after_the_measures: -2 # `loss 0.5, 17`
  nameless_without_measures: -3 # `Read 30/80 files`
  is_not_whole: -12
  has_a_unit: -12 # `step 12K`, `step 20ms`
  named_as_something_else: -12 # `accuracy 98/100`, `class 3`
  named_as_a_limit: -12 # `max_steps 900`
  tells_of_another_moment: -12 # `best epoch 3`, `saving step 500`
  is_source_code: -12

# Is this slot a measure of the run?
measure:
  needed: 4.5
  named_as_a_metric: 5
  named_as_the_machines: 3 # `time`, `mem`
  has_decimals: 2
  has_a_sign: 1 # `overlap: 0.5`
  recurs: 1
  varies: 1
  beside_a_result: 2
  beside_a_counter: 1
  of_an_evaluation: 2 # `Test cwr: 0.81`
  unknown_and_whole: -4 # `files: 17`
  unknown_and_constant: -3
  whole_and_constant: -3 # `Error: 0`
  is_a_lone_letter: -6 # `R = 0.5`
  unknown_in_a_sentence: -3 # `the ratio of feature 3 came to 0.5`
  alone_and_no_result: -6 # `precision: 32`, `lr: 0.1`
  once_before_the_training: -5 # `label_loss: 0.1` among the settings
  named_as_a_parameter: -12 # `loss_scale`
  among_settings: -12
  tells_of_another_moment: -12 # `Saved the model with loss 0.4`
  tells_of_an_action: -6 # `Reduce learning rate on plateau: 0.01`
  a_whole_history: -12 # `loss: [0.9, 0.6, 0.4]`
  is_source_code: -12

# On which data was this measured?
phase:
  its_name_says_so: 30 # `val_acc`
  is_the_optimizers: 40 # a learning rate
  the_name_before_says_so: 14 # `val_loss 0.5 acc 0.9`
  its_line_says_so: 12 # `Test: loss 0.5`
  every_heading_says_so: 6
  is_a_shorter_pass: 6 # `20/20 loss 0.7` after `80/80 loss 0.4`
  has_an_evaluated_twin: 16 # `acc` beside `val_acc`
  a_heading_says_so: 4.5
  only_after_the_training: 3.5
  is_starred: 3.5 # ` * Acc@1 71.5`, after an evaluation's batches
  has_a_training_twin: 3 # `acc`, where there is a `train_acc`
  needs_a_whole_set: 3 # `mAP`
  beside_a_training_loss: 3
  the_result_above_says_so: 2
  is_a_reward: 2.5
  is_unknown: 2.5
  counts_steps: 2
  nothing_says_training: 0.5

# Which is the phase's one overall loss?
loss:
  needed: 3.5
  named_a_loss: 4
  named_an_objective: 3 # `cost`, `xent`
  named_for_the_whole: 3 # `total_loss`, before `box_loss`
  named_plainly: 0.5
  named_a_total: 0.25
  named_a_mean: -0.25
  printed_at_each_step: 6 # before the mean that closes an epoch
  has_the_most_lines: 1
  falls: 1.5
  stands_alone: 1.5 # `l_pix`, with no other measure
  one_of_several_parts: -9 # `loss_g` beside `loss_d`

# Which result comes first?
headline:
  standing_of_its_metric: 2
  is_an_unknown_metric: 4.25
  of_the_test_set: 1.5
  of_the_training: -2
  its_best_is_announced: 1
  named_final: 0.5
  named_for_the_whole: 0.25
  has_other_words: -0.5
  names_a_part: -0.5 # `class_error`
  is_an_extreme: -1
  is_a_part: -6

# Does a new attempt start here?
attempt:
  needed: 2
  comes_again_after_work: 3 # a line that opened the attempt
  comes_again_much_later: 3
  has_other_settings: 3
  follows_a_crash: 3
  the_first_message_returns: 3 # after an ending, with more work to follow
  another_error_of_one_process: 3
  more_follows_than_a_crash_flushes: 3
  the_epochs_start_over: 3
  the_count_falls_after_a_finish: 3
  the_same_lines_follow_a_finish: 3
  the_steps_start_over: 1.25 # as they may in each epoch
  short_of_their_total: 1.25
  the_passes_are_uneven: 1.25
  the_results_start_over: 1.25
  an_outer_count_goes_on: -5 # a round of federated learning
  only_one_line_lags: -1.5

# Is this earlier attempt a whole run?
run:
  needed: 2
  completed: 3
  the_same_process_goes_on: 2.5
  is_as_long_as_any: 1.25
  ends_with_an_evaluation: 1.25
  is_far_from_its_plan: -2.25
  is_a_prelude: -9 # `Pretraining`
  died: -9

# Did this error end the run?
failure:
  needed: 2
  is_certain: 3 # an uncaught exception, a signal, a scheduler's word
  near_the_end: 3
  beside_a_crash: 3
  is_the_last_line: 1
  the_plan_was_finished: -1.5
  is_one_of_many: -1.5 # `Error in loading …`, once for each layer
  results_follow: -3
  a_launch_follows: -7
  was_survived_before: -7
  the_run_then_finished: -7

# Did the run complete?
completion:
  needed: 2
  says_so: 3
  finished_its_plan: 3
  has_a_closing_line: 3 # `Model saved`
  has_a_closing_result: 3 # a test that comes once, after all training
  only_evaluates: 3
  sums_up: 6 # `Best epoch: 12`, as after an early stop
  ends_on_a_round_count: 1.25
  has_a_teardown: 1.25
  ends_where_an_earlier_run_did: 3
  is_far_from_its_plan: -5

# Is this pair one of the run's settings?
setting:
  needed: 0
  stands_in_a_dump: 4
  stands_alone: 1
  a_dump_says_otherwise: -2
  changes: -2
  keeps_changing: -5 # `optimizer_step: 336.18`, a timing after each step
  comes_after_the_set_up: -2
  is_of_another_command: -5

# Does this number of a sentence state a core setting?
sentence:
  needed: 1
  names_the_key: 2
  is_vague: -2 # `30 epochs`, `batch 4`
  tells_of_training: 2 # `Training for 30 epochs`
  beside_a_setting: 2 # `Batch=4, Warmup=3`
  has_a_total_or_unit: -3.5
  is_of_other_work: -3.5 # `Evaluating with a batch size of 8`
  tells_of_a_change: -3.5 # `Reducing the learning rate to 0.01`
  tells_of_the_past: -3.5 # `Already trained for 3 epochs`
  is_advice: -3.5 # `Try a batch size of 8`
  is_a_length: -3.5 # `Train steps: 391, Val steps: 79`
  is_listed_or_code: -3.5 # `seed: 1,2,3`
  is_a_rate: -3.5 # `391 steps per epoch`

# Which setting gives this core key?
core setting:
  needed: 0
  spells_the_key: 10
  place_in_the_list: -0.01
  is_not_listed: -0.5
  is_a_bare_count: -0.1 # `steps`
  is_of_a_part: -0.2 # `bert_lr`
  is_in_words: -0.01
  is_of_the_optim_wrapper: 0.01
  sections_deep: -1
  is_of_other_work: -12 # `val_dataloader.batch_size`
  is_vague_and_deep: -12 # `model.head.dtype`
  the_parts_are_not_the_whole: -12 # `lr_g` beside another `lr_d`, or beside `lr`
  counts_within_an_epoch: -12
  is_the_first_count: -12 # `Epoch: 1`, just under the settings
  counts_an_inner_loop: -12

thresholds:
  longest episode: 5000 # steps
  several: 3 # lines, before their behaviour counts
  classes: 3 # lines that differ in one word, before that word is a class
  table gap: 40 # lines between two rows of a table
  heading reach: 12 # lines
  list reach: 300 # lines, for results that follow each other
  most ranks: 300
  most kinds: 500 # of classes or tasks; more are free text
  most at one step: 12 # values that are told apart by their order
  longest sample: 400 # lines of generated text
  buffer bytes: 9000 # a little over Python's 8 KiB
  processes: 8 # of one node
  trailing lines: 100
  rank skew seconds: 45 # between the ranks' opening lines
  many echoes: 8 # settings that come again while the count goes on
  a few steps: 10
  near the end: 30 # lines
  closing lines: 12
  last lines: 5
  round count: 50 # epochs
  nearly: 0.9
