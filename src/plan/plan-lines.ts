const PLAN_LINE = /^[ \t>#*_-]{0,8}plans?[*_]{0,2}:[*_]{0,2}[ \t]{1,8}(\S.*)$/gim;
const LINK = /^\[[^\]]*\]\(([^)]*)\)/;
const QUOTED = /^([`"'])(.+?)\1/;
const BLOB_URL = /^https?:\/\/[^/]+\/[^/]+\/[^/]+\/blob\/[^/]+\//;
const MARKDOWN_PATH = /^([^:<>]+?\.(?:md|markdown))(?!\w)/i;

/** The Markdown files that `Plan:` lines name. "Plan: ship on Monday" is prose, and names none. */
export function plansNamedIn(description: string): string[] {
  return [...withoutAsides(description).matchAll(PLAN_LINE)].flatMap(([, value = '']) => {
    const paths = value.split(/,| and /).map((part) => pathAtStartOf(part.trim()));
    return paths[0] === undefined ? [] : paths.filter((path) => path !== undefined);
  });
}

/** A template's comments and fenced samples name nothing. */
function withoutAsides(markdown: string): string {
  return markdown.replace(/<!--[^]*?(-->|$)/g, '').replace(/^```[^]*?(^```|(?![^]))/gm, '');
}

function pathAtStartOf(text: string): string | undefined {
  const word = LINK.exec(text)?.[1] ?? QUOTED.exec(text)?.[2] ?? text.split(/\s/, 1)[0] ?? '';
  return MARKDOWN_PATH.exec(word.replace(BLOB_URL, '').replace(/^\.?\//, ''))?.[1];
}
