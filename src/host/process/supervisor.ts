/**
 * A bash script that runs its arguments in a process group of their own and exits with their code.
 *
 * Its stdin is a lifeline. That closes when the command ends, when the gate asks for it to end,
 * and when the gate dies, even by SIGKILL. A watchdog then ends what is left of the tree, and holds
 * stdout open until it has, so that the gate can wait for it.
 *
 * Output passes through `cat` because Node connects its children by sockets, on which Linux
 * refuses `> /dev/stderr`.
 */
export const SUPERVISOR = String.raw`
relay() { trap '' INT HUP TERM; PATH=/usr/bin:/bin:$PATH; exec cat; }

list_processes() {
  ps -A -o pid= -o ppid= -o pgid= || cat /proc/[0-9]*/stat | sed 's/(.*) . //'
}

# Descendants may lead groups of their own, as under timeout(1).
groups_under() {
  echo "-$1"
  list_processes | awk -v root="$1" '
    { parent[$1] = $2; group[$1] = $3 }
    END {
      doomed[root]
      do {
        grew = 0
        for (pid in parent)
          if (!(group[pid] in doomed) && (parent[pid] in group) && (group[parent[pid]] in doomed)) {
            doomed[group[pid]]; grew = 1; print "-" group[pid]
          }
      } while (grew)
    }'
}

gone_within() {
  local tenths=$1 group; shift
  for group; do
    while kill -0 -- "$group"; do
      (( tenths-- > 0 )) || return 1
      sleep 0.1
    done
  done
}

watchdog() {
  set +m
  PATH=/usr/bin:/bin:$PATH
  TMOUT= read -r _
  kill -0 -- "-$1" || return
  local groups=$(groups_under "$1")
  # A moment for stragglers such as tee to flush.
  gone_within 1 $groups && return
  kill -TERM -- $groups
  gone_within 10 $groups || kill -KILL -- $groups $(groups_under "$1")
}

exec 3<&0 </dev/null
exec 4> >(relay 3<&-)
exec 5> >(relay >&2 3<&- 4>&-)
exec 2>/dev/null
set -m
"$@" >&4 2>&5 3<&- 4>&- 5>&- &
job=$!
exec 4>&- 5>&-
watchdog "$job" <&3 &
wait "$job"
`;
