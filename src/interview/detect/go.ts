import { posix } from 'node:path';
import type { Folder } from '../survey.js';
import { checksOf, SETUP_GO, type Toolchain } from './toolchain.js';

export function detectGo(folder: Folder): Toolchain {
  const others = folder.files.filter((path) => path.endsWith('/go.mod'));
  const sources = folder.files.filter(
    (path) => path.endsWith('.go') && !others.some((other) => path.startsWith(other.slice(0, -6))),
  );
  const file = (name: string): string => posix.join(folder.path, name);
  const cache: Record<string, string | boolean> = folder.has('go.sum')
    ? { 'cache-dependency-path': file('go.sum') }
    : { cache: false };
  return {
    label: 'Go',
    setup: [{ uses: SETUP_GO, with: { 'go-version-file': file('go.mod'), ...cache } }],
    // `go vet` compiles everything, and unlike `go build` leaves no program behind.
    checks: checksOf({
      lint: sources.length > 0 && 'go vet ./...',
      test: sources.some((path) => path.endsWith('_test.go')) && 'go test ./...',
    }),
    programs: ['go', 'gofmt'],
    remarks: folder.files.some((path) => path.startsWith('.golangci.'))
      ? [
          '`golangci-lint` is left out: install your version in the workflow, then add it as a sensor.',
        ]
      : [],
  };
}
