import type { Language } from './program.ts';

export interface Token {
  text: string;
  kind?: 'comment' | 'keyword';
}

const KEYWORD =
  /\b(and|bool|boolean|class|const|continue|def|else|[Ff]alse|final|for|function|if|import|in|int|lambda|let|new|None|not|or|public|return|static|[Tt]rue|void|while)\b/;

/** Enough for these listings, none of which has a keyword or a comment sign inside a string. */
export function tokensOf(line: string, language: Language): Token[] {
  const start = line.indexOf(language === 'Python' ? '#' : '//');
  const tokens = (start < 0 ? line : line.slice(0, start))
    .split(KEYWORD)
    .map((text, index): Token => (index % 2 === 1 ? { text, kind: 'keyword' } : { text }));
  return start < 0 ? tokens : [...tokens, { text: line.slice(start), kind: 'comment' }];
}
