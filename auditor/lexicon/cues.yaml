# Words that change what the numbers or the other words of a line mean.

best:
  words: best, improved, lowest, highest, decreased, increased, better, optimal, so far, 最佳, 最优, 最好
  examples: [Best Acc, val_loss improved from, BestVAcc]
extreme:
  words: max, min, maximum, minimum
  examples: [max_test_acc]
final:
  words: final, finally, 最终
  examples: [Final test accuracy]
spread:
  words: std, stderr, stdev, sd, var, variance, deviation, ci
  examples: [acc_stderr, Std Test AUC]
whole:
  words: mean, avg, avr, ave, average, averaged, overall, total, tot, all, macro, micro, sum,
    global, 平均, 总
  examples: [meanIOU, total_loss]
current:
  words: current, cur, running, reduced, main, loss value, function, lm, mini, loss metrics
  examples: [running_loss, lm loss]
smoothed:
  words: smooth, smoothed, moving, ema
  examples: [smooth loss, Test (EMA)]
part:
  words: class, classes, task, dataset, category, client, domain, label, subject, 类别
  examples: [class 3, Dataset 01]
limit:
  words: per, every, warmup, max, num, number, accumulation, start, skipped, nan, micro, bad, left,
    local, last, after
  examples: [warmup steps, steps per epoch]
storing:
  words: saving, saved, loading, loaded, resuming, resumed, resume, restoring, restored, removing,
    removed, deleting, deleted, usage, reducing, adjusting
  examples: [Saving model with loss 0.3]
  unlike: [Restoration]
an action:
  words: reduce, decrease, increase, adjust, stop, stopping, save, dropped, skipping
  examples: [Reduce the rate on a plateau, Monitor STOP]
  unlike: [reduced, dropout]
link:
  words: and, with, the, is, was, are, at, for, in, on, of, after, a, an, to, from, has, got, this,
    done, finished, complete, completed, end, result, results, stats, info, summary, metric, metrics,
    set, reached, by, over, across, did, does, during, 为, 是, 的, 上
  examples: [the loss is]
index:
  words: num, number, id, idx, index, no, nr
  examples: [batch_idx]
setting:
  words: batch size, seed, weight decay, epochs, dropout, workers, layers, hidden, warmup, dim,
    momentum, optimizer, lora, accumulation, accum, 大小, 种子, 轮数
  examples: [weight_decay, num_workers]
prelude:
  words: pretrain, pretraining, pre train, pre training, warmup, warm up
  examples: [Pretraining Epoch 3]
other work:
  words: val, eval, valid, validation, evaluation, evaluating, test, testing, predict, prediction, infer,
    inference, critic, ref, reward, teacher, disc, discriminator, optim d, ema, rollout, pipeline,
    profiler, custom keys, paramwise, generation, generate, augment, augmentation, transform,
    transforms, hook, hooks, callbacks, deepspeed, autotuning, data efficiency, hydra, tokenizer, bmuf,
    vllm, search, trial, split, shuffle, sampling
  examples: [val_dataloader, paramwise_cfg]
another amount:
  words: min, end, final, last, warm, warmup, decay, cur, current, new, best, target, scale, auto, use,
    find, finder, layer, stop, low, extra, bias, swa, inner, log, the, data, mask, noise, num, n, fix,
    set, max, rank, worker, gpu, gen, dev, step, steps, gamma, factor, ratio, mult, multiplier, patience,
    drop, schedule, scheduler, policy, type, mode, epoch, epochs, total, global, effective, norm, per,
    rate, power, update, d, vis, buffer, neg, sample, sampler, first, size, idx, id
  examples: [min_lr]
a change:
  words: change, changed, changing, reduce, reduced, reducing, adjust, adjusted, adjusting, updated,
    updating, decay, decayed, decaying, cast, casting, convert, converted, freeze, frozen, stop, stopping,
    current, new, switching, scaling, scaled, warm, warmup, every
  examples: [Reducing the learning rate]
the past:
  words: best, improved, improvement, patience, already, previous, remaining, more, pretrained, failed,
    after, based, last, loaded, resumed, resuming, completed, finished, took
  examples: [Already trained for 3 epochs]
advice:
  words: warning, error, try, tried, if, should, must, may, recommend, recommended, example, not, no,
    disabled, support, supported, available, consider, please
  examples: [Try a batch size of 8]
a worker:
  words: worker, rank
  examples: [Worker 3]
episode:
  words: episode, episodes
  examples: [Episodes]
