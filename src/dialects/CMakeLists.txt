add_library(hero_dialects STATIC
  channels.cpp clean_text.cpp dialects.cpp entry_point.cpp gl_transition.cpp inputs.cpp outline.cpp punctuation.cpp
  rewrite.cpp slips.cpp upgrade.cpp)
target_link_libraries(hero_dialects PUBLIC hero_core)

if(EMSCRIPTEN)
  include(converter.cmake)
  add_converter(dialects)
  target_link_libraries(dialects PRIVATE hero_parser)
elseif(HERO_TESTS)
  # Lets a test count its work.
  target_compile_options(hero_dialects PRIVATE -fsanitize-coverage=trace-pc-guard)
endif()
