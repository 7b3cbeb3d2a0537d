#!/usr/bin/env bash
# parallel.sh SHARDS DIR VERB [ARGUMENTS...]: runs the shards under GNU parallel, then merges them.
# For several machines, set PARALLEL='--sshloginfile hosts' and give a DIR that they all share.
set -euo pipefail
(($# >= 3)) || { echo "usage: $0 SHARDS DIR fuzz|sweep [ARGUMENTS...]" >&2 && exit 2; }
fuzz2048=${FUZZ2048:-fuzz2048}

# A shard that is killed, or could not do its job, is started again and goes on from its record.
# A finding is no reason to try again. The verdict is merge's, not parallel's count of failures.
shard=$(printf '%q ' "$fuzz2048" "$3" --jobs 1 --out "$2" --shard)
rest=
(($# == 3)) || rest=$(printf '%q ' "${@:4}")
seq "$1" | parallel --retries 3 "$shard {}/$1 $rest >&2; test \$? -le 1" || true
exec "$fuzz2048" merge "$2"
