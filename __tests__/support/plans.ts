const HEADER = {
  'Phase ID': '01-greeting',
  Status: 'PENDING_AUDIT',
  'Created At': '2026-03-02T09:00:00Z',
};

const PREAMBLE = `Work follows [GLOBAL_RULES.md](GLOBAL_RULES.md).
Circuit breaker: after 3 failed attempts at a task, stop and escalate.`;

function soundTask(number) {
  const file = number === 1 ? 'src/greet.js' : `src/part${number}.js`;
  return {
    ID: `T-0${number}`,
    Type: 'feature',
    Description: 'Add a function that greets by name.',
    Dependencies: 'None',
    'Files Expected': [`\`${file}\``],
    'Acceptance Criteria': ['`greet("Ada")` returns "Hello, Ada".'],
    'Verification Command': `\`node --check ${file}\``,
    'Rollback Command': `\`git checkout -- ${file}\``,
    Risks: 'A caller may pass an empty name.',
    Mitigation: 'Fall back to "stranger", and cover that with a test.',
  };
}

function bullets(fields) {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([label, value]) =>
      Array.isArray(value)
        ? [`- **${label}:**`, ...value.map((item) => `  - ${item}`)].join('\n')
        : `- **${label}:** ${value}`,
    )
    .join('\n');
}

/**
 * The text of a sound plan in the native format. `header` and each of `tasks` override fields by
 * label, and `undefined` removes one. Task 1 changes src/greet.js; task N changes src/partN.js.
 */
export function planText({ header = {}, preamble = PREAMBLE, tasks = [{}], ending = '' } = {}) {
  const sections = tasks.map(
    (task, index) =>
      `### Task ${index + 1}: Greeting\n\n${bullets({ ...soundTask(index + 1), ...task })}`,
  );
  const parts = [
    '# PLAN - Greeting',
    bullets({ ...HEADER, ...header }),
    preamble,
    '## Tasks',
    ...sections,
    ending,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

/** The 1-based line of the first line of `text` that holds `needle`. */
export function lineOf(text, needle) {
  const index = text.split('\n').findIndex((line) => line.includes(needle));
  if (index < 0) throw new Error(`No line holds ${needle}`);
  return index + 1;
}
