#!/bin/sh
# Installs the programs that tests run, where that needs no password. Tests skip what stays missing.
set -u
PATH="$PATH:/usr/games"

missing=""
# Each is a package, or a program and its package.
for each in redis-server chromium gnubg npm caddy xvfb-run:xvfb xauth WebKitWebDriver:webkit2gtk-driver; do
    command -v "${each%:*}" >/dev/null || missing="$missing ${each#*:}"
done

if [ -n "$missing" ]; then
    [ "$(id -u)" = 0 ] && as_root="" || as_root="sudo -n"
    # shellcheck disable=SC2086
    if ! command -v apt-get >/dev/null || ! {
        $as_root apt-get update -qq &&
            $as_root env DEBIAN_FRONTEND=noninteractive \
                apt-get install -y -qq --no-install-recommends $missing
    } >/dev/null; then
        echo "Some tests will be skipped. To run them too: sudo apt-get install$missing"
    fi
fi

if command -v npm >/dev/null && [ ! -d node_modules/html-minifier-terser ]; then
    npm ci || echo "The accessibility tests will be skipped. To run them too: npm ci"
fi
