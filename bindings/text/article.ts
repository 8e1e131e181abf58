/** "a 4 by 4 board", "an 8 by 8 board". Spoken, a number may begin with eight, eleven or eighteen. */
export const aBoardOf = (size: number): string =>
  `${/^(8|1[18](\d{3})*$)/.test(String(size)) ? 'an' : 'a'} ${size} by ${size} board`;
