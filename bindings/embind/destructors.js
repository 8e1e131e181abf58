// An Emscripten library that replaces one function of Embind. The original pops a pointer and then
// its destructor, and the minifier of webpack 5.114 swaps the two pops in users' bundles.
addToLibrary({
  $runDestructors: (pairs) => {
    for (let end = pairs.length; end > 0; end -= 2) pairs[end - 2](pairs[end - 1]);
    pairs.length = 0;
  },
});
