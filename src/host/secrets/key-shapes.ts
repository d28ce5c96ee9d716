/** The prefixes of well-known keys, and what follows them. Each key starts with a `LONG_NAME`. */
const SHAPES: [prefixes: string[], rest: string][] = [
  [['ghp_', 'gho_', 'ghu_', 'ghs_', 'ghr_'], '[A-Za-z0-9]{30,255}'], // GitHub
  [['github_pat_'], '\\w{30,255}'],
  [['eC1hY2Nlc3MtdG9rZW46'], '[A-Za-z0-9+/=]{8,2048}'], // "x-access-token:…", as git sends it
  [['glpat-'], '[\\w-]{20,255}'], // GitLab
  [['npm_'], '[A-Za-z0-9]{36}'],
  [['pypi-AgE'], '[\\w-]{50,1024}'],
  [['AKIA', 'ASIA'], '[A-Z0-9]{16}'], // AWS
  [['AIza'], '[\\w-]{35}'], // Google
  [['xoxa-', 'xoxb-', 'xoxp-', 'xoxr-', 'xoxs-'], '[A-Za-z0-9-]{15,255}'], // Slack
  [['sk_live_', 'rk_live_'], '[A-Za-z0-9]{16,255}'], // Stripe
  [['sk-ant-api', 'sk-ant-admin', 'sk-proj-', 'sk-svcacct-'], '[\\w-]{20,255}'], // Anthropic, OpenAI
  [['eyJhbGci', 'eyJ0eXAi', 'eyJraWQi'], '[\\w-]{12,512}\\.[\\w-]{10,8192}\\.[\\w-]{10,1024}'], // JWT
];

const KEY_NAME = '[A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----';
const BEFORE_END = '(?:(?!-----END)[^])';
/** Before a line of the key may stand indentation, a log's prefix or an escaped line break. */
const KEY_LINE = `${BEFORE_END}{0,120}?[A-Za-z0-9+/=]{40,128}`;
const KEY_END = `${BEFORE_END}{0,240}-----END ${KEY_NAME}`;

/** The end is optional, and a beginning alone hides nothing: either would cost the rest of a log. */
const PRIVATE_KEY = `-----BEGIN ${KEY_NAME}(?:${KEY_LINE}){1,120}(?:${KEY_END})?`;

/** Every private key holds this in its first line. */
export const PRIVATE_KEY_CUE = 'VATE KEY';

export const KEY_PREFIXES = SHAPES.flatMap(([prefixes]) => prefixes);

export const KEY_PATTERNS = [
  PRIVATE_KEY,
  ...SHAPES.map(([prefixes, rest]) => `(?:${prefixes.join('|')})${rest}`),
];
