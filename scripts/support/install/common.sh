# shellcheck shell=bash disable=SC2034
# What the scripts of this folder share. They install system-wide, so they are only for the roots of scripts/check.
set -euo pipefail

fail() {
	echo "${0##*/}: $*" >&2
	exit 1
}

[ -d /srv/php-opencl.git ] || fail "this runs only in a root that scripts/support/debian-root made"
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
version=$(sed -n 's/^#define PHP_OPENCL_VERSION "\(.*\)"$/\1/p' "$checkout/php_opencl.h")
# The release that upgrades start from.
previous=1.1.0 previous_commit=e5054ed
token='token-of-the-install-check'
php_version=$(apt-cache depends php-cli | grep -om1 '[0-9][0-9.]*')

step() {
	echo "-- $*"
}

# Usage: expect PATTERN COMMAND...
expect() {
	local output
	output=$("${@:2}") || fail "${*:2} failed: $output"
	grep -qE -- "$1" <<<"$output" || fail "${*:2} printed no \"$1\" in: $output"
}

# Usage: expect_failure PATTERN COMMAND...
expect_failure() {
	local output
	! output=$("${@:2}" 2>&1) || fail "${*:2} succeeded: $output"
	grep -qE -- "$1" <<<"$output" || fail "${*:2} printed no \"$1\" in: $output"
}

# Usage: eventually PATTERN COMMAND...
eventually() {
	for _ in {1..60}; do
		! (expect "$@") 2>/dev/null || return 0
		sleep 0.5
	done
	expect "$@"
}

install_packages() {
	local output
	output=$(sudo "$checkout/scripts/support/apt-install" "$@" 2>&1) || fail "$output"
}

# What docs/install.md asks for, with PoCL as the driver.
prerequisites=(php-cli php-dev php-pear build-essential ocl-icd-libopencl1 pocl-opencl-icd)

enable_extension() {
	echo extension=opencl | sudo tee "/etc/php/$php_version/mods-available/opencl.ini" >/dev/null
	sudo phpenmod opencl
}

disable_extension() {
	sudo phpdismod opencl
	sudo rm "/etc/php/$php_version/mods-available/opencl.ini"
}

# Puts one Radeon on the PCI bus. The mount hides this machine's own bus, and only inside the root.
plug_in_card() {
	local card=/sys/bus/pci/devices/0000:43:00.0 pair
	sudo mount -t tmpfs -o "uid=$UID,mode=755" pci /sys/bus/pci/devices
	mkdir -p $card/{hwmon/hwmon0,drm/renderD128}
	ln -s ../../drivers/amdgpu $card/driver
	# A job gets only a card whose device file it can open.
	sudo install -D -m 666 /dev/null /dev/dri/renderD128
	for pair in vendor=0x1002 device=0x744c class=0x030000 gpu_busy_percent=42 hwmon/hwmon0/{name=amdgpu,temp1_input=54000}; do
		echo "${pair#*=}" >"$card/${pair%%=*}"
	done
}

# Usage: try_extension VERSION
try_extension() {
	expect "^$1\$" php -r 'echo phpversion("opencl");'
	# shellcheck disable=SC2016
	expect '\[max_compute_units\] => [1-9]' php -r '
		foreach (cl_get_platform_ids() as $platform) {
			print_r(cl_get_platform_info($platform));
			foreach (cl_get_device_ids($platform) as $dev) print_r(cl_get_device_info($dev));
		}'
}

# Only a monitor has a history, so this passes only while its file is read.
expect_monitor() {
	eventually '"utilization":\[.*42' "$@" php -r 'echo json_encode(cl_get_history());'
}

# Usage: try_monitor USER COMMAND...
# Runs it in the folder that systemd would make for it.
try_monitor() {
	sudo install -d -o "$1" /run/php-opencl
	sudo -u "$@" &
	expect_monitor sudo -u www-data
	kill_tree $!
	[ ! -e /run/php-opencl/monitor ] || fail "the monitor left its file"
}

# sudo passes on no signal that comes from its own process group, so this signals the program that it started.
kill_tree() {
	sudo pkill --parent "$1"
	wait "$1"
}

free_port() {
	php -r 'echo parse_url("//" . stream_socket_get_name(stream_socket_server("tcp://127.0.0.1:0"), false))["port"];'
}

# Usage: expect_dashboard PORT VERSION
expect_dashboard() {
	local get=(curl -fsS -H "Authorization: Bearer $token") script
	eventually 'Portable Computing Language' "${get[@]}" "127.0.0.1:$1/api.php"
	expect '43:00\.0' "${get[@]}" "127.0.0.1:$1/"
	script=$("${get[@]}" "127.0.0.1:$1/" | grep -io '[^"]*uplot[^"]*\.js') || fail "the page loads no charts"
	expect 'uPlot' "${get[@]}" "127.0.0.1:$1/${script//&amp;/\&}"
	expect "^opencl_host_info.*version=\"$2\"" "${get[@]}" "127.0.0.1:$1/metrics.php"
}

# Usage: try_command PATH
try_command() {
	local port
	expect '^1 .* CPU ' "$1"
	expect '43:00\.0.* 42' "$1" status
	expect 'FP32' "$1" bench
	expect ' reserved ' "$1" run -- "$1" status
	port=$(free_port)
	OPENCL_DASHBOARD_TOKEN=$token "$1" serve --listen "127.0.0.1:$port" &
	expect_dashboard "$port" "$version"
	kill $!
	wait $! || true
}

# Sets up the dashboard under nginx and PHP-FPM with the files of whichever version is installed, and sets $site_port.
start_site() {
	site_port=$(free_port)
	sudo mkdir -p /run/php
	sudo cp /usr/share/php/opencl/deploy/php-fpm.conf "/etc/php/$php_version/fpm/pool.d/opencl.conf"
	# The root shares this machine's network, so it takes neither port 80 nor 8420.
	sudo rm /etc/nginx/sites-enabled/default
	sed "s/listen 8420/listen 127.0.0.1:$site_port/" /usr/share/php/opencl/deploy/nginx.conf |
		sudo tee /etc/nginx/conf.d/opencl.conf >/dev/null
	sudo nginx
	restart_fpm
}

# The site was set up without a token, so the new version stays closed until it has one.
finish_site_upgrade() {
	restart_fpm
	expect_failure OPENCL_DASHBOARD_TOKEN curl -sS --fail-with-body "127.0.0.1:$site_port/"
	echo "env[OPENCL_DASHBOARD_TOKEN] = $token" | sudo tee -a "/etc/php/$php_version/fpm/pool.d/opencl.conf" >/dev/null
	restart_fpm
	expect_dashboard "$site_port" "$version"
}

restart_fpm() {
	sudo "/etc/init.d/php$php_version-fpm" restart
}

expect_nothing_left() {
	local left
	expect '^bool\(false\)$' php -r 'var_dump(extension_loaded("opencl"));'
	# PECL leaves empty folders, and the site's two files are the user's.
	left=$(sudo find /usr /etc ! -type d -regex '.*\(/opencl[./].*\|php-opencl.*\)' ! -name opencl.conf ! -path '*/include/*')
	[ -z "$left" ] || fail "these files were left: $left"
}

install_previous_release() {
	expect 'install ok' sudo pecl install --offline "/srv/packages/previous/opencl-$previous.tgz"
	enable_extension
	try_extension $previous
}

# Not `pecl upgrade`, which writes over opencl.so in place and so crashes each process that has loaded it.
upgrade_with_pecl() {
	expect 'uninstall ok' sudo pecl uninstall opencl
	expect 'install ok' sudo pecl install --offline "/srv/packages/opencl-$version.tgz"
}
