/** Controls, line breaks, the marks that reorder text, and halves of a surrogate pair. */
const STEERING = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\p{Cs}]/gu;

/** One line that cannot steer a terminal or a page. Escapes are JSON's, so JSON stays valid. */
export const visible = (text: string): string =>
  text.replace(STEERING, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
