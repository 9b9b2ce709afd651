#!/usr/bin/env bash
# Real processes are killed with SIGKILL in the middle of a match, and it is finished all the same.
source "$(dirname "$0")/common.sh"

data=$scratch/matches
shots() { cat "$data"/*.jsonl | grep -c '"type":"shot"'; }
has_shots() { [ "$(shots)" -ge "$1" ]; }
kill_now() {
    kill -KILL "$1"
    wait "$1" 2>/dev/null || true
}
# Both have one name and one data folder, and must still get their own seats back.
start_bot() {
    "$chalkline" bot "127.0.0.1:$port" --game 9-ball --race 3 --password sesame --seed "$1" >"$scratch/result.$1" &
    bots[$1]=$!
}

start_server --speed 40 --data "$data"
start_bot 1
start_bot 2
for round in 1 2 3; do
    wait_for "more shots" has_shots $((round * 3))
    kill_now "$server"
    printf '{"type":"torn","move":' >>"$(ls "$data"/*.jsonl)"
    start_server --port "$port" --speed $((round < 3 ? 40 : 400)) --data "$data"
    wait_for "the match to be resumed" grep -q "resumed: 1" "$scratch/serve.out"
    if [ "$round" = 2 ]; then
        kill_now "${bots[1]}"
        start_bot 1
    fi
done
wait "${bots[1]}" && wait "${bots[2]}" || fail "a bot gave up"

cmp "$scratch/result.1" "$scratch/result.2" || fail "the two ends disagree"
[ "$(ls "$data"/*.jsonl | wc -l)" = 1 ] || fail "the match was started again"
tail -n 1 "$data"/*.jsonl | grep -q '"match_winner":[01]' || fail "the record does not end with the result"
! grep -rq 'torn\|sesame' "$data" || fail "a torn line or the password is in the data"
[ -z "$(ls "$XDG_DATA_HOME/chalkline/tickets")" ] || fail "a ticket was left"
