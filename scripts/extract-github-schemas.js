// Cuts the operations that the gate calls out of GitHub's OpenAPI description, for the tests'
// stand-in. The description is too large to depend on: unpack @octokit/openapi anywhere, then
//   node scripts/extract-github-schemas.js PATH/generated/api.github.com.json
import { readFileSync, writeFileSync } from 'node:fs';

const OPERATIONS = [
  'actions/download-job-logs-for-workflow-run',
  'actions/list-jobs-for-workflow-run',
  'actions/list-workflow-runs',
  'actions/re-run-workflow',
  'actions/re-run-workflow-failed-jobs',
  'checks/create',
  'checks/get',
  'checks/list-for-ref',
  'checks/update',
  'issues/create-comment',
  'issues/list-comments',
  'issues/update-comment',
  'pulls/get',
  'pulls/list',
  'pulls/list-review-comments',
  'pulls/list-reviews',
  'repos/get-collaborator-permission-level',
  'repos/list-pull-requests-associated-with-commit',
  'users/get-authenticated',
];

const description = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const follow = (node) =>
  node.$ref
    ? node.$ref
        .split('/')
        .slice(1)
        .reduce((parent, key) => parent[key], description)
    : node;

const operations = {};
for (const [path, methods] of Object.entries(description.paths)) {
  for (const [method, { operationId, parameters = [], requestBody }] of Object.entries(methods)) {
    if (!OPERATIONS.includes(operationId)) continue;
    const query = parameters.map(follow).filter((parameter) => parameter.in === 'query');
    operations[operationId] = {
      method: method.toUpperCase(),
      path,
      query: Object.fromEntries(query.map(({ name, schema }) => [name, follow(schema)])),
      body: requestBody?.content['application/json'].schema,
    };
  }
}

const source = `GitHub's REST API description ${description.info.version} (MIT licence), from @octokit/openapi`;
const withoutProse = (key, value) =>
  (key === 'description' && typeof value === 'string') || key === 'discriminator'
    ? undefined
    : value;
writeFileSync(
  '__tests__/fixtures/github/operations.json',
  `${JSON.stringify({ source, operations }, withoutProse, 1)}\n`,
);
