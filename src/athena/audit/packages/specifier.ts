import { requirementName, type Ecosystem } from '../../../project/manifests/ecosystem.js';

const LOCAL =
  /^([./~\\]|[a-z]:[\\/]|(file|link|portal|workspace):)|@(workspace|file|link):|\.(tgz|whl|gem|zip|tar\.gz|txt)$/i;
const REMOTE = /^(git\+|git@|https?:|git:|github:|gitlab:|bitbucket:)/;
/** What an author writes for "any package". */
const STAND_IN = /^(packages?|pkg|package[-_]name|name|x|foo|pacote)$/i;

const NAME_OF: Record<Ecosystem, (specifier: string) => string | undefined> = {
  npm: (specifier) =>
    /^(@[\w.-]+\/[\w.-]+|\w[\w.-]*(\/[\w.-]+)?)(?=$|[@#])/.exec(
      specifier.replace(/^([^:]*@)?npm:/, ''),
    )?.[0],
  pypi: requirementName,
  cargo: (specifier) => /^[a-z][\w-]*(?=$|@)/i.exec(specifier)?.[0],
  go: (specifier) =>
    specifier.endsWith('@none')
      ? undefined
      : /^[\w-]+\.[\w.-]+\/[\w./~-]+(?=$|@)/.exec(specifier.replace('/...', ''))?.[0],
  gem: (specifier) => /^[a-z][\w.-]*(?=$|:)/i.exec(specifier)?.[0],
  composer: (specifier) => /^[\w.-]+\/[\w.-]+(?=$|[:= ])/.exec(specifier)?.[0],
  maven: (specifier) => /^[\w.-]+:[\w.-]+/.exec(specifier)?.[0],
  nuget: (specifier) => /^[a-z][\w.-]*(?=$|@)/i.exec(specifier)?.[0],
};

/** The package that an installer's argument names; none for a path, a version or a variable. */
export function specifiedName(ecosystem: Ecosystem, specifier: string): string | undefined {
  if (REMOTE.test(specifier)) return remoteName(specifier);
  if (LOCAL.test(specifier)) return undefined;
  const name = NAME_OF[ecosystem](specifier);
  return name === undefined || STAND_IN.test(name) || /^[\d.]+$/.test(name) ? undefined : name;
}

function remoteName(url: string): string | undefined {
  const last = url.split(/[#?]/)[0]?.split('/').findLast(Boolean);
  return /[#&]egg=([\w.-]+)/.exec(url)?.[1] ?? last?.split(/@|\.git\b|-\d/)[0];
}
