/** Links, which have to open in every release, and the queens that finish them. */
export const EASY = { link: '#/play?n=8&q=a8.b2&b=c7.c5', rest: 'c4 d1 e7 f5 g3 h6' };
export const MEDIUM = { link: '#/play?n=8&q=e6.h4&b=b8', rest: 'a7 b5 c3 d1 f8 g2' };
export const HARD = { link: '#/play?n=10&q=d6.a4.e2&b=i10.j8.j5', rest: 'b7 c1 f10 g8 h3 i5 j9' };
export const REGIONS = {
  link: '#/play?n=6&regions=AAABBB.ABBBCC.ADDEEC.FFDDEC.FEEEEC.FCCCCC',
  rest: 'a1 b6 c3 d5 e2 f4',
};
