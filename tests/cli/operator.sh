#!/usr/bin/env bash
# What somebody who runs a public server relies on: its log, its cap, few descriptors, and SIGTERM.
source "$(dirname "$0")/common.sh"

data=$scratch/matches
expect 2 "needs --data" serve --max-data 1GB
for size in 500 0MB -1GB 1,5GB nanGB 2GBs; do
    expect 2 "with its unit" serve --data "$data" --max-data "$size"
done

mkdir "$data"
head -c 2000000 /dev/zero >"$data/20200101-000000-aa.jsonl"
touch -d '1 hour ago' "$data"/*
ulimit -n 64
start_server --speed 400 --data "$data" --max-data "1.5 mb"
wait_for "the cap" test ! -e "$data/20200101-000000-aa.jsonl"

# More callers than there are descriptors, all of them silent.
(
    for _ in $(seq 50); do
        # shellcheck disable=SC2034 # it only has to stay open
        exec {caller}<>"/dev/tcp/127.0.0.1/$port"
    done
    exec sleep 60
) &
wait_for "a refusal" grep -q 'Z refused 127.0.0.1: ' "$scratch/serve.out"

"$chalkline" bot "127.0.0.1:$port" --game 9-ball --name 'A "B"' --seed 1 >/dev/null &
first=$!
"$chalkline" bot "127.0.0.1:$port" --game 9-ball --name 'A "B"' --seed 2 >/dev/null
wait "$first"
tail -n 1 "$data"/*.jsonl | grep -q '"winner":[01]' || fail "the match was not recorded"

kill -TERM "$server"
wait "$server" || fail "the server did not stop cleanly"
players='9-ball, "A \"B\"" against "A \"B\" (2)"'
grep -qF "Z match begun at \"main\": $players" "$scratch/serve.out" || fail "no beginning in the log"
grep -qF "Z match ended at \"main\": $players; won by" "$scratch/serve.out" || fail "no end in the log"
