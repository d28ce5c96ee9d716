globalThis.pantheonGateFront = 'action';
await import('./index.js');
