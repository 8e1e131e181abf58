// The motifs. docs/internals/puzzles.md says how to add one.

#include "nqueens/puzzle.hpp"

namespace nqueens {
namespace {

using enum Style;

constexpr Sizes Every{5, 6, 7, 8, 9, 10, 11, 12, 13, 14};

// The name, the style, the sizes for easy, medium and hard, and the drawing.
// clang-format off
constexpr Motif Motifs[]{
  {"patchwork", Patchwork, {Every, Every, Every}},

  {"target", Rings, {{{8, 9, 10}, {8, 9, 10}, {}}}, R"(
    rrrrrr
    r....r
    r.bb.r
    r.bb.r
    r....r
    rrrrrr)"},
  {"bullseye", Rings, {{{7, 8, 9}, {8, 9}, {}}}, R"(
    .rrr.
    rryrr
    ryyyr
    rryrr
    .rrr.)"},
  {"frames", Rings, {{{10}, {10}, {}}}, R"(
    bbbbbb
    byyyyb
    byrryb
    byrryb
    byyyyb
    bbbbbb)"},
  {"frame", Rings, {{{7, 8, 9}, {8, 9}, {8}}}, R"(
    ppppp
    p...p
    p...p
    p...p
    ppppp)"},
  {"jewel", Rings, {{{8}, {8}, {}}}, R"(
    ..t..
    .ttt.
    ttytt
    .ttt.
    ..t..)"},
  {"ripples", Rings, {{{9, 10, 11}, {9, 10, 11}, {}}}, R"(
    ...b...
    ..bbb..
    .bbybb.
    bbyyybb
    .bbybb.
    ..bbb..
    ...b...)"},
  {"halo", Rings, {{{9, 10, 11}, {9, 11}, {}}}, R"(
    .ooooo.
    oo...oo
    o..r..o
    o.rrr.o
    o..r..o
    oo...oo
    .ooooo.)"},
  {"spiral", Rings, {{{9, 11}, {11}, {}}}, R"(
    ppppppp
    ......p
    ppppp.p
    p...p.p
    p.ppp.p
    p.....p
    ppppppp)"},
  {"coil", Rings, {{{8, 10}, {8, 10}, {8}}}, R"(
    oooooo
    .....o
    oooo.o
    o..o.o
    o....o
    oooooo)"},
  {"double spiral", Rings, {{{7, 9, 11}, {7, 9, 11}, {}}}, R"(
    rrrrrr.
    r......
    r.bbbbb
    r.....b
    rrrrr.b
    ......b
    .bbbbbb)"},
  {"whirlpool", Rings, {{{8, 10}, {8, 10}, {8}}}, R"(
    bbbbb.
    b...b.
    b.b.b.
    b.bbb.
    b.....
    bbbbbb)"},
  {"links", Rings, {{{9, 11}, {9, 11}, {9}}}, R"(
    bbbbb..
    b...b..
    b...b..
    b...boo
    bbbbb.o
    ...o..o
    ...oooo)"},
  {"diamond", Rings, {{{9, 10, 11}, {9, 10, 11}, {}}}, R"(
    ...m...
    ..mmm..
    .mm.mm.
    mm...mm
    .mm.mm.
    ..mmm..
    ...m...)"},
  {"viewfinder", Rings, {{{8, 9, 10, 11}, {9, 10, 11}, {9, 10, 11}}}, R"(
    rrr.bbb
    r.....b
    r.yyy.b
    ..yyy..
    g.yyy.p
    g.....p
    ggg.ppp)"},
  {"maze", Rings, {{{9, 11}, {9, 11}, {}}}, R"(
    bbbbb.b
    b.....b
    b.o.o.b
    b.o.o.b
    b.ooo.b
    b.....b
    bbbbbbb)"},
  {"ring", Rings, {{{6, 7, 8}, {8}, {8}}}, R"(
    gggg
    g..g
    g..g
    gggg)"},
  {"horseshoes", Rings, {{{9, 10, 11}, {9, 10, 11}, {9}}}, R"(
    p.....p
    p.g.g.p
    p.g.g.p
    p.g.g.p
    p.ggg.p
    p.....p
    ppppppp)"},
  {"rosette", Rings, {{{9, 11}, {9, 11}, {}}}, R"(
    .bbbbb.
    bbyyybb
    byyryyb
    byrrryb
    byyryyb
    bbyyybb
    .bbbbb.)"},
  {"eye", Rings, {{{9, 10, 11}, {9, 10, 11}, {}}}, R"(
    .ppppp.
    pp...pp
    p.....p
    p..o..p
    p.....p
    pp...pp
    .ppppp.)"},

  {"corners", Stairs, {{{7, 8, 9}, {7, 8, 9}, {8, 9}}}, R"(
    rroyg
    rroyg
    oooyg
    yyyyg
    ggggg)"},
  {"three corners", Stairs, {{{5, 6, 7, 8}, {6, 7, 8}, {7}}}, R"(
    ppby
    ppby
    bbby
    yyyy)"},
  {"spaced corners", Stairs, {{{6, 7, 8, 9, 10}, {8, 9, 10}, {10}}}, R"(
    ...b.g
    ...b.g
    ...b.g
    bbbb.g
    .....g
    gggggg)"},
  {"facing corners", Stairs, {{{7, 8, 9, 10, 11}, {7, 8, 9, 10, 11}, {8, 9, 10}}}, R"(
    .......
    .bbbb..
    .b.....
    .b.yy.r
    .b.yy.r
    ......r
    ...rrrr)"},
  {"chevrons", Stairs, {{{8, 9, 10, 11}, {8, 9, 10, 11}, {8, 9, 10, 11}}}, R"(
    ........
    .rrrr...
    .r......
    .r.oooo.
    .r.o....
    ...o.bbb
    ...o.b..
    .....b..)"},
  {"arrowheads", Stairs, {{{8, 9, 10, 11}, {8, 9, 10, 11}, {8, 9, 10, 11}}}, R"(
    ppp....
    prrr...
    prooo..
    .roggg.
    ..ogbbb
    ...gb..
    ....b..)"},
  {"staircase", Stairs, {{{6, 7, 8, 9, 10, 11}, {6, 7, 8, 9, 10, 11}, {6, 7, 8, 9, 10, 11}}}, R"(
    rr.........
    .rr........
    ..rr.......
    ...rr......
    ....rr.....
    .....rr....
    ......rr...
    .......rr..
    ........rr.
    .........rr
    ..........r)"},
  {"stairs", Stairs, {{{}, {9, 10, 11}, {9, 10, 11}}}, R"(
    rrooyygg
    rooyygg.
    ooyygg..
    oyygg...
    yygg....
    ygg.....
    gg......
    g.......)"},
  {"steps", Stairs, {{{7, 8, 9, 10, 11}, {7, 8, 9, 10, 11}, {7, 8, 9, 10, 11}}}, R"(
    ...ppbb
    ..ppbb.
    .ppbb..
    ppbb...
    pbb....
    bb.....
    b......)"},
  {"two staircases", Stairs, {{{}, {9, 10, 11}, {}}}, R"(
    ..bb.......
    ...bb......
    o...bb.....
    oo...bb....
    .oo...bb...
    ..oo...bb..
    ...oo...bb.
    ....oo...bb
    .....oo...b
    ......oo...
    .......oo..)"},
  {"zigzag", Stairs, {{{6, 7, 8, 9, 10, 11}, {6, 7, 8, 9, 10, 11}, {6, 7, 8, 9, 10, 11}}}, R"(
    ttt........
    ..t........
    ..ttt......
    ....t......
    ....ttt....
    ......t....
    ......ttt..
    ........t..
    ........ttt
    ..........t)"},
  {"five corners", Stairs, {{{8, 9, 10}, {8, 9, 10}, {8, 9, 10}}}, R"(
    ppbgyr
    ppbgyr
    bbbgyr
    ggggyr
    yyyyyr
    rrrrrr)"},

  {"pluses", Shapes, {{{8, 10, 11}, {11}, {}}}, R"(
    .#.
    ###
    .#.)"},
  {"T shapes", Shapes, {{{7, 8, 9, 10, 11}, {7, 8, 9, 10, 11}, {11}}}, R"(
    ###
    .#.)"},
  {"L shapes", Shapes, {{{6, 7, 8, 9, 10, 11}, {7, 8, 9, 10, 11}, {8}}}, R"(
    #.
    #.
    ##)"},
  {"Z shapes", Shapes, {{{6, 7, 8, 9, 10, 11}, {7, 8, 9, 10, 11}, {7}}}, R"(
    ##.
    .##)"},
  {"squares", Shapes, {{{6, 7, 8, 9, 10, 11}, {6, 8}, {}}}, R"(
    ##
    ##)"},
  {"elbows", Shapes, {{{6, 7, 8, 9, 10, 11}, {6, 7, 8, 9, 10, 11}, {6, 7}}}, R"(
    #.
    ##)"},
  {"sticks", Shapes, {{{6, 7, 8, 9, 10, 11}, {8}, {}}}, R"(
    ###)"},
  {"cups", Shapes, {{{7, 8, 9, 10, 11}, {7, 8, 11}, {}}}, R"(
    #.#
    ###)"},
  {"hammers", Shapes, {{{7, 8, 9, 10, 11}, {8, 9, 11}, {}}}, R"(
    ###
    .#.
    .#.)"},
  {"boomerangs", Shapes, {{{7, 8, 9, 10, 11}, {7, 8, 9, 10, 11}, {7, 8}}}, R"(
    #..
    #..
    ###)"},
  {"planks", Shapes, {{{7, 8, 9, 10, 11}, {}, {}}}, R"(
    ####)"},
  {"snakes", Shapes, {{{7, 8, 10, 11}, {8, 10, 11}, {}}}, R"(
    #..
    ##.
    .##)"},

  {"letter A", Letters, {{{8, 9, 10, 11}, {8, 9, 10, 11}, {}}}, R"(
    .rrr.
    rr.rr
    r...r
    r...r
    rrrrr
    r...r
    r...r)"},
  {"letter B", Letters, {{{7, 8, 9, 10, 11}, {9, 10, 11}, {}}}, R"(
    bbbb.
    b..b.
    b..b.
    bbbbb
    b...b
    b...b
    bbbbb)"},
  {"letter C", Letters, {{{7, 8, 9, 10}, {7, 8, 9, 10}, {7, 8}}}, R"(
    ggggg
    g...g
    g....
    g....
    g...g
    ggggg)"},
  {"letter D", Letters, {{{7, 8, 9, 10}, {7, 8, 9, 10}, {}}}, R"(
    pppp.
    p..pp
    p...p
    p...p
    p..pp
    pppp.)"},
  {"letter E", Letters, {{{7, 8, 9}, {7, 8, 9}, {7, 8}}}, R"(
    ooooo
    o....
    oooo.
    o....
    ooooo)"},
  {"letter F", Letters, {{{5, 6, 7, 8, 9}, {7, 8, 9}, {6, 7, 8, 9}}}, R"(
    ttttt
    t....
    tttt.
    t....
    t....)"},
  {"letter G", Letters, {{{7, 8, 9}, {7, 8, 9}, {}}}, R"(
    mmmmm
    m....
    m.mmm
    m...m
    mmmmm)"},
  {"letter H", Letters, {{{8, 9, 10, 11}, {8, 9, 10, 11}, {}}}, R"(
    b...b
    b...b
    b...b
    bbbbb
    b...b
    b...b
    b...b)"},
  {"letter J", Letters, {{{5, 6, 7, 8, 9}, {6, 7, 8, 9}, {6, 7, 8}}}, R"(
    ..ggg
    ...g.
    ...g.
    g..g.
    gggg.)"},
  {"letter K", Letters, {{{9, 11}, {9, 11}, {9}}}, R"(
    r...r
    r..rr
    r.rr.
    rrr..
    r.rr.
    r..rr
    r...r)"},
  {"letter L", Letters, {{{6, 7, 8, 9, 10}, {7, 8, 9, 10}, {6, 7, 8, 9, 10}}}, R"(
    p...
    p...
    p...
    p...
    p...
    pppp)"},
  {"letter M", Letters, {{{7, 9, 11}, {9, 11}, {}}}, R"(
    bb...bb
    bbb.bbb
    b.bbb.b
    b..b..b
    b.....b)"},
  {"letter N", Letters, {{{7, 9}, {7, 9}, {7, 9}}}, R"(
    oo..o
    ooo.o
    o.o.o
    o.ooo
    o..oo)"},
  {"letter P", Letters, {{{6, 7, 8, 9}, {6, 7, 8, 9}, {6, 7, 8}}}, R"(
    mmmm
    m..m
    mmmm
    m...
    m...)"},
  {"letter Q", Letters, {{{7, 9, 11}, {9, 11}, {}}}, R"(
    ppppp.
    p...p.
    p...p.
    p...p.
    p..pp.
    pppppp
    ....pp)"},
  {"letter R", Letters, {{{7, 9, 11}, {9, 11}, {}}}, R"(
    rrrrr
    r...r
    r...r
    rrrrr
    r.r..
    r.rr.
    r..rr)"},
  {"letter S", Letters, {{{7, 8, 9, 10, 11}, {8, 9, 10, 11}, {}}}, R"(
    ggggg
    g...g
    g....
    ggggg
    ....g
    g...g
    ggggg)"},
  {"letter T", Letters, {{{5, 6, 7, 8, 9}, {7, 8, 9}, {7, 8, 9}}}, R"(
    ttttt
    ..t..
    ..t..
    ..t..
    ..t..)"},
  {"letter U", Letters, {{{6, 7, 8, 9}, {6, 7, 8, 9}, {7, 8, 9}}}, R"(
    b...b
    b...b
    b...b
    b...b
    bbbbb)"},
  {"letter W", Letters, {{{7, 9, 11}, {9, 11}, {}}}, R"(
    r.....r
    r..r..r
    r.rrr.r
    rrr.rrr
    rr...rr)"},
  {"letter X", Letters, {{{7, 8, 9}, {7, 8, 9}, {7, 8, 9}}}, R"(
    mm.mm
    .mmm.
    ..m..
    .mmm.
    mm.mm)"},
  {"letter Y", Letters, {{{6, 7, 8, 9}, {6, 7, 8, 9}, {7, 9}}}, R"(
    o...o
    oo.oo
    .ooo.
    ..o..
    ..o..)"},
  {"letter Z", Letters, {{{7, 8, 9}, {7, 8, 9}, {7, 8, 9}}}, R"(
    bbbbb
    ...bb
    .bbb.
    bb...
    bbbbb)"},
  {"digit 0", Letters, {{{6, 7, 8, 9}, {7, 8, 9}, {}}}, R"(
    ttt
    t.t
    t.t
    t.t
    ttt)"},
  {"digit 1", Letters, {{{5, 6, 7, 8, 9}, {5, 6, 7, 8, 9}, {7, 9}}}, R"(
    rr.
    .r.
    .r.
    .r.
    rrr)"},
  {"digit 2", Letters, {{{5, 6, 7, 8, 9}, {7, 8, 9}, {6, 7, 8, 9}}}, R"(
    bbb
    ..b
    bbb
    b..
    bbb)"},
  {"digit 3", Letters, {{{5, 6, 7, 8, 9}, {7, 8, 9}, {6, 7, 8, 9}}}, R"(
    ggg
    ..g
    ggg
    ..g
    ggg)"},
  {"digit 4", Letters, {{{6, 7, 8, 9}, {6, 7, 8, 9}, {7, 8, 9}}}, R"(
    p.p
    p.p
    ppp
    ..p
    ..p)"},
  {"digit 5", Letters, {{{5, 6, 7, 8, 9}, {7, 8, 9}, {6, 7, 8}}}, R"(
    ooo
    o..
    ooo
    ..o
    ooo)"},
  {"digit 6", Letters, {{{7, 8, 9, 10}, {8, 9, 10}, {}}}, R"(
    mmmm
    m...
    mmmm
    m..m
    m..m
    mmmm)"},
  {"digit 7", Letters, {{{6, 7, 8, 9, 10}, {7, 8, 9, 10}, {7, 8, 9, 10}}}, R"(
    rrrrr
    ....r
    ...rr
    ..rr.
    ..r..
    ..r..)"},
  {"digit 8", Letters, {{{9, 10, 11}, {10, 11}, {}}}, R"(
    bbbbb
    b...b
    b...b
    bbbbb
    b...b
    b...b
    bbbbb)"},
  {"digit 9", Letters, {{{7, 8, 9, 10}, {8, 9, 10}, {}}}, R"(
    gggg
    g..g
    g..g
    gggg
    ...g
    gggg)"},

  {"heart", Pictures, {{{9, 10, 11}, {9, 10, 11}, {}}}, R"(
    .rr.rr.
    rrrrrrr
    rrrrrrr
    .rrrrr.
    ..rrr..
    ...r...)"},
  {"little heart", Pictures, {{{7, 8, 9}, {7, 8, 9}, {}}}, R"(
    rr.rr
    rrrrr
    rrrrr
    .rrr.
    ..r..)"},
  {"fir tree", Pictures, {{{9, 10, 11}, {9, 10, 11}, {}}}, R"(
    ...g...
    ..ggg..
    .ggggg.
    ..ttt..
    .ttttt.
    ttttttt
    ...n...
    ...n...)"},
  {"tree", Pictures, {{{7, 8, 9, 10}, {7, 8, 9, 10}, {}}}, R"(
    .ggg.
    ggggg
    ggggg
    .ggg.
    ..n..
    ..n..)"},
  {"house", Pictures, {{{9, 10, 11}, {9, 10, 11}, {}}}, R"(
    ...r...
    ..rrr..
    .rrrrr.
    rrrrrrr
    .ddddd.
    .ddbdd.
    .ddbdd.)"},
  {"mushroom", Pictures, {{{9, 10, 11}, {9, 10, 11}, {}}}, R"(
    ..rrr..
    .rrwrr.
    rrrrrrr
    rrrrrrr
    ..ddd..
    ..ddd..)"},
  {"tulip", Pictures, {{{8, 9, 10, 11}, {8, 9, 10, 11}, {}}}, R"(
    m.m.m
    mmmmm
    .mmm.
    ..g..
    g.g.g
    ggggg
    ..g..)"},
  {"flower", Pictures, {{{8, 10}, {8, 10}, {}}}, R"(
    ..m..
    .mmm.
    mmymm
    .mmm.
    ..g..
    .ggg.
    ..g..)"},
  {"boat", Pictures, {{{9, 10, 11}, {9, 10, 11}, {}}}, R"(
    ...r...
    ..rry..
    .rrryy.
    rrrryyy
    ...s...
    bbbbbbb
    .bbbbb.)"},
  {"crown", Pictures, {{{9, 10, 11}, {9, 10, 11}, {9}}}, R"(
    d..d..d
    dd.d.dd
    ddddddd
    ddddddd
    .rrrrr.)"},
  {"umbrella", Pictures, {{{9, 11}, {9, 11}, {9}}}, R"(
    ..ppp..
    .ppppp.
    ppppppp
    ...n...
    ...n...
    .n.n...
    .nnn...)"},
  {"fish", Pictures, {{{7, 9, 11}, {9, 11}, {}}}, R"(
    ...oo..
    r.oooo.
    rroowoo
    r.oooo.
    ...oo..)"},
  {"key", Pictures, {{{7, 9, 11}, {7, 9, 11}, {}}}, R"(
    ddd....
    dwddddd
    ddd.d.d)"},
  {"arch", Pictures, {{{6, 7, 8, 9}, {7, 8, 9}, {6, 7, 8}}}, R"(
    .uuu.
    uuuuu
    uu.uu
    u...u
    u...u)"},
  {"rainbow", Pictures, {{{8, 9, 10, 11}, {8, 9, 10, 11}, {}}}, R"(
    .rrrrr.
    rryyyrr
    ryybyyr
    rybbbyr
    ryb.byr)"},
  {"rocket", Pictures, {{{9, 11}, {9, 11}, {}}}, R"(
    ..r..
    .rrr.
    .bbb.
    .bbb.
    .bbb.
    bbbbb
    b.o.b)"},
  {"apple", Pictures, {{{7, 8, 9, 10}, {8, 9, 10}, {8}}}, R"(
    ...g.
    ..gg.
    rrtrr
    rrrrr
    rrrrr
    .rrr.)"},
  {"duck", Pictures, {{{7, 8, 9, 10, 11}, {9, 10, 11}, {}}}, R"(
    .yy....
    oyy....
    .yy...y
    .yyyyyy
    .yyyyy.
    ..yyy..)"},
  {"cat", Pictures, {{{7, 9, 11}, {7, 9, 11}, {9, 11}}}, R"(
    o.o....
    ooo....
    ooo...u
    .oooo.u
    .oooo.u
    .oooouu)"},
  {"ice cream", Pictures, {{{7, 8, 9, 10, 11}, {7, 8, 9, 10, 11}, {7}}}, R"(
    .mmm.
    mmmmm
    mmmmm
    .ddd.
    .ddd.
    ..d..
    ..d..)"},
  {"candle", Pictures, {{{8, 9, 10, 11}, {8, 9, 10, 11}, {}}}, R"(
    ..o..
    ..o..
    .rrr.
    .rrr.
    .rrr.
    .rrr.
    bbbbb)"},
  {"anchor", Pictures, {{{9, 11}, {9, 11}, {}}}, R"(
    ...i...
    ..iii..
    ...i...
    i..i..i
    i..i..i
    iiiiiii
    ..iii..)"},
  {"arrow", Pictures, {{{9, 11}, {9, 11}, {}}}, R"(
    ...g...
    ..ggg..
    .ggggg.
    ggggggg
    ..ggg..
    ..ggg..
    ..ggg..)"},
  {"cactus", Pictures, {{{7, 9, 11}, {9, 11}, {9}}}, R"(
    ..g..
    g.g..
    g.g.g
    ggg.g
    ..ggg
    ..g..
    .uuu.)"},
  {"hourglass", Pictures, {{{7, 8, 9}, {7, 8, 9}, {}}}, R"(
    ccccc
    .ccc.
    ..c..
    .ddd.
    ddddd)"},
  {"castle", Pictures, {{{7, 8, 9, 10, 11}, {9, 10, 11}, {}}}, R"(
    s.s.s.s
    sssssss
    .sssss.
    .ssnss.
    .ssnss.)"},
  {"flag", Pictures, {{{7, 8, 9, 10}, {7, 8, 9, 10}, {}}}, R"(
    srrrr
    srrrr
    srrrr
    s....
    s....
    s....)"},
  {"butterfly", Pictures, {{{7, 8, 9, 10, 11}, {8, 9, 10, 11}, {}}}, R"(
    mm...pp
    mmm.ppp
    mmmdppp
    ..mdp..
    .mmdpp.
    .mm.pp.)"},
  {"trophy", Pictures, {{{7, 8, 9, 10}, {7, 8, 9, 10}, {9}}}, R"(
    ddddd
    ddddd
    .ddd.
    ..d..
    ..d..
    .nnn.)"},
  {"padlock", Pictures, {{{8, 10}, {10}, {}}}, R"(
    .ssss.
    .s..s.
    .s..s.
    dddddd
    ddnndd
    dddddd)"},
  {"dog", Pictures, {{{8, 9, 10, 11}, {9, 10, 11}, {9}}}, R"(
    .n.....
    nn....n
    nnnnnnn
    ..nnnn.
    ..n..n.
    ..n..n.)"},
  {"smile", Pictures, {{{7, 8, 9}, {7, 8, 9}, {7, 8}}}, R"(
    .b...p.
    .b...p.
    .......
    r.....r
    rr...rr
    .rrrrr.)"},
};
// clang-format on

}  // namespace

std::span<const Motif> motifs() { return Motifs; }

}  // namespace nqueens
