# Two small modules with no imports and no JavaScript glue. Each exports the function of its own name.
function(camrig_bare_module name)
  add_executable(${name}_module ${ARGN})
  camrig_own_target(${name}_module)
  target_compile_features(${name}_module PRIVATE cxx_std_20)
  set_target_properties(${name}_module PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm)
  target_link_options(${name}_module PRIVATE
    -Oz -Wno-version-check -msimd128 --no-entry -sEXPORTED_FUNCTIONS=_${name} -sMALLOC=none
    -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=0)
endfunction()

camrig_bare_module(split split.cpp)
camrig_bare_module(unpack unpack.cpp lzma.cpp)
