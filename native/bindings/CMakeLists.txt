camrig_keep_licence(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
camrig_keep_licence(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
camrig_keep_licence(libc++ ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT)

function(camrig_module name folder library)
  file(GLOB sources CONFIGURE_DEPENDS shared/*.cpp ${folder}/*.cpp)
  add_executable(${name}_module ${sources})
  camrig_own_target(${name}_module)
  set(overrides ${CMAKE_CURRENT_SOURCE_DIR}/shared/embind.js)
  set_target_properties(${name}_module PROPERTIES OUTPUT_NAME ${name} LINK_DEPENDS ${overrides})
  target_link_libraries(${name}_module PRIVATE ${library})
  target_include_directories(${name}_module PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_options(${name}_module PRIVATE
    $<IF:$<BOOL:${CAMRIG_QUICK_LINK}>,-O1,-Oz> -Wno-version-check -fno-rtti -msimd128 -lembind --no-entry
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm -sASSERTIONS=0
    -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=2MB
    -sSTACK_SIZE=1MB -sMALLOC=emmalloc -sEXPORTED_RUNTIME_METHODS=HEAPF64 --js-library=${overrides})
endfunction()

camrig_module(camrig library camrig)
camrig_module(lab lab camrig_lab)
