# shellcheck shell=bash
# Sourced by laravel-jobs and symfony-jobs, in the application's folder: two stand-in cards, and a job for them.
# shellcheck source=scripts/common.sh
. "$(dirname "$0")/../../common.sh"

cd "$1" || exit
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for bus in 1 2; do
	card=$work/sys/bus/pci/devices/0000:0$bus:00.0
	mkdir -p "$card"
	ln -s ../../drivers/amdgpu "$card/driver"
	for pair in vendor=0x1002 device=0x744c class=0x030000 gpu_busy_percent=0 unique_id=00000000000000a$bus \
		mem_info_vram_total=$((24 << 30)) mem_info_vram_used=0; do
		echo "${pair#*=}" >"$card/${pair%=*}"
	done
done
php=(php -d "extension=${OPENCL_EXTENSION:-$("$project/scripts/build")}" -d "opencl.system_root=$work"
	-d "opencl.reservations=$work/reservations")

# It stands in for `python3 train.py`, notes its card, and fails where another job has that. With $work/kill it kills
# its worker, and stays for as long as that file.
cat >"$work/python3" <<-SH
	#!/bin/sh
	mkdir "$work/\$ROCR_VISIBLE_DEVICES" || exit
	[ ! -e "$work/kill" ] || kill -9 \$(cat "$work/kill")
	while sleep 1 && [ -e "$work/kill" ]; do :; done
	rmdir "$work/\$ROCR_VISIBLE_DEVICES"
	echo "\$ROCR_VISIBLE_DEVICES" >>"$work/done"
SH
chmod +x "$work/python3"
PATH=$work:$PATH

# example FRAMEWORK FILE: writes the class that docs/jobs.md shows.
example() {
	mkdir -p "$(dirname "$2")"
	sed -n "/^\`\`\`php $1\$/,/^\`\`\`\$/p" "$project/docs/jobs.md" | sed '1s/.*/<?php/; $d' >"$2"
}

both_are_free() {
	"${php[@]}" "$project/bin/php-opencl" run --cards 2 --wait "$1" -- true 2>/dev/null
}

# check_workers COMMAND...: the command runs one job. Five at once share the two cards, and a sixth is killed.
check_workers() {
	local pid pids=()
	for _ in 1 2 3 4 5; do
		"$@" >/dev/null &
		pids+=($!)
	done
	for pid in "${pids[@]}"; do
		wait "$pid" || fail "a worker failed"
	done
	[ "$(wc -l <"$work/done") $(sort -u "$work/done" | wc -l)" = "5 2" ] || fail "the jobs ran on $(cat "$work/done")"

	! { sh -c 'echo $$ >"$0" && exec "$@"' "$work/kill" "$@"; } >/dev/null 2>&1 || fail "the worker was not killed"
	! both_are_free 0 || fail "a job lost its card with its worker"
	rm "$work/kill"
	both_are_free 30 || fail "the card outlasted its job"
	say "Five jobs shared two cards, and a job kept its card when its worker was killed."
}
