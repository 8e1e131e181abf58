import type { Language } from '../sandbox/job.ts';
import { type Cause, firstOf } from './causes.ts';

const PYTHON = /^[ \t]*def \w+\(.*:[ \t]*(?:#.*)?$/m;
const JAVASCRIPT = /^[ \t]*(?:function \w+ ?\(|(?:const|let|var) \w+ ?=)/m;
const JAVA_OR_C =
  /^[ \t]*(?:#include|public:|(?:(?:public|private|static) )*(?:void|bool|boolean|int|(?:List|vector)<.*>) \w+ ?\()/m;
const TYPE = /[\w)] ?: ?(?:number|string|boolean|void)\b/;

/** For a program with a syntax error on `line`: whether it is written in another language. */
export function languageCauses(language: Language, code: string, line = 1): Cause[] {
  const isPython = PYTHON.test(code);
  if (isPython) return firstOf({ python: language !== 'python' });
  return firstOf({
    'java-or-c': JAVA_OR_C.test(code),
    javascript: language === 'python' && JAVASCRIPT.test(code),
    typescript: language === 'javascript' && TYPE.test(code.split('\n')[line - 1] ?? ''),
  });
}
