add_executable(marbles-replay platform/replay.cpp)
target_link_libraries(marbles-replay PRIVATE marbles_common marbles_warnings)
if(NOT MARBLES_CLIENT OR NOT MARBLES_SERVER)
  return()
endif()

find_package(fmt REQUIRED)
find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
find_program(BATS bats REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS client/*.cpp common/*.cpp proto/*.cpp server/*.cpp)
add_executable(marbles-tests ${sources})
target_compile_definitions(marbles-tests PRIVATE MARBLES_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(marbles-tests PRIVATE marbles_client marbles_server GTest::gmock_main)
gtest_discover_tests(marbles-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

file(GLOB scripts CONFIGURE_DEPENDS e2e/*.bats)
foreach(script ${scripts})
  cmake_path(GET script STEM name)
  add_test(NAME e2e.${name} COMMAND ${BATS} --print-output-on-failure ${script})
  set_tests_properties(e2e.${name} PROPERTIES TIMEOUT 900 ENVIRONMENT_MODIFICATION
    "PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY};MARBLES_BUILD=set:${PROJECT_BINARY_DIR}")
endforeach()

pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
add_executable(marbles-load load/main.cpp)
target_link_libraries(marbles-load PRIVATE marbles_server marbles_warnings)

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(marbles-bench ${benchmarks})
target_link_libraries(marbles-bench PRIVATE marbles_client benchmark::benchmark_main PkgConfig::bullet)

file(GLOB studies CONFIGURE_DEPENDS study/*.cpp)
add_executable(marbles-study ${studies})
target_link_libraries(marbles-study PRIVATE marbles_client)
