import { SaxesParser } from 'saxes';
import type { Entry, ManifestContent } from './declaration.js';

/** Where a POM names an artifact that the build fetches. Other places are a plugin's settings. */
const FETCHED =
  /^project\/parent$|(?:^|\/)(?:dependencies\/dependency|plugins\/plugin|extensions\/extension|annotationProcessorPaths\/path)$/;
const DEFAULT_PLUGIN_GROUP = 'org.apache.maven.plugins';

interface Element {
  path: string;
  line: number;
  text: string;
  /** The texts of the elements directly in it. */
  fields: Map<string, Pick<Element, 'text' | 'line'>>;
}

/** Reads a `pom.xml`. A package is `group:artifact`. */
export function readPom(text: string): ManifestContent {
  const { elements, isMalformed } = elementsOf(text);
  const at = (path: string): Element | undefined => elements.find((each) => each.path === path);
  const field = (path: string, name: string): string | undefined =>
    at(path)?.fields.get(name)?.text;
  const inherited = field('project/parent', 'groupId');
  const [group, artifact] = [
    field('project', 'groupId') ?? inherited,
    field('project', 'artifactId'),
  ];
  const properties = new Map([
    ...Array.from(
      at('project/properties')?.fields ?? [],
      ([name, { text }]) => [name, text] as const,
    ),
    ['project.groupId', group],
    ['project.artifactId', artifact],
    ['project.parent.groupId', inherited],
  ]);

  const named = elements
    .filter(({ path }) => FETCHED.test(path))
    .flatMap(({ path, fields }): Entry[] => {
      const id = fields.get('artifactId');
      const owner =
        fields.get('groupId')?.text ?? (path.endsWith('plugin') && DEFAULT_PLUGIN_GROUP);
      if (!id || !owner) return [];
      const name = `${owner}:${id.text}`.replace(
        /\$\{([^{}]+)\}/g,
        (written, property: string) => properties.get(property) ?? written,
      );
      return [{ name, line: id.line, local: fields.has('systemPath') }];
    });
  const isComputed = ({ name }: Entry): boolean => name.includes('${');
  return {
    ownName: artifact && `${group}:${artifact}`,
    entries: named.filter((entry) => !isComputed(entry)),
    computed: named.filter(isComputed).map(({ name, line }) => ({ line, written: name })),
    isMalformed,
  };
}

/** The elements that hold others. */
function elementsOf(text: string): { elements: Element[]; isMalformed: boolean } {
  const parser = new SaxesParser();
  const elements: Element[] = [];
  const open: Element[] = [];
  let isMalformed = false;
  // Maven knows HTML's entities, such as the `&oslash;` in a developer's name.
  parser.on(
    'error',
    ({ message }) => (isMalformed ||= !/undefined entity|XML declaration/.test(message)),
  );
  parser.on('opentag', ({ name }) => {
    const path = [open.at(-1)?.path.slice(-200), name].filter(Boolean).join('/');
    open.push({ path, line: parser.line, text: '', fields: new Map() });
  });
  parser.on('text', (piece) => {
    const element = open.at(-1);
    if (element) element.text += piece.trim();
  });
  parser.on('closetag', ({ name }) => {
    const element = open.pop();
    if (element?.fields.size) elements.push(element);
    else if (element) open.at(-1)?.fields.set(name, element);
  });
  parser.write(text).close();
  return { elements: [...elements, ...open], isMalformed };
}
