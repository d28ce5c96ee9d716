#!/usr/bin/env node

declare global {
  /** Set by dist/action.js, which action.yml names. */
  var pantheonGateFront: 'action' | undefined;
}

if (globalThis.pantheonGateFront === 'action') {
  const { runAction } = await import('./action/main.js');
  process.exitCode = await runAction();
} else {
  const { runCli } = await import('./cli/main.js');
  process.exitCode = await runCli(process.argv.slice(2));
}

export {};
