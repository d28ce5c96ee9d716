import manifest from '../../package.json' with { type: 'json' };

export const VERSION = manifest.version;

const { repository } = manifest as { repository?: string | { url: string } };

/** Where this package lives, once it has a home. */
export const REPOSITORY = typeof repository === 'object' ? repository.url : repository;
