import { indispensableProgram } from '../../src/shell/indispensable-program.js';

test.each([
  ['tool "a || b"', 'tool'],
  ['# a remark\n./tool a | tee log && b', './tool'],
  ['tool\nother || true', 'tool'],
  ['tool || true', undefined],
  ['tool && a; b', undefined],
  ['! tool', undefined],
  ['PATH=bin tool', undefined],
  ['$TOOL a', undefined],
  ['tool () { a; }; tool', undefined],
  ['powershell -Command a', undefined],
])('%j: %s', (source, program) => expect(indispensableProgram(source)).toBe(program));
