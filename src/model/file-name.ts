const EXTENSIONS = new Set(
  `astro bash bat c cc cfg cjs cmake cmd conf cpp cs csproj css csv cts dart env erb ex exs go gql
  gradle graphql h hcl hpp hs htm html ico ini ipynb java jpeg jpg js json json5 jsonc jsx kt kts
  less lock lua md mdx mjs mk mod mts nix php pl png prisma properties proto ps1 psm1 py pyi rb rs
  rst sass scala scss sh sln snap sql sum svelte svg swift tf toml ts tsv tsx txt vue xml yaml yml
  zig zsh`.split(/\s+/),
);
const WELL_KNOWN =
  /^(?:(?:Docker|Make|Gem|Rake|Proc|Jenkins|Just|Pip)file|LICENSE|CODEOWNERS|\.env(?:\.\w+)?|\.[a-z]+(?:ignore|rc|config|attributes))$/;

/** Tells a file's name, such as `index.ts` or `Makefile`, from a word such as `user.email`. */
export function isFileName(name: string): boolean {
  const dot = name.lastIndexOf('.');
  return (dot > 0 && EXTENSIONS.has(name.slice(dot + 1).toLowerCase())) || WELL_KNOWN.test(name);
}
