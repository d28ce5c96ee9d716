import { filesOf, type Plan, type Task } from '../../../model/plan.js';
import { code, plural } from '../../../model/words.js';
import { packageKey } from '../../../project/manifests/ecosystem.js';
import { inventoryOf, newPackageOf, type NewPackage } from '../packages/inventory.js';
import { hasTooManyMentions, MOST_MENTIONS, packageUsesIn } from '../packages/scan.js';
import type { PlacedUse } from '../packages/use.js';
import { isDemanded, type Condition, type Problem } from './condition.js';

export const externalDependencies: Condition = {
  number: 4,
  name: 'external-dependencies',
  title: 'External Dependency Import',
  severity: 'BLOCKER',
  summary: 'No task installs or imports a third-party package that the project does not have.',
  reason:
    "A new package is a decision for the project's owners. Every field and sample is searched for " +
    'installs by npm, pnpm, yarn, bun, pip, uv, poetry, gem, bundler, cargo, go, composer and ' +
    'dotnet, for runners that download (`npx -y`, `pnpm dlx`, `uvx`), and for imports in ' +
    'JavaScript, TypeScript, Python, Go, Rust and Ruby. Each is compared with every manifest at ' +
    'the base. Not findings: `npm ci`, `pip install -r`, standard libraries, local modules and ' +
    "path aliases, a declared package's program (`npx tsc`), a name in `audit.allowedPackages` " +
    '(`zod`, `npm:zod` or `@types/*`), and a sentence that forbids the install. Doubt is MINOR: ' +
    'a plain `npx` of an unknown program, or an import that may be local or come with another ' +
    "package. The ban is Pantheon's: a package that a plan in another format announces is INFO.",
  example: {
    language: 'markdown',
    failing: '- **Description:** Run `npm install left-pad` and pad the greeting with it.',
    mended: '- **Description:** Pad the greeting with `String.prototype.padStart`.',
  },
  check(plan, { project, config }) {
    if (hasTooManyMentions(plan)) {
      const message = `The plan has more than ${plural(MOST_MENTIONS, 'mention')} of packages, installers and imports, too many to review.`;
      const action = 'Split the plan into smaller ones.';
      return { problems: [{ line: plan.headerLine, message, action }], evidence: '' };
    }
    const uses = packageUsesIn(plan);
    if (uses.length === 0) {
      return { problems: [], evidence: 'The plan installs and imports no package.' };
    }
    const inventory = inventoryOf(
      project,
      plan.tasks.flatMap(filesOf),
      config.audit.allowedPackages,
    );
    const isBanned = plan.traits.contract || isDemanded('external-dependencies', config);
    const problems = new Map<string | undefined, Problem>();
    for (const use of uses) {
      const found = newPackageOf(use, inventory);
      if (!found) continue;
      const problem = problemOf(found, use, taskAt(plan, use.line));
      const key = isBanned ? problem.subject : problem.package;
      const earlier = problems.get(key);
      if (!earlier || (earlier.severity && found.certain)) problems.set(key, problem);
    }
    return {
      problems: [...problems.values()].map((problem) => (isBanned ? problem : announced(problem))),
      evidence: `Compared the plan's installs and imports with ${plural(project.manifests.length, 'manifest')}; ${isBanned ? 'none is certain to add a package' : `${plan.traits.title} plans may add packages`}.`,
    };
  },
};

function announced(problem: Problem): Problem {
  return { ...problem, severity: 'INFO', action: 'Check that the project wants it.' };
}

function taskAt({ tasks }: Plan, line: number): Task | undefined {
  return tasks.find((task) => task.line <= line && line <= task.endLine);
}

function problemOf(found: NewPackage, use: PlacedUse, task: Task | undefined): Problem {
  const key = packageKey(found);
  const isRenamed = use.how !== 'installs' && use.name.toLowerCase() !== found.name;
  const what = isRenamed ? `${code(use.name)} from ${code(found.name)}` : code(found.name);
  const verb = use.how === 'runs' && found.certain ? 'downloads and runs' : use.how;
  const doubt = found.certain ? '' : ', so it may be a new package';
  return {
    line: use.line,
    message: `${task?.id ?? 'The plan'} ${verb} ${what}, which no manifest of the project declares${doubt}.`,
    action: `Use what the project already has, or have ${code(found.name)} added to \`audit.allowedPackages\` in the config.`,
    subject: `${task?.id ?? 'plan'} ${key}`,
    package: key,
    ...(!found.certain && { severity: 'MINOR' }),
  };
}
