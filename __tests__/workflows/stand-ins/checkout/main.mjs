import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const { env } = process;
const repository = env.INPUT_REPOSITORY || env.GITHUB_REPOSITORY;
const folder = join(env.GITHUB_WORKSPACE, env.INPUT_PATH || '.');
const sparse = (env['INPUT_SPARSE-CHECKOUT'] ?? '').split('\n').filter(Boolean);
const git = (...args) => execFileSync('git', args, { cwd: folder });

// With STAND_IN_READER, any other repository than the workflow's is private.
const reader = repository !== env.GITHUB_REPOSITORY && env.STAND_IN_READER;
if (reader && env.INPUT_TOKEN !== reader) throw new Error('Repository not found');

mkdirSync(folder, { recursive: true });
git('init', '--quiet');
git('remote', 'add', 'origin', pathToFileURL(join(env.STAND_IN_REPOSITORIES, repository)).href);
git('fetch', '--quiet', '--no-tags', '--depth=1', 'origin', env.INPUT_REF || env.GITHUB_SHA);
if (sparse.length > 0) git('sparse-checkout', 'set', '--cone', ...sparse);
git('checkout', '--quiet', '--detach', 'FETCH_HEAD');
console.log(`Checked out ${repository}`);
