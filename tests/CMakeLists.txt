add_subdirectory(platform)
if(MARBLES_SERVER)
  add_subdirectory(fuzz)
endif()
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
unite_by_folder(marbles-tests MOST_FILES 10)
target_compile_definitions(marbles-tests PRIVATE MARBLES_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(marbles-tests PRIVATE marbles_desktop marbles_server GTest::gmock_main)
gtest_discover_tests(marbles-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

# Each script is one test, named for its folder and file.
function(add_scripts)
  file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
  foreach(script ${scripts})
    string(REGEX REPLACE "(.*)/(.*).bats" "\\1.\\2" name ${script})
    add_test(NAME ${name} COMMAND ${BATS} --print-output-on-failure ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1800 ENVIRONMENT_MODIFICATION
      "PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY};MARBLES_BUILD=set:${PROJECT_BINARY_DIR}")
  endforeach()
endfunction()
add_scripts(e2e/*.bats)

# These make or install builds of their own, so the sanitizers' builds have no use for them.
if(NOT CMAKE_UNITY_BUILD)
  add_subdirectory(editions)
  add_scripts(editions/*.bats fuzz/*.bats packages/*.bats platform/*.bats)
  set_tests_properties(platform.platforms fuzz.fuzz PROPERTIES LABELS matrix)

  # A browser that draws in software takes every core.
  file(GLOB scripts CONFIGURE_DEPENDS browser/*.test.js)
  foreach(script ${scripts})
    cmake_path(GET script STEM name)
    add_test(NAME browser.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/browser/run ${script})
    set_tests_properties(browser.${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77 RUN_SERIAL ON)
  endforeach()
endif()

# Here it is only checked. tests/packages builds it as its users do.
add_executable(pilot EXCLUDE_FROM_ALL ../examples/pilot/pilot.cpp)
target_link_libraries(pilot PRIVATE marbles::core)

pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
add_executable(marbles-load load/main.cpp)
target_link_libraries(marbles-load PRIVATE marbles_server marbles_warnings)

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(marbles-bench ${benchmarks})
unite_by_folder(marbles-bench)
target_link_libraries(marbles-bench PRIVATE marbles_desktop benchmark::benchmark_main PkgConfig::bullet)

file(GLOB studies CONFIGURE_DEPENDS study/*.cpp)
add_executable(marbles-study ${studies})
unite_by_folder(marbles-study)
target_link_libraries(marbles-study PRIVATE marbles_desktop)
