#!/usr/bin/env bash
# Runs the workflow tests in a network namespace that has only loopback, because act reaches for
# the network whatever it is asked to do. Arguments go to jest.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
PATH="$PWD/.tools/workflows/bin:$PATH:/usr/sbin:/sbin"

fail() {
  echo "$*" >&2
  exit 1
}

for tool in unshare ip; do
  command -v "$tool" >/dev/null || fail "'$tool' is missing. These tests need Linux, with util-linux and iproute2."
done
for tool in act actionlint zizmor; do
  command -v "$tool" >/dev/null || fail "'$tool' is missing. '.ci/run workflows' installs it."
done

isolate=(unshare --net)
((EUID == 0)) || isolate+=(--map-root-user)
"${isolate[@]}" true || fail "A network namespace cannot be made. Run as root, or allow unprivileged user namespaces."

OUTER_NETWORK=$(readlink /proc/self/ns/net) exec "${isolate[@]}" \
  bash -c 'ip link set lo up && exec npm test -- --config __tests__/workflows/jest.config.js "$@"' - "$@"
