import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';
import { root } from './processes.js';

export const PAGES = [
  'README.md',
  ...readdirSync(join(root, 'docs'), { recursive: true }).flatMap((name) =>
    name.endsWith('.md') ? `docs/${name}` : [],
  ),
];

/** A page's Markdown tokens of one type, at any depth. */
export function tokensIn(page, type) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(join(root, page), 'utf8')), (token) => {
    if (token.type === type) found.push(token);
  });
  return found;
}

/** The code of a page's fenced blocks in one language. */
export const examplesIn = (page, language) =>
  tokensIn(page, 'code').flatMap(({ lang, text }) => (lang === language ? `${text}\n` : []));
