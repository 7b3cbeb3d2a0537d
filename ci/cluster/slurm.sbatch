#!/usr/bin/env bash
# One shard for each task of an array. --out must be a folder that all nodes share.
#
#   sbatch --wait --array=1-8 slurm.sbatch sweep --size 3 --tiles 6 --out /shared/run
#   fuzz2048 merge /shared/run
#
# The verdict is merge's: sbatch gives 1 for a finding and for a killed task alike.
# To run shards again, name them and the total: SHARDS=8 sbatch --array=3,5 ...
#SBATCH --job-name=fuzz2048
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail

exec "${FUZZ2048:-fuzz2048}" "$1" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "${SLURM_ARRAY_TASK_ID:?submit this with --array=1-N}/${SHARDS:-$SLURM_ARRAY_TASK_MAX}" "${@:2}"
