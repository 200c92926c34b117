find_package(CLI11 REQUIRED)

# The real programs with other cores, in build/NAME. A core's objects come first on the link line, so the
# linker takes the members that they replace from no library.
function(link_with_core name)
  foreach(program ${ARGN})
    add_executable(${program}-${name} $<TARGET_OBJECTS:${program}> $<TARGET_OBJECTS:core_${name}>)
    target_link_libraries(${program}-${name} PRIVATE $<TARGET_PROPERTY:${program},LINK_LIBRARIES>)
    set_target_properties(${program}-${name} PROPERTIES
      OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${name})
  endforeach()
endfunction()

function(add_core name)
  add_library(core_${name} OBJECT ${ARGN})
  target_link_libraries(core_${name} PRIVATE marbles_common)
endfunction()

set(changed common/kit/kit.cpp common/run/editions.cpp common/physics/solver.cpp)
list(TRANSFORM changed PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE originals)
list(TRANSFORM changed PREPEND ${CMAKE_CURRENT_BINARY_DIR}/ OUTPUT_VARIABLE patched)
add_custom_command(OUTPUT ${patched} DEPENDS ${originals} second.patch WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND cp --parents ${changed} ${CMAKE_CURRENT_BINARY_DIR}
  COMMAND patch --quiet --strip=1 -d ${CMAKE_CURRENT_BINARY_DIR} -i ${CMAKE_CURRENT_SOURCE_DIR}/second.patch)
add_core(second second_edition.cpp ${patched})
link_with_core(second marbles marbles-server marbles-replay)

# The same without the change in the solver.
list(POP_BACK patched)
add_core(half second_edition.cpp ${patched})
set_target_properties(core_half PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_dependencies(core_half core_second)
link_with_core(half marbles)

get_target_property(sources marbles_common SOURCES)
add_core(fused ${sources})
unite_by_folder(core_fused)
set_target_properties(core_fused PROPERTIES UNITY_BUILD ON EXPORT_COMPILE_COMMANDS OFF)
# As a later library, its options override the core's.
add_library(fusing INTERFACE)
target_compile_options(fusing INTERFACE -march=native -ffp-contract=fast)
target_link_libraries(core_fused PRIVATE fusing)
link_with_core(fused marbles marbles-server marbles-replay)
