// What MDN's compatibility data says of built code. The bundler answers for syntax, but not for calls.
import { createRequire } from 'node:module';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The code does not say whose method it calls, so only the methods of everyday values are sought. */
const EVERYDAY = 'Array TypedArray String Map Set Promise AbortSignal Blob HTMLElement'.split(' ');

function isMissing({ __compat }, browsers) {
  const has = ([name, version]) =>
    [__compat.support[name.toLowerCase()]]
      .flat()
      .filter((support) => !support.flags && !support.prefix && !support.alternative_name)
      .some(
        ({ version_added }) => Number(String(version_added).replace('≤', '')) <= Number(version),
      );
  return __compat !== undefined && !Object.entries(browsers).every(has);
}

const membersOf = (owner) => Object.entries(owner).filter(([name]) => name !== '__compat');

/** The classes and functions that `code` calls, and that one of `browsers` lacks. */
export function callsTooNew(code, browsers) {
  const calls = new Set(code.match(/(?:\bnew |\.)[\w$]+(?=\()/g));
  for (const call of code.match(/\b[A-Z]\w*\.\w+(?=\()/g) ?? []) calls.add(call);
  return Object.entries({ ...data.javascript.builtins, ...data.api })
    .flatMap(([owner, features]) => [
      [`new ${owner}`, features],
      ...membersOf(features).flatMap(([name, feature]) => [
        [`${owner}.${name.replace('_static', '')}`, feature],
        ...(EVERYDAY.includes(owner) ? [[`.${name}`, feature]] : []),
      ]),
    ])
    .filter(([call, feature]) => calls.has(call) && isMissing(feature, browsers))
    .map(([call]) => call);
}

/** The same for the properties, functions, selectors and at-rules of a style sheet. */
export function stylesTooNew(css, browsers) {
  const { properties, types, selectors, 'at-rules': atRules } = data.css;
  const functions = { ...types, ...types.color };
  return [
    ...membersOf(properties).map(([name, feature]) => [name, `[{;]${name}:`, feature]),
    ...membersOf(functions).map(([name, feature]) => [name, `[^\\w-]${name}\\(`, feature]),
    ...membersOf(selectors).map(([name, feature]) => [
      name,
      `:${name}(?![\\w-])[^;{}]*\\{`,
      feature,
    ]),
    ...membersOf(atRules).map(([name, feature]) => [name, `@${name}\\b`, feature]),
  ]
    .filter(([, use, feature]) => isMissing(feature, browsers) && new RegExp(use).test(css))
    .map(([name]) => name);
}

export const lacksSimd = (browsers) => isMissing(data.webassembly['fixed-width-SIMD'], browsers);
