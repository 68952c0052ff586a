// Embind registers every type that it knows, and names unknown ones with printf. The bindings pass only
// numbers, flags and std::string, so this leaves the rest out of both modules.
addToLibrary({
  _embind_register_bigint: () => {},
  _embind_register_bigint__deps: [],
  _embind_register_emval: () => {},
  _embind_register_emval__deps: [],
  _embind_register_memory_view: () => {},
  _embind_register_memory_view__deps: [],
  _embind_register_std_wstring: () => {},
  _embind_register_std_wstring__deps: [],
  $getTypeName: (type) => String(type),
  $getTypeName__deps: [],
});
