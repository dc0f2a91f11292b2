#!/bin/sh
# Builds the arcade if need be, then plays the sample Battle at five seconds a screen.
set -e
cd "$(dirname "$0")"
node scripts/ensure.js
WONDERLAND_SAVES="${WONDERLAND_SAVES:-./saves}" exec ./dist/wonderland.js hero.txt enemies.txt 5.0 "$@"
