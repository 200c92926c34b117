# Only the browser's build reads this. It gives the core that the game has to a test's page.
add_executable(marbles-replay ../platform/replay.cpp)
target_link_libraries(marbles-replay PRIVATE marbles_common marbles_web_module marbles_warnings)
target_link_options(marbles-replay PRIVATE -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain)
