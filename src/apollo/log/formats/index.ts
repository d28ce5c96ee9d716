import { firstOf, type Format } from '../format.js';
import { ava } from './ava.js';
import { bundlers } from './bundlers.js';
import { coverage } from './coverage.js';
import { cppTests } from './cpp-tests.js';
import { exceptions } from './exceptions.js';
import { formatters } from './formatters.js';
import { general } from './general.js';
import { ginkgo } from './ginkgo.js';
import { go } from './go.js';
import { jest } from './jest.js';
import { jvm } from './jvm.js';
import { knip } from './knip.js';
import { listings } from './listings.js';
import { nodeSpec } from './node-spec.js';
import { numbered } from './numbered.js';
import { compilerLine, oneLine } from './one-line.js';
import { phpstan } from './phpstan.js';
import { playwright } from './playwright.js';
import { pytest } from './pytest.js';
import { python } from './python.js';
import { runners } from './runners.js';
import { rust } from './rust.js';
import { snippets } from './snippets.js';
import { tap } from './tap.js';
import { vitest } from './vitest.js';
import { workflowCommands } from './workflow-commands.js';

/**
 * Fresh formats for one process. The first to open a block wins, so the general ones come last.
 * A group is passed over with one test, which is quick if all of it heeds from a line's start, or none.
 */
export function createFormats(): Format {
  return firstOf(
    formatters(), // It must see the first line, whatever that is.
    compilerLine,
    firstOf(workflowCommands, vitest, jest(), nodeSpec(), ava(), tap()),
    pytest(),
    firstOf(python, go(), ginkgo, rust()),
    firstOf(cppTests, jvm(), runners),
    firstOf(coverage, playwright, numbered(), listings(), phpstan, knip),
    snippets,
    bundlers,
    oneLine,
    exceptions,
    general(),
  );
}
