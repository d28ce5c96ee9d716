// Loaded into a process, to write its peak memory in KiB to descriptor 3.
import { existsSync, readFileSync, writeSync } from 'node:fs';

const STATUS = '/proc/self/status';

process.on('exit', () => {
  // On Linux, maxRSS would include the memory of the process that forked this one.
  const peak = existsSync(STATUS)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1]
    : process.resourceUsage().maxRSS;
  writeSync(3, String(peak));
});
