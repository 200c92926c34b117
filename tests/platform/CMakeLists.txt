add_executable(marbles-replay replay.cpp)
target_link_libraries(marbles-replay PRIVATE marbles_common marbles_warnings)

add_executable(marbles-gather EXCLUDE_FROM_ALL gather/main.cpp)
target_link_libraries(marbles-gather PRIVATE marbles_common)
