import { Readable } from 'node:stream';
import { setImmediate as tick } from 'node:timers/promises';
import { pump } from '../../../src/host/process/output-pump.js';

test.each([undefined, {}])(
  'a pipe whose handle is %j is read whole, and held back by a slow sink',
  async (_handle) => {
    const pieces = ['one ', 'two ', 'three'].map((text) => Buffer.from(text));
    const pipe = Object.assign(Readable.from(pieces).pause(), { _handle });
    const closed = new Promise((resolve) => pipe.once('close', resolve));
    const events = [];
    const sink = async (chunk) => {
      events.push(chunk.toString());
      await tick();
      events.push('taken');
    };
    await pump(pipe, closed, sink, () => events.push('failure'));
    expect(events).toEqual(['one ', 'taken', 'two ', 'taken', 'three', 'taken']);
  },
);
