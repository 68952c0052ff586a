import createMarkdown from "markdown-it";
import { codeBlock, highlight } from "../code.ts";
import { Markup, markup, slug } from "../html.ts";

/** One declaration, with the comment above it. */
export interface Entry {
  name: string;
  doc: string;
  code: string;
}

export interface Section {
  title: string;
  doc: string;
  entries: Entry[];
}

const markdown = createMarkdown();
markdown.renderer.rules.code_block = markdown.renderer.rules.fence = (tokens, index) =>
  codeBlock(tokens[index].content, tokens[index].info || "cpp").text;
const docMarkup = (doc: string): Markup => new Markup(markdown.render(doc));

/** Overloads become one entry. */
export function mergeEntries(entries: readonly Entry[]): Entry[] {
  const merged = new Map<string, Entry>();
  for (const entry of entries) {
    const first = merged.get(entry.name);
    if (!first) merged.set(entry.name, { ...entry });
    else Object.assign(first, { doc: `${first.doc}\n\n${entry.doc}`, code: `${first.code}\n${entry.code}` });
  }
  return [...merged.values()];
}

/** Highlights an entry, and links the types that it names, outside comments. */
function linkedCode(entry: Entry, language: string, names: ReadonlySet<string>): Markup {
  const pattern = /<span class="hljs-comment">.*?<\/span>|<[^>]*>|\b([A-Z]\w+)/gs;
  const { text } = highlight(entry.code, language);
  return new Markup(
    text.replace(pattern, (match, name: string) =>
      names.has(name) && name !== entry.name ? `<a href="#${name}">${name}</a>` : match,
    ),
  );
}

/** An index, then every section. */
export function sectionsMarkup(sections: readonly Section[], language: string): Markup {
  const names = new Set<string>();
  const unique = sections.map((section) => ({
    ...section,
    id: `in-${slug(section.title)}`,
    entries: section.entries.map((entry) => {
      const id = names.has(entry.name) ? `${entry.name}-${slug(section.title)}` : entry.name;
      names.add(entry.name);
      return { ...entry, id };
    }),
  }));
  const index = unique.map(
    ({ id, title, entries }) => markup`<dt><a href="#${id}">${title}</a></dt>
<dd>${entries.map((entry) => markup`<a href="#${entry.id}">${entry.name}</a> `)}</dd>`,
  );
  const bodies = unique.map(
    ({ id, title, doc, entries }) => markup`<h2 id="${id}"><a href="#${id}">${title}</a></h2>${docMarkup(doc)}
${entries.map(
  (entry) => markup`<h3 id="${entry.id}"><a href="#${entry.id}"><code>${entry.name}</code></a></h3>
${docMarkup(entry.doc)}<pre tabindex="0"><code>${linkedCode(entry, language, names)}</code></pre>\n`,
)}`,
  );
  return markup`<nav aria-label="Index"><dl class="index">${index}</dl></nav>${bodies}`;
}
