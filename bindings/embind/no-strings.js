// Embind always registers std::string and its wide kinds. No binding takes or returns one, so this
// Emscripten library leaves their converters out of the glue. Text crosses as an emscripten::val.
addToLibrary({
  _embind_register_std_string__deps: [],
  _embind_register_std_string: () => undefined,
  _embind_register_std_wstring__deps: [],
  _embind_register_std_wstring: () => undefined,
});
