#!/usr/bin/env bash
# Bot processes play whole games at several tables of one real server, and both ends agree.
source "$(dirname "$0")/common.sh"

start_server --speed 200 --data "$scratch/kept/matches"
tables=(1 2 3 4)
games=(8-ball 9-ball 8-ball-apa 8-ball-casual)
bots=()
for table in "${tables[@]}"; do
    for name in 'Zoë "Z"' Bob; do
        "$chalkline" bot "127.0.0.1:$port" --name "$name" --table "../table $table" \
            --game "${games[table - 1]}" --size $((7 + table % 3)) \
            --seed "$table${#bots[@]}" >"$scratch/$table.${name:0:1}" &
        bots+=($!)
    done
done
for bot in "${bots[@]}"; do
    wait "$bot" || fail "a bot exited with $?"
done

result='^\{"winner": "(Zoë \\"Z\\"|Bob)", "shots": [1-9][0-9]*, "hash": "[0-9a-f]{16}"\}$'
for table in "${tables[@]}"; do
    cat "$scratch/$table.Z"
    grep -Eq "$result" "$scratch/$table.Z" || fail "that is not a result"
    cmp "$scratch/$table.Z" "$scratch/$table.B" || fail "the two ends disagree"
    record=$(grep -lF "\"../table $table\"" "$scratch"/kept/matches/*.jsonl)
    grep -qF "\"shots\": $(grep -c '"type":"shot"' "$record")," "$scratch/$table.Z" ||
        fail "the record has another number of shots"
done

kill "$server"
wait "$server" || fail "the server did not stop cleanly"
