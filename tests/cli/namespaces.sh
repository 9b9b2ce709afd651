#!/usr/bin/env bash
# A game between two network namespaces: the guest finds the host by discovery, and the cable is
# pulled out and put back. It needs root, and is skipped without.
source "$(dirname "$0")/common.sh"
find_servers=$2
host=chalk-host-$$ guest=chalk-guest-$$

ip netns add "$host" 2>/dev/null || exit 77
trap 'clean_up; ip netns delete "$host"; ip netns delete "$guest"' EXIT
ip netns add "$guest"
ip -n "$host" link add cable type veth peer name cable netns "$guest" || exit 77
number=1
for side in "$host" "$guest"; do
    ip -n "$side" address add "10.77.0.$((number++))/24" dev cable
    ip -n "$side" link set cable up
    ip -n "$side" link set lo up
done

ip netns exec "$host" "$chalkline" serve --port 4321 --speed 60 --data "$scratch/data" >/dev/null &
found() { [ "$(ip netns exec "$guest" "$find_servers")" = 10.77.0.1:4321 ]; }
wait_for "discovery" found

ip netns exec "$host" "$chalkline" bot 127.0.0.1:4321 --name Host --game 9-ball --race 2 >"$scratch/host" &
first=$!
ip netns exec "$guest" "$chalkline" bot 10.77.0.1:4321 --name Guest --game 9-ball --race 2 >"$scratch/guest" 2>"$scratch/guest.err" &
second=$!
wait_for "a shot" grep -rq '"type":"shot"' "$scratch/data"

ip -n "$host" link set cable down
wait_for "the guest to notice" grep -q "Trying again" "$scratch/guest.err"
sleep 2
ip -n "$host" link set cable up

wait "$first" && wait "$second" || fail "a bot gave up: $(cat "$scratch/guest.err")"
cmp "$scratch/host" "$scratch/guest" || fail "the two ends disagree"
! grep -rq "did not come back" "$scratch/data" || fail "the match was claimed, not finished"
