import { posix } from 'node:path';
import { isAside } from '../../project/path-kinds.js';
import { hasTestName, isInTestFolder } from '../../project/tests/test-files.js';
import { folderOf, inProject, type Folder, type Survey } from '../survey.js';
import { checksOf, SETUP_GO, type Step, type Toolchain } from './toolchain.js';

export function detectGo(folder: Folder, survey: Survey): Toolchain {
  const others = folder.files.filter((path) => path.endsWith('/go.mod'));
  const sources = folder.files.filter(
    (path) => path.endsWith('.go') && !others.some((other) => path.startsWith(other.slice(0, -6))),
  );
  return {
    label: 'Go',
    setup: [setupGo(survey)],
    // `go vet` compiles everything, and unlike `go build` leaves no program behind.
    checks: checksOf({
      lint: sources.length > 0 && 'go vet ./...',
      test: sources.some(hasTestName) && 'go test ./...',
    }),
    programs: ['go', 'gofmt'],
    remarks: folder.files.some((path) => path.startsWith('.golangci.'))
      ? [
          '`golangci-lint` is left out: install your version in the workflow, then add it as a sensor.',
        ]
      : [],
  };
}

/** One step for all modules, since a second would replace the first one's Go: the newest that any asks for. */
function setupGo(survey: Survey): Step {
  const home = folderOf(survey, survey.directory);
  const named = (name: string): string[] =>
    home.files.filter(
      (path) => posix.basename(path) === name && !isAside(path) && !isInTestFolder(path),
    );
  const versionIn = (path: string): string => /^go +(\S+)/m.exec(home.text(path) ?? '')?.[1] ?? '';
  const [newest = 'go.mod'] = named('go.mod').sort((a, b) =>
    versionIn(b).localeCompare(versionIn(a), 'en', { numeric: true }),
  );
  const sums = named('go.sum').map((path) => inProject(survey, path));
  const cache: Record<string, string | boolean> =
    sums.length > 0
      ? { 'cache-dependency-path': sums[1] ? inProject(survey, '**/go.sum') : sums.join() }
      : { cache: false };
  return { uses: SETUP_GO, with: { 'go-version-file': inProject(survey, newest), ...cache } };
}
