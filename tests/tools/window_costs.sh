#!/usr/bin/env bash
# window_costs.sh CHALKLINE prints the time to the first frame, and what a still window costs.
# It needs Linux, Xvfb and xdotool.
source "$(dirname "$0")/../cli/common.sh"
start_display

seconds=20
cpu_ticks() { awk '{print $14 + $15}' "/proc/$1/stat"; }

for command in practice local "lab circle-edge"; do
    started=$(date +%s%N)
    # shellcheck disable=SC2086 # a list of words
    "$chalkline" $command &
    game=$!
    # The first frame sets the title.
    until xdotool search --name '^chalkline - ' >/dev/null 2>&1; do :; done
    first=$((($(date +%s%N) - started) / 1000000))
    sleep 2
    before=$(cpu_ticks "$game")
    sleep "$seconds"
    share=$(awk "BEGIN {print 100 * ($(cpu_ticks "$game") - $before) / $(getconf CLK_TCK) / $seconds}")
    echo "$command: first frame after $first ms; still, $share% of a core"
    kill "$game"
    wait "$game"
done
