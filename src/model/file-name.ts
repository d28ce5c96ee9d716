import { wordSet } from './words.js';

const EXTENSIONS = wordSet(
  `adoc astro avsc axaml bash bat bicep c cc cfg cjs clj cljs cmake cmd conf cpp cs cshtml csproj
  css csv cts cxx dart ejs elm env erb erl ets ex exs fs gd gemspec gif go godot gql gradle
  graphql h hbs hcl heex hpp hs htm html ico ini ipynb j2 java jinja jl jpeg jpg js json json5
  jsonc jsonl jsx kt kts less liquid lock lua md mdx mjs mk ml mm mod mts nix njk php pl plist
  png po prisma properties proto ps1 psm1 pug py pyi razor rb resx rs rst sass scala scss sh sln
  snap sol sql storyboard sum svelte svg swift templ tex tf tfvars tmpl toml tpl tres ts tscn tsv
  tsx twig txt vue wasm webmanifest webp wxml wxss xaml xml yaml yml zig zsh`,
);
const WELL_KNOWN =
  /^(?:(?:Docker|Make|Gem|Rake|Proc|Jenkins|Just|Pip)file|LICENSE|CODEOWNERS|\.env(?:\.\w+)?|\.[a-z]+(?:ignore|keep|rc|config|attributes|-format|-tidy|-versions?))$/;

/** Tells a file's name, such as `index.ts` or `Makefile`, from a word such as `user.email`. */
export function isFileName(name: string): boolean {
  const dot = name.lastIndexOf('.');
  return (dot > 0 && EXTENSIONS.has(name.slice(dot + 1).toLowerCase())) || WELL_KNOWN.test(name);
}
