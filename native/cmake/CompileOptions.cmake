set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(CAMRIG_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -O1 -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -Wno-version-check)
endif()

# Every player and reader downloads our modules, so they are built for size. HotSources.cmake has the
# exceptions. A game that builds Camrig into its own module chooses for itself.
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_compile_options(-Oz $<$<NOT:$<BOOL:${CAMRIG_QUICK_LINK}>>:-flto> -fno-exceptions -fno-rtti
                      -fno-threadsafe-statics -fno-c++-static-destructors -fno-sized-deallocation)
  add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
endif()

# Options for code that we wrote. Fused multiply-adds would make a run depend on the machine.
function(camrig_own_target target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /fp:precise)
  else()
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Wno-missing-field-initializers
                                             -ffp-contract=off $<$<BOOL:${CAMRIG_WERROR}>:-Werror>)
  endif()
endfunction()
