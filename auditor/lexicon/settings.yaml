# The names under which logs print the core settings.
#
# `listed` has whole names, the most telling first; a dot joins a section to a name. Any other name
# spells the key if it is one of the `heads` with only `modifiers` around it, in any order and with
# or without separators. One that is `bare` may as well count something else. With another word
# beside its head, it is the setting of a part, such as `bert_lr`, where the key `has_parts`.

train.seed:
  listed: seed, random_seed, manual_seed, rng_seed, global_seed, seed_everything
  heads: seed, random state, 种子
  modifiers: random, rand, rng, manual, global, base, env, torch, numpy, np, init, train, training,
    run, exp, experiment, fix, fixed, main, master, val, value, num, number, used, 随机, 随机数
  has_parts: true
  examples: [Random Seed, manualSeed, random_state, 随机种子]
  unlike: [data_seed, num_seeds, use_seed]
train.learning_rate:
  listed: opt_base_learning_rate, learning_rate, lr, actual_lr, base_lr, base_learning_rate, peak_lr,
    max_lr, lr0, init_lr, initial_lr, learning_rate.values, lr.values
  heads: lr, lrate, learning rate, learn rate, 学习率, 학습률, 学習率
  modifiers: init, initial, base, start, starting, peak, max, maximum, train, training, opt, gopt,
    optim, optimizer, adam, adamw, sgd, model, main, cosine, local, g, gen, 初始, 基础
  has_parts: true
  examples: [Initial learning rate, optimizer_lr, Local learing rate, lr_init, 学习率]
  unlike: [min_lr, lr_decay, warmup_lr, lr_scheduler_type]
train.batch_size:
  listed: per_device_train_batch_size, train_micro_batch_size_per_gpu, micro_batch_size,
    train_dataloader.batch_size, microbatch_size, batch_size_per_gpu, batch_size_per_card,
    batch_size_per_device, samples_per_gpu, images_per_gpu, imgs_per_gpu, videos_per_gpu,
    local_batch_size, device_batch_size, device_train_microbatch_size, micro_train_batch_size,
    per_gpu_train_batch_size, per_device_batch_size, per_gpu_batch_size, d_batch_size,
    train_batch_size, batch_size_train, training_batch_size, batch_size, batchsize, batch, bs
  heads: batch size, batch sz, size batch, sz batch, bsz, bs, batch, 批大小, 批次大小, 批量大小,
    批处理大小, 批尺寸, 批次尺寸, 배치크기, 배치사이즈, バッチサイズ
  modifiers: train, training, tr, per, each, gpu, device, card, rank, process, replica, base, micro,
    mini, local, loader, dataloader, 训练
  has_parts: true
  examples: [Batch size per GPU, train_batch, minibatch_size, 批次大小]
  unlike: [eval_batch_size, batch_norm, num_batches]
train.global_batch_size:
  listed: global_batch_size, effective_batch_size, total_train_batch_size, ims_per_batch,
    total_batch_size, gbs, global_batch, effective_batch
  heads: global batch size, global train batch size, effective batch size, eff batch size,
    effective train batch size, total training batch size, global bs, effective bs, eff bs, total bs,
    global bsz, eff batch, 有效批次大小, 等效批次大小, 实际批次大小, 全局批次大小, 总批次大小, 有效批量大小, 有效批大小
  examples: [Effective batch size, globalBatchSize]
  unlike: [total_batch]
train.gradient_accumulation:
  listed: gradient_accumulation_steps, accumulate_grad_batches, grad_accum_steps, accumulation_steps,
    update_freq, accumulative_counts, gradient_merge_steps, iter_size
  heads: accum, accumulate, accumulation, grad acc, grads acc, gradient acc, acc steps, 梯度累积,
    梯度累计, 梯度累加
  modifiers: num, n, train, grad, grads, gradient, gradients, step, steps, iter, iters, iterations,
    batch, batches, freq, frequency, factor, 步数
  examples: [accum_iter, grad_acc, batch_accumulation, 梯度累积步数]
  unlike: [eval_accumulation_steps, acc]
train.epochs:
  listed: num_train_epochs, max_epochs, num_epochs, epochs, n_epochs, total_epochs, max_epoch,
    train_epochs, end_epoch, num_passes
  heads: epoch, epochs, epoches, num ep, n ep, max ep, total ep, 轮数, 轮次, epoch数, epochs数, 에폭수,
    에포크수, エポック数
  modifiers: train, training, total, max, maximum, num, number, n, nb, no, of, for, planned, count, to,
    needed, 训练, 总, 最大, 총, 학습
  bare: epoch
  examples: [Number of epochs, nEpochs, epoch_num, 训练轮数]
  unlike: [warmup_epochs, start_epoch, steps_per_epoch]
train.max_steps:
  listed: max_steps, max_step, train_iters, max_train_steps, max_iter, max_iters, max_update,
    total_iter, total_iters, total_steps, num_train_steps, num_training_steps, train_steps,
    training_steps, total_training_steps, max_iterations, total_iterations, training.steps
  heads: steps, iters, iterations, niter, max updates, total updates, max step, total step,
    max train step, num train step, num train iter, max iteration, total iteration, max iter, 总步数, 最大步数, 训练步数
  modifiers: train, training, total, max, maximum, num, number, n, nb, no, of, for, planned, optim,
    optimizer, optimization, gradient, global, update, 总, 最大
  bare: steps, iters, iterations, num steps, num iters, num iterations, n steps, n iters, niter,
    n iterations, number of steps, number of iterations, update steps, gradient steps, global steps
  examples: [Total optimization steps, total_train_iters, niter]
  unlike: [warmup_steps, save_steps, step]
train.precision:
  listed: bf16, fp16, bf16.enabled, fp16.enabled, use_bf16, use_fp16, use_bfloat16, use_float16, fp16_run, bf16_run,
    precision, mixed_precision, mixed_precision_param, prec, amp_dtype, compute_dtype, autocast_dtype,
    train_dtype, default_dtype, mixed_precision.param_dtype, amp, amp_type, amp_opt_level, opt_level, autocast,
    dtype, torch.default_dtype
  examples: [Mixed precision]
  unlike: [torch_dtype]
train.optimizer:
  listed: opt_name, optim, optimizer, optimizer_name, optimizer_type, optimiser, opt, optim_type,
    optimizer.type, optimizer.name, optimizer.target, optimizer.component, optimizer.class_path,
    optimizer.class_name, solver, solver_type, learner, use_sgd, use_adam, use_adamw
  heads: opt, optim, optimizer, optimiser, optimizing, optimization, 优化器
  modifiers: train, g, name, type, class, cls, method, choice, algo, algorithm
  examples: [Optimizer type, optim_method, 优化器]
  unlike: [optimizer_eps, opts]
train.weight_decay:
  listed: weight_decay, wd
  examples: [Weight decay]
  unlike: [lr_decay]
train.scheduler:
  listed: lr_scheduler_type, lr_decay_style, lr_scheduler, scheduler, sched, lr_policy
  examples: [LR scheduler]
  unlike: [noise_scheduler]
launch.world_size:
  listed: world_size, distributed_world_size, ddp_world_size, total_gpus, nranks, num_ranks,
    number_of_ranks, distributed, dist_train, launcher, distributed_type
  examples: [World size]
  unlike: [num_workers]
launch.nodes:
  listed: nnodes, num_nodes, num_machines
  examples: [nnodes]
  unlike: [nodes_per_graph]
env.threads:
  listed: num_threads, torch_threads
  examples: [num_threads]
  unlike: [threshold]
model.name:
  listed: model_name_or_path, pretrained_model_name_or_path, base_model, model_name, name_or_path,
    model.path, model, arch
  examples: [Model name]
  unlike: [model_dim]
data.name:
  listed: dataset_name, dataset, data_name, train_file, train_data, train_data_path, dataset_path,
    data_path
  examples: [Dataset]
  unlike: [dataset_size]
