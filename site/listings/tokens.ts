import type { ListingLanguage } from './program.ts';

interface Token {
  text: string;
  kind?: 'comment' | 'keyword';
}

const KEYWORD =
  /\b(?:and|bool|boolean|class|const|continue|def|else|[Ff]alse|final|for|function|if|import|in|int|lambda|let|new|None|not|or|public|return|static|[Tt]rue|void|while)\b/;
const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`/;

/** The parts of one line, to be coloured. A learner's board may well have "#" for a queen. */
export function tokensOf(line: string, language: ListingLanguage): Token[] {
  const sign = language === 'Python' ? '#' : '//';
  const marked = new RegExp(`(${STRING.source}|${sign}.*|${KEYWORD.source})`);
  return line.split(marked).map((text, index): Token => {
    if (index % 2 === 0 || /^["'`]/.test(text)) return { text };
    return { text, kind: text.startsWith(sign) ? 'comment' : 'keyword' };
  });
}
