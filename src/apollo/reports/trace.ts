import type { Line } from '../log/format.js';
import { framesIn } from '../log/formats/frames.js';
import { mentionsOn } from '../log/formats/mentions.js';
import { pytestFrameOn } from '../log/formats/pytest.js';
import { pythonFrameOn } from '../log/formats/python.js';
import type { Spot } from './entry.js';

const LONGEST_LINE = 500;

/** The places that a failure's text names: its frames from the innermost, then any other. */
export function spotsIn(trace: string): Spot[] {
  const lines = trace.split('\n').map((row, index): Line => {
    const text = row.slice(0, LONGEST_LINE).trimEnd();
    return { text, shown: text, index, count: 1, isAfterBreak: false };
  });
  const frames = lines.flatMap((line) => [
    ...framesIn([line]),
    ...pythonFrameOn(line),
    ...pytestFrameOn(line),
  ]);
  // Python alone prints the innermost frame last.
  if (frames.at(-1)?.path.endsWith('.py')) frames.reverse();
  const spots = [...frames, ...lines.flatMap(mentionsOn)];
  return spots.map(({ path, line, column }) => ({ path, line, column }));
}
