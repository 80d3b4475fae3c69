# The weights and thresholds by which a paper's cells are matched to runs, each with its case.
# A line is a row or a column. A step is one unit of a number's last digit: 0.1 for `91.2`.

# How well does a label's word match a name? A whole match counts 1.
word:
  part: 0.8 # `net` in `ResNet50`, or `mae` for `mean_absolute_error`
  start: 0.5 # `augmented` and `augmentation`
  with_its_neighbour: 0.1 # added for `deep sets` in `deep_sets`, over `deep_wide_sets`
  clear_below_part: 0.1 # a match names something clearly from this far below `part`
  cue: 0.4 # `best` or `test`, which tell of the value and not of the runs
  lone_digit: 0.5 # the 2 of `Stage 2`
  in_a_setting: 0.9 # `model=resnet`; a path is the author's own name, and counts 1
  in_a_shared_folder: 0.75 # `logs/`, which holds every run
  two_meanings: 0.5 # for a series, a word that also names runs or is a bare count

# Does a line name these runs? Its score is the sum of its words' matches.
label:
  margin: 0.75 # a name that is better by this much, most of a word, rules the other out
  link: 3.0 # `[log](runs/a.log)` outweighs a label's words
  each_word: 0.05 # taken off, so that `KD` names the folder `kd` better than `KD + ours` does
  least_lead: 0.02 # over every other line, to single the runs out
  outnamed_within: 0.1 # of `margin`, as longer labels lose `each_word`: the runs are another line's
  least_coverage: 0.3 # of its words; one word of `Deep sparse gated mixer` is too few
  coverage_of_a_match: 1.5 # times the match, so that a `part` covers its word
  equally_named: 0.05 # groups this close, as `fold_a` and `fold_b`, may be averaged in one cell
  names_one_run: 0.3 # `Seed 3` must fit that run so much better than its group

# What do the caption and the text before a table add? Never as much as a label.
caption:
  runs: 0.1 # for each word, as in `Results on CIFAR-10`
  most_words_of_runs: 4
  series: 0.1 # for each word, as in `Top-1 accuracy of ...`
  most_words_of_series: 3
  names_a_series: 0.08 # one word that matches in `part`
  rule: 0.3 # times `series.rule_named`, as in `We report the best epoch`

# Which series and rule does a cell's metric mean?
series:
  same_phase: 0.3 # `Test acc` and test/acc
  training_against_held_out: -0.7 # `Test acc` and train/acc
  other_held_out_phase: -0.2 # `Test acc` and eval/acc, which scripts often confuse
  training_unasked: -0.4 # `Acc` and train/acc, where that is no result
  system_unasked: -0.4 # `Score` and system/time
  same_metric: 0.5 # `Accuracy` and eval/top1
  other_cutoff: -0.3 # `Top-5` and eval/top1
  rule_named: 0.4 # `Best acc.`, `Final loss`
  standing_of_a_result: 0.5 # a run's headline counts 1, and a series that is no result 0
  is_the_headline: 0.75 # mean standing: the headline of most runs
  is_named_best: 0.35 # short of the best series by no more than one phase's bonus

# How likely is a paper to take these runs? Added to `best match`.
take:
  group: 0 # all repeats that count
  part: -0.3 # with the runs that were left out, or one run of each file
  pool: -0.4 # several groups that were kept apart in doubt
  single: -1.0 # one seed of five

# How often would a value near the number equal it by luck?
luck:
  reach: 0.02 # of the number: values within it are taken to be spread evenly
  least_reach: 5 # steps, for `0.12`
  most_reach: 500 # steps, for `91.2345`
  settled_reach: 10 # steps; a curve that has settled is densest just beside the number
  round_number: 0.5 # `0.3`, `1.0` or `100`, where values pile up
  truncated: 1.5 # steps that give 91.2 once 91.29 may be cut to it
  spread_agrees: 0.2 # times the odds, where `± 0.3` is right too

# Does a series move in fixed steps, as an accuracy on 300 examples does?
grain:
  least_gap: 1.0e-4 # of the value; 0.33333 and 0.33334 are one value
  fewest_gaps: 6
  gaps_tried: 20 # the smallest
  off_a_multiple: 0.1 # of the smallest gap, for values that were printed rounded
  share_of_multiples: 0.75

# A match supports its cell if the chance that it is luck is at most:
chance:
  likely: 0.05 # as a rule
  likely_if_own: 0.2 # in a line called `Ours`
  certain: 0.002 # against labels that point to other runs
  credible: 0.3 # above it, a match is not even reported as a doubt
  leftover: 0.025 # for a last row and a log `full`, which only elimination joins
  against_the_habit: 0.01 # for the one `best` in a table of `last`
  at_another_step: 0.1 # for a checkpoint that was picked by eye
  in_another_metric: 0.02 # for the note `It equals their eval/f1`

# What do a table's supported cells show of its habits?
habit:
  cells: 3 # that agree, before they make a habit
  share_of_a_line: 0.8 # that follow one metric and rule, before the odd cell is doubted
  explained_lines: 3 # with no telling label, that one metric and rule explain
  least_crowding: 0.25 # times the chance, once they explain nearly all such lines
  usual_rule: 0.5 # of a line's supported cells
  same_metric: 0.75 # of the words: eval/acc and eval/acc, but not eval/acc/top5
  similar_metric: 0.5 # eval/acc/cars and eval/acc/birds
  well_named: 2.5 # words; runs need be named no better, even beside a cell with a link
  coverage_below_usual: 0.05 # `ResNet large` is not the log `resnet` if other rows match whole

# Of several values that equal a cell, which is meant? Added to how well the labels fit.
best match:
  same_convention: 1 # times the logarithm of the cells that this metric and rule explain
  same_runs: 0.5 # times the logarithm of the cells in its line that these runs explain
  has_curves: 1.5 # the training's log, before a summary that repeats its result
  each_word_of_the_name: -0.01 # `resnet` before `resnet_old`
  odds: -0.2 # times their logarithm: rounded before truncated
  anothers_runs: -2 # another row names them better
  standing: 0.8 # the headline, before a series that happens to be equal
  stated: 0.03 # these three order the rules that give one value
  last: 0.02
  best: 0.01
  tie: 0.005 # other runs that score this close leave the cell ambiguous

# Which runs should a cell that nothing supports have come from? Added to how well the labels fit.
expected runs:
  used_in_its_line: 1 # the row's other cells come from them
  each_shared_word: 0.1 # `cifar`, if all runs of the column have it
  has_curves: 0.5 # the training's log, before a summary
  unusual_take: -0.3 # one seed, in a table of means
  each_word_of_the_name: -0.05 # `resnet` before `resnet_old`
  tie: 0.04 # scores that are closer decide nothing
  times_nearer: 4 # of two tied experiments, one must lie so much nearer the number

# And which of their values?
expected value:
  label: 2 # times the fit of the series
  like_its_metric_line: 2 # the series of the other cells under `Acc`
  like_its_other_line: 0.7
  like_the_table: 0.5
  standing: 0.2 # the headline, where nothing else tells
  usual_rule: 0.3 # times those three weights, for the rule of the same cells
  distance: -2 # times the share by which it misses the number
  farthest: 0.5 # share; beyond it, one miss is as bad as another

# How far, as a share of the number, may runs lie and still clearly be the cell's own?
distance:
  alone: 0.05 # with no supported cell in the table
  by_labels: 0.1 # with none in its row or its column
  by_one_line: 0.25 # with some in just one of the two
  slip_steps: 30 # or so many steps, for 0.05 typed as 0.08
  many_misses: 3 # cells, from which the table's rule may be unknown
  small_slip: 0.015 # unless they miss by less, as a rerun does

# How may the paper print a value?
printing:
  largest_fraction: 1.5 # the log's 0.912 is the paper's 91.2, and a ratio may pass 1
  average_steps: 0.75 # an `Avg` cell may have been worked out from rounded cells
  spread_rounded_up: 0.51 # steps; 0.25 is printed as `± 0.3`
  finer_than_the_log: 1.9 # half steps of the log in the paper's step: 2 where their digits agree
