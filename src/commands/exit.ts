// The way out of a run. Every report is a view of its Result, and a front hears of nothing else but
// through its listener, so what is hidden here is hidden everywhere.
import type { Result } from '../model/result.js';
import type { Request } from './request.js';

/** Runs a command. Its output was redacted as it streamed, but cleaning it can uncover more. */
export async function withoutSecrets(
  request: Request,
  command: (request: Request) => Promise<Result>,
): Promise<Result> {
  const { redactor, listener: front } = request;
  const listener: Request['listener'] = front && {
    started: (sensor) => front.started({ ...sensor, command: redactor.text(sensor.command) }),
    output: front.output?.bind(front),
    finished: (result) => front.finished({ ...redactor.value(result), name: result.name }),
  };
  return redactor.value(await command({ ...request, listener }));
}
