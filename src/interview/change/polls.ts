import { code, listOf } from '../../model/words.js';
import { NOT_KNOWN, type Option, type Poll } from '../poll.js';
import { revisitPoll } from '../specification.js';

/** The topics of Athena's objections to the idea itself go on with the package or the path. */
export const ABOUT_PACKAGE = 'package ';
export const ABOUT_FILE = 'file ';

export const REVISIT_CHANGE = revisitPoll([
  { value: 'kind place', label: 'What is to exist, and where' },
  { value: 'verification success', label: 'How success is observed' },
  { value: 'risk mitigation', label: 'What could go wrong' },
  { value: 'exclusions', label: 'What is out of scope' },
]);

const FEATURE = { value: 'feature', label: 'Something new that the project cannot do yet' };
const CHANGE = { value: 'change', label: 'Different behaviour in something that exists' };
const FIX = { value: 'fix', label: 'The same behaviour, without a fault' };
const REFACTOR = { value: 'refactor', label: 'The same behaviour, from reorganised code' };

export function kindPoll(idea: string): Poll {
  return {
    topic: 'kind',
    question: 'What will exist when this is done?',
    settles: "the task's type and description",
    options: kindsFor(idea),
    freeText: 'Describe it',
    voids: ABOUT_PACKAGE,
  };
}

function kindsFor(idea: string): Poll['options'] {
  if (/^(fix|repair|stop|prevent)\b|\b(bug|crash)/i.test(idea)) {
    return [FIX, CHANGE, FEATURE, REFACTOR];
  }
  if (/^(refactor|rename|move|extract|split|simplify)\b/i.test(idea)) {
    return [REFACTOR, CHANGE, FEATURE, FIX];
  }
  if (/^(change|make|update|remove|replace)\b/i.test(idea)) return [CHANGE, FEATURE, FIX, REFACTOR];
  return [FEATURE, CHANGE, FIX, REFACTOR];
}

/** An option whose words go into the plan as they are. */
function stated(text: string): Option {
  return { value: text, label: text };
}

export function successPoll(command: string, allChecks: readonly string[], type: string): Poll {
  const passes = `${code(command)} exits with 0`;
  const newTest = stated(`${passes} and runs a new test of this change`);
  const regression = stated(`A new test fails before the change, and ${passes} after it`);
  const unchanged = stated(`${passes} with no test file changed`);
  const everything = stated(
    allChecks.length > 1 ? `${listOf(allChecks.map(code), Infinity)} each exit with 0` : passes,
  );
  const byType: Record<string, Poll['options']> = {
    fix: [regression, newTest, everything, NOT_KNOWN],
    refactor: [unchanged, everything, newTest, NOT_KNOWN],
  };
  return {
    topic: 'success',
    question: 'How will you see that it works?',
    settles: 'the acceptance criterion',
    options: byType[type] ?? [newTest, regression, everything, NOT_KNOWN],
    freeText: 'Name an output, an exit code or a number to observe',
  };
}

export function verificationPoll(options: Poll['options']): Poll {
  return {
    topic: 'verification',
    question: 'Which command fails if the work is wrong?',
    settles: 'the verification command',
    options,
    freeText: 'Type the command',
    voids: 'success',
  };
}

const BREAKAGE = stated('Something that works today may break');
const BAD_INPUT = stated('Empty or malformed input may be mishandled');
const DATA_LOSS = stated('Stored data may be lost or become unreadable');

/** The mitigation that goes with each authored risk. */
export const MITIGATIONS = new Map([
  [BREAKAGE.value, 'The existing tests must still pass'],
  [BAD_INPUT.value, 'Tests cover empty and malformed input'],
  [DATA_LOSS.value, 'Existing data is never rewritten, and a test reads the old format'],
]);

export function riskPoll(): Poll {
  return {
    topic: 'risk',
    question: 'What is most likely to go wrong?',
    settles: 'the risk and its mitigation',
    options: [BREAKAGE, BAD_INPUT, DATA_LOSS, NOT_KNOWN],
    freeText: 'Describe the risk',
    voids: 'mitigation',
  };
}

export const MITIGATION_POLL: Poll = {
  topic: 'mitigation',
  question: 'What keeps that risk in check?',
  settles: 'the mitigation',
  options: [
    stated('A test provokes that case and checks the result'),
    stated('The code detects that case and stops with an error'),
    stated('The new behaviour stays off until a setting turns it on'),
    NOT_KNOWN,
  ],
  freeText: 'Describe the safeguard',
};

export function exclusionsPoll(otherFolder: string | undefined): Poll {
  return {
    topic: 'exclusions',
    question: 'What should this change leave alone?',
    settles: 'what is out of scope',
    options: [
      stated('Whatever the idea does not need, tidying included'),
      stated('The names and signatures that other code relies on'),
      stated(otherFolder ? `Everything in ${code(otherFolder)}` : 'Settings and stored data'),
      stated('Speed, polish and docs: a runnable slice is enough'),
    ],
    freeText: 'Name what is out of scope',
  };
}

const REWORD = 'Reword the idea';

/** `key` is the package as `ecosystem:name`. */
export function packagePoll(key: string): Poll {
  const name = code(key.slice(key.indexOf(':') + 1));
  return {
    topic: ABOUT_PACKAGE + key,
    question: `May the project take on ${name}?`,
    settles: '`audit.allowedPackages`',
    options: [
      { value: 'without', label: `No: build it without ${name}` },
      { value: 'allow', label: `Yes: allow ${name}`, hint: 'edits the config' },
      { value: 'later', label: `Not now: leave out the part that needs ${name}` },
      NOT_KNOWN,
    ],
    freeText: REWORD,
  };
}

export function filePoll(path: string): Poll {
  return {
    topic: ABOUT_FILE + path,
    question: `May the work change ${code(path)}?`,
    settles: "the plan's scope",
    options: [
      { value: 'allow', label: `Yes: add ${code(path)} to the files` },
      { value: 'without', label: `No: build it without changing ${code(path)}` },
      { value: 'later', label: `Not now: leave out the part that changes ${code(path)}` },
      NOT_KNOWN,
    ],
    freeText: REWORD,
  };
}
