import { resolve } from 'node:path';

/** What git hands to a hook. Inherited, they make any folder the root of that one repository. */
const HOOK_VARIABLE = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|IMPLICIT_WORK_TREE)$/;

/** An environment in which git finds the repository of whatever folder it runs in. */
export function outsideHook(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { GIT_DIR: folder, GIT_WORK_TREE: tree } = env;
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !HOOK_VARIABLE.test(name))),
    // A work tree that is kept apart from its repository has no other way to it.
    ...(folder && tree && { GIT_DIR: resolve(folder), GIT_WORK_TREE: resolve(tree) }),
  };
}
