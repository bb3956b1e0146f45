add_library(hero_parser STATIC annotations.cpp declarations.cpp faults.cpp pack.cpp parser.cpp pass_options.cpp)
target_link_libraries(hero_parser PUBLIC hero_core)
set_target_properties(hero_parser PROPERTIES UNITY_BUILD ON)

if(HERO_TESTS)
  # Lets a test count its work.
  target_compile_options(hero_parser PRIVATE -fsanitize-coverage=trace-pc-guard)
endif()
