cmake_minimum_required(VERSION 3.25)
project(marbles VERSION 1.0.0 LANGUAGES CXX)

option(MARBLES_CLIENT "Build the game, marbles" ON)
option(MARBLES_SERVER "Build the server, marbles-server" ON)
option(MARBLES_TESTS "Build the tests and benchmarks" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Assertions guard our own invariants and cost little, so optimised builds keep them.
set(CMAKE_CXX_FLAGS_RELEASE -O2)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The builds that only checks use are left alone, since some of them measure the compiler itself.
find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_UNITY_BUILD AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

add_library(marbles_warnings INTERFACE)
target_compile_options(marbles_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wdouble-promotion -Wold-style-cast
  -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2)
# In a folder that is compiled as one file, a local name would seem to shadow another file's.
target_compile_options(marbles_warnings INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>)

include(GNUInstallDirs)
include(cmake/embed.cmake)
include(cmake/folders.cmake)

if(EMSCRIPTEN)
  # The download counts for more than speed, except in the core and in what draws or sounds.
  set(CMAKE_CXX_FLAGS_RELEASE -Os)
  add_compile_options(-Oz -msimd128 -fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
  include(cmake/web_libraries.cmake)
  foreach(folder common proto client tests/browser)
    add_subdirectory(${folder})
  endforeach()
  return()
endif()

add_subdirectory(common)
if(MARBLES_CLIENT OR MARBLES_SERVER)
  find_package(PkgConfig REQUIRED)
  find_package(Threads REQUIRED)
  add_subdirectory(proto)
endif()
if(MARBLES_SERVER)
  add_subdirectory(server)
endif()
if(MARBLES_CLIENT)
  add_subdirectory(client)
endif()
add_subdirectory(packaging)
if(MARBLES_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
