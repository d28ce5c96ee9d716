import { normaliseName, type Ecosystem } from '../../../project/manifests/ecosystem.js';

/** Reads lines of `name: package package…`. */
function table(text: string): ReadonlyMap<string, string[]> {
  return new Map(
    text
      .trim()
      .split(/\s*[\n|]\s*/)
      .map((row) => {
        const [name = '', packages = ''] = row.split(': ');
        return [name, packages.split(' ')];
      }),
  );
}

const NPM_PROGRAMS = table(`
  tsc: typescript | tsserver: typescript | playwright: playwright @playwright/test | ng: @angular/cli
  nest: @nestjs/cli | biome: @biomejs/biome | ncc: @vercel/ncc | swc: @swc/cli | babel: @babel/cli
  changeset: @changesets/cli | commitlint: @commitlint/cli | svelte-kit: @sveltejs/kit | cdk: aws-cdk
  run-s: npm-run-all npm-run-all2 | run-p: npm-run-all npm-run-all2 | sequelize: sequelize-cli
  depcruise: dependency-cruiser | lhci: @lhci/cli | vsce: @vscode/vsce | firebase: firebase-tools
  graphql-codegen: @graphql-codegen/cli | cucumber-js: @cucumber/cucumber | sls: serverless
  vue-cli-service: @vue/cli-service | nuxi: nuxt | attw: @arethetypeswrong/cli | cap: @capacitor/cli`);

const PYTHON_MODULES = table(`
  yaml: pyyaml | PIL: pillow | bs4: beautifulsoup4 | sklearn: scikit-learn | skimage: scikit-image
  cv2: opencv-python opencv-python-headless opencv-contrib-python | dateutil: python-dateutil
  dotenv: python-dotenv | jwt: pyjwt | jose: python-jose | attr: attrs | git: gitpython
  Crypto: pycryptodome pycrypto | OpenSSL: pyopenssl | serial: pyserial | usb: pyusb | zmq: pyzmq
  MySQLdb: mysqlclient | fitz: pymupdf | docx: python-docx | pptx: python-pptx | magic: python-magic
  rest_framework: djangorestframework | rest_framework_simplejwt: djangorestframework-simplejwt
  corsheaders: django-cors-headers | django_filters: django-filter | grpc: grpcio | dns: dnspython
  bson: pymongo | gridfs: pymongo | pkg_resources: setuptools | mpl_toolkits: matplotlib
  github: pygithub | nacl: pynacl | wx: wxpython | gi: pygobject | win32api: pywin32 | win32com: pywin32
  googleapiclient: google-api-python-client | websocket: websocket-client | multipart: python-multipart
  telegram: python-telegram-bot | slugify: python-slugify | kafka: kafka-python | factory: factory-boy`);

/** Modules that arrive with another package, though the project does not declare them. */
const CARRIERS = table(`
  pydantic: fastapi pydantic-settings sqlmodel | starlette: fastapi | sqlalchemy: flask-sqlalchemy sqlmodel alembic
  werkzeug: flask | jinja2: flask | click: flask typer | botocore: boto3 | urllib3: requests
  numpy: pandas scipy matplotlib scikit-learn | typing-extensions: pydantic fastapi | rack: rails sinatra
  active_support: rails | active_record: rails | action_controller: rails | @jest/globals: jest`);

const GO_MODULE =
  /^(?:(?:github\.com|gitlab\.com|bitbucket\.org|golang\.org)\/[^/]+\/[^/]+|[^/]+\/[^/]+)(?:\/v\d+(?=\/|$))?/;

/** The packages that may provide an imported module, the likeliest first. */
export function providersOfModule(ecosystem: Ecosystem, module: string): string[] {
  const segments = module.split('/');
  const [root = ''] = ecosystem === 'pypi' ? module.split('.') : segments;
  switch (ecosystem) {
    case 'npm': {
      const name = segments.slice(0, module.startsWith('@') ? 2 : 1).join('/');
      return [name, `@types/${name.replace('@', '').replace('/', '__')}`];
    }
    case 'pypi':
      return [
        ...(PYTHON_MODULES.get(root) ?? []),
        root,
        `py${root}`,
        `python-${root}`,
        `django-${root}`,
      ];
    case 'go':
      return [
        GO_MODULE.exec(module)?.[0] ?? module,
        ...segments.map((_, index) => segments.slice(0, index + 1).join('/')),
      ];
    case 'gem':
      return [root, segments.join('-'), root.replaceAll('_', ''), root.replaceAll('_', '-')];
    default:
      return [module];
  }
}

/** The packages that may provide a program that `npx` runs, the likeliest first. */
export function providersOfProgram(program: string): string[] {
  return [...(NPM_PROGRAMS.get(program) ?? []), program, `${program}-cli`, `@${program}/cli`];
}

export function carriersOf(ecosystem: Ecosystem, name: string): string[] {
  return CARRIERS.get(normaliseName(ecosystem, name)) ?? [];
}
