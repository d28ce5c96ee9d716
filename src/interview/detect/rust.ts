import { posix } from 'node:path';
import type { Folder, Survey } from '../survey.js';
import { cacheOf, checksOf, runIn, type Toolchain } from './toolchain.js';
import type { Workflows } from './workflows.js';

const TEST_OR_DOCTEST = /#\[[\w:]*test\b|^[ \t]*\/\/[/!] ```/m;

export function detectRust(folder: Folder, _: Survey, ci: Workflows): Toolchain {
  const habits = [folder.text('Cargo.toml'), folder.text('Makefile'), ...ci.commands].join('\n');
  const uses = (tool: string, sign: RegExp): boolean =>
    folder.has(`${tool}.toml`) || folder.has(`.${tool}.toml`) || sign.test(habits);
  const formats = uses('rustfmt', /cargo fmt/);
  const lints = uses('clippy', /clippy/);
  // A file that was not read may hold a test.
  const hasTests = folder.files.some(
    (path) => path.endsWith('.rs') && TEST_OR_DOCTEST.test(folder.text(path) ?? '#[test]'),
  );

  const components = [formats && 'rustfmt', lints && 'clippy'].filter(Boolean).join(' ');
  const isPinned = folder.has('rust-toolchain.toml') || folder.has('rust-toolchain');
  const strictly = /clippy.*(-D ?|--deny )warnings/.test(habits) ? ' -- -D warnings' : '';
  return {
    label: 'Rust',
    setup: [
      ...[
        isPinned ? 'rustup toolchain install' : 'rustup update stable',
        ...(components ? [`rustup component add ${components}`] : []),
      ].map((run) => runIn(folder.path, run)),
      cacheOf(
        'cargo',
        ['~/.cargo/registry', '~/.cargo/git', posix.join(folder.path, 'target')],
        ['Cargo.lock', 'Cargo.toml'],
      ),
    ],
    checks: checksOf({
      format: formats && 'cargo fmt --all --check',
      lint: lints && `cargo clippy --workspace${strictly}`,
      build: !hasTests && 'cargo check --workspace',
      test: hasTests && 'cargo test --workspace',
    }),
    programs: ['cargo', 'rustc'],
    remarks: [],
  };
}
