// Holds requests to GitHub's own schemas, and to the limits that its docs state only in words.
import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';

const fixture = new URL('../fixtures/github/operations.json', import.meta.url);
const ajv = addFormats(new Ajv({ strict: false }));
const coercing = addFormats(new Ajv({ strict: false, coerceTypes: true }));

const OPERATIONS = Object.entries(JSON.parse(readFileSync(fixture, 'utf8')).operations).map(
  ([id, { method, path, query, body }]) => ({
    id,
    method,
    pattern: new RegExp(`^(?:/api/v3)?${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
    query: { type: 'object', properties: query, additionalProperties: false },
    body: body && { ...body, additionalProperties: false },
  }),
);

export function findOperation(method, pathname) {
  const operation = OPERATIONS.find(
    (known) => known.method === method && known.pattern.test(pathname),
  );
  return operation && { ...operation, parameters: { ...operation.pattern.exec(pathname).groups } };
}

/** What GitHub would refuse in the request, if anything. */
export function violationOf(operation, query, body) {
  if (!coercing.validate(operation.query, query)) return coercing.errorsText();
  if (query.per_page > 100) return 'per_page is over 100';
  if (operation.body && !ajv.validate(operation.body, body ?? {})) return ajv.errorsText();
  if (body?.body?.length > 65_536) return 'Body is too long (maximum is 65536 characters)';

  const { title, summary = '', annotations = [] } = body?.output ?? {};
  if (body?.output && !title) return 'output needs a title';
  if (Buffer.byteLength(summary) > 65_535) return 'summary is over 65535 bytes';
  return annotations.map(annotationViolation).find(Boolean);
}

function annotationViolation({ title = '', message, start_line, end_line, start_column }) {
  if (title.length > 255) return 'an annotation title is over 255 characters';
  if (message === '' || Buffer.byteLength(message) > 65_536) {
    return 'an annotation message is empty or over 64 KB';
  }
  if (start_line < 1 || end_line < start_line) return 'an annotation has no such lines';
  if (start_column !== undefined && start_line !== end_line) return 'columns need a single line';
}
