file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(marbles_common STATIC ${sources})
# tests/editions replaces single files of it.
unite_by_folder(marbles_common ONLY_IN_CHECKS)
set_target_properties(marbles_common PROPERTIES EXPORT_NAME core)
add_library(marbles::core ALIAS marbles_common)
target_link_libraries(marbles_common PRIVATE $<BUILD_INTERFACE:marbles_warnings>)
target_include_directories(marbles_common PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(marbles_common PUBLIC cxx_std_20)

# A fused multiply-add rounds once where other machines round twice. The flag is public because the linker
# may take an inline function's body from any file that includes its header.
target_compile_options(marbles_common PUBLIC -ffp-contract=off)
# None of these changes a value. GCC's own vectors of a point's components go through memory, and are slower than none.
target_compile_options(marbles_common PRIVATE
  -fno-math-errno -fno-trapping-math $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  # Work in lanes must be inlined whole, and clang's `flatten` goes only one call deep.
  set_source_files_properties(physics/marble_contacts.cpp physics/pair_grid.cpp physics/troughs.cpp
    watch/pack_drive.cpp watch/pack_pilot.cpp watch/pack_progress.cpp PROPERTIES COMPILE_FLAGS "-mllvm -inline-threshold=2000")
endif()
if(EMSCRIPTEN)
  target_compile_options(marbles_common PRIVATE -O2)
else()
  target_compile_options(marbles_common PRIVATE -fno-exceptions)
endif()
