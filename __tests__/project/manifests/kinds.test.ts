import { isManifest } from '../../../src/project/manifests/kinds.js';

test.each([
  'package.json',
  'apps/web/package.json',
  'requirements-dev.txt',
  'dev-requirements.in',
  'requirements/base.txt',
  'pyproject.toml',
  'Pipfile',
  'crates/a/Cargo.toml',
  'go.mod',
  'Gemfile',
  'a.gemspec',
  'composer.json',
  'src/App.csproj',
  'Directory.Packages.props',
])('%s is a manifest', (path) => expect(isManifest(path)).toBe(true));

test.each([
  'package-lock.json',
  'my-package.json',
  'node_modules/a/package.json',
  'vendor/a/b/composer.json',
  'docs/requirements.md',
  'Gemfile.lock',
])('%s is not', (path) => expect(isManifest(path)).toBe(false));
