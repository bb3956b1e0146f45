# Configured three ways by scripts/system/cmake.ts: under Emscripten, natively for the tools, and sanitized for the tests.
cmake_minimum_required(VERSION 3.25)
project(hero_shader CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(HERO_TESTS "Build the unit tests, under ASan and UBSan" OFF)
set(toolchain "$ENV{HERO_SHADER_TOOLCHAIN}")

add_compile_options(-Wall -Wextra -Werror)
if(EMSCRIPTEN)
  add_compile_options(-Oz -flto -fno-exceptions -fno-rtti -fno-threadsafe-statics -DNDEBUG "SHELL:-Xclang -fmerge-functions")
  add_link_options(-Oz -flto -Wno-version-check)
elseif(HERO_TESTS)
  add_compile_options(-gline-tables-only -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# The toolchain's include folder also holds native headers that em++ must not see.
foreach(library glm nlohmann)
  file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/libraries")
  file(CREATE_LINK "${toolchain}/include/${library}" "${CMAKE_BINARY_DIR}/libraries/${library}" SYMBOLIC)
endforeach()
foreach(library glm::glm nlohmann_json)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE "${CMAKE_BINARY_DIR}/libraries")
endforeach()

file(GLOB core_sources CONFIGURE_DEPENDS src/core/*.cpp src/format/*.cpp src/graph/*.cpp)
file(GLOB engine_sources CONFIGURE_DEPENDS src/gl/*.cpp src/engine/*.cpp)
include_directories(src)

if(EMSCRIPTEN)
  # For the converters, which keep only what they call.
  file(GLOB shared_sources CONFIGURE_DEPENDS src/core/*.cpp src/format/*.cpp)
  add_library(hero_core STATIC ${shared_sources})
  set_target_properties(hero_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
else()
  add_library(hero_core STATIC ${core_sources})
endif()
target_link_libraries(hero_core PUBLIC glm::glm)

add_subdirectory(src/parser)
add_subdirectory(src/dialects)
add_subdirectory(src/import)

if(EMSCRIPTEN)
  add_executable(engine src/api/exports.cpp ${core_sources} ${engine_sources})
  # Most of the time would go on reading the same headers again for each file.
  set_target_properties(engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(engine PRIVATE glm::glm)
  set(host_library "${CMAKE_BINARY_DIR}/host_library.js")
  # Emscripten remembers a library's functions by its text, which so has to change with the header that it reads.
  file(MD5 "${CMAKE_SOURCE_DIR}/src/api/imports.h" IMPORTS_HASH)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/api/imports.h)
  configure_file(src/api/host_library.js "${host_library}" @ONLY)
  set_target_properties(engine PROPERTIES LINK_DEPENDS "${host_library}")
  target_link_options(
    engine PRIVATE --no-entry --closure=1 --js-library=${host_library} -sMINIMAL_RUNTIME=2 -sMODULARIZE
    -sEXPORT_NAME=start -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH
    -sINITIAL_HEAP=1MB -sSTACK_SIZE=256KB -sJS_MATH -sSUPPORT_LONGJMP=0 -sEXPORT_KEEPALIVE -sTEXTDECODER=2
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
    -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0 -sGL_POOL_TEMP_BUFFERS=0
    -sEXPORTED_RUNTIME_METHODS=useContext,memory -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz
    -sMIN_SAFARI_VERSION=160400 -sMIN_FIREFOX_VERSION=128 -sMIN_CHROME_VERSION=111)
  return()
endif()

set(CMAKE_BUILD_RPATH "${toolchain}/lib")
target_include_directories(hero_core SYSTEM PUBLIC "${toolchain}/include")
add_library(hero_engine STATIC ${engine_sources})
target_link_libraries(hero_engine PUBLIC hero_core)
set_target_properties(hero_core hero_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_library(hero_text_page STATIC src/tools/text_page.cpp)
target_link_libraries(hero_text_page PUBLIC hero_parser)
add_executable(hero-manifest src/tools/manifest.cpp)
target_link_libraries(hero-manifest PRIVATE hero_text_page nlohmann_json)

add_library(hero_headless STATIC src/tools/headless.cpp)
if(NOT HERO_TESTS)
  # Unoptimised, a vector of pixels is made and freed a byte at a time.
  target_compile_options(hero_headless PUBLIC -O1)
endif()
target_link_directories(hero_headless PUBLIC "${toolchain}/lib")
target_link_libraries(hero_headless PUBLIC hero_engine hero_text_page hero_dialects EGL GLESv2)
add_executable(hero-render src/tools/render.cpp src/tools/pass_timer.cpp src/tools/shader_marks.cpp
                           src/tools/workload.cpp)
target_link_options(hero-render PRIVATE LINKER:--wrap=glShaderSource)
target_link_libraries(hero-render PRIVATE hero_headless nlohmann_json)

if(HERO_TESTS)
  find_package(Catch2 3 REQUIRED PATHS "${toolchain}" NO_DEFAULT_PATH)
  file(GLOB unit_sources CONFIGURE_DEPENDS tests/unit/*.cpp)
  # Lets a test count the work that a parser does, as the clock would be unsteady.
  target_compile_options(hero_core PRIVATE -fsanitize-coverage=trace-pc-guard)
  add_executable(unit-tests ${unit_sources})
  target_compile_definitions(unit-tests PRIVATE HERO_SOURCE_DIR="${CMAKE_SOURCE_DIR}")
  # Lets tests count allocations and programs, and hold the GPU up.
  target_link_options(unit-tests PRIVATE LINKER:--wrap=_Znwm,--wrap=glLinkProgram,--wrap=glGetQueryObjectuiv)
  target_link_libraries(unit-tests PRIVATE hero_headless hero_import Catch2::Catch2WithMain)
endif()
