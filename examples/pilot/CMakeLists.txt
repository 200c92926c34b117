cmake_minimum_required(VERSION 3.25)
project(pilot LANGUAGES CXX)

find_package(marbles REQUIRED)
add_executable(pilot pilot.cpp)
target_link_libraries(pilot PRIVATE marbles::core)
