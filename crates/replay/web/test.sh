#!/bin/sh
# Lints and type-checks the replay page's script, then tests the page in headless Chromium and Firefox.
# Needs Cargo, Node.js 20 or later, and the browsers on PATH or their paths in CHROMIUM and FIREFOX.
set -eu

if [ $# -ne 1 ] || [ ! -x "$1" ]; then
    echo "usage: $0 GRIDLAB_BINARY" >&2
    exit 2
fi
GRIDLAB=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
CHROMIUM=${CHROMIUM:-$(command -v chromium || command -v chromium-browser || true)}
if [ -z "$CHROMIUM" ]; then
    echo "error: there is no chromium on PATH. Install it, or set CHROMIUM to its path" >&2
    exit 2
fi
firefox=${FIREFOX:-$(command -v firefox-esr || command -v firefox || true)}
if [ -z "$firefox" ]; then
    echo "error: there is no firefox on PATH. Install it, or set FIREFOX to its path" >&2
    exit 2
fi
unset FIREFOX
SAMPLE_PAGES=$(mktemp -d)
trap 'rm -r "$SAMPLE_PAGES"' EXIT
export GRIDLAB CHROMIUM SAMPLE_PAGES

cd "$(dirname "$0")"
# Naming the package would choose other features, and so build it again.
cargo test --locked --quiet --workspace --lib -- --ignored write_pages
npm ci --ignore-scripts --no-audit --no-fund
npm run lint
npm test
FIREFOX=$firefox npm run test-firefox
