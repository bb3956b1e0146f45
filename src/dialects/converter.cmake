# Builds NAME.wasm from the library hero_NAME: a module with no JavaScript glue, behind api/converter.cpp.
function(add_converter name)
  add_executable(${name} ../api/converter.cpp ../api/converter_${name}.cpp)
  target_link_libraries(${name} PRIVATE hero_${name})
  target_link_options(${name} PRIVATE
    --no-entry -sSTANDALONE_WASM -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sFILESYSTEM=0
    -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz
    -sEXPORTED_FUNCTIONS=_converter_resize,_converter_text,_converter_run)
  set_target_properties(${name} PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
endfunction()
