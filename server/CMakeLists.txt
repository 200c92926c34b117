find_package(Boost 1.81 REQUIRED COMPONENTS url)
find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(marbles_server STATIC ${sources})
target_link_libraries(marbles_server PUBLIC marbles_proto Boost::url spdlog::spdlog PRIVATE marbles_warnings Threads::Threads)

add_executable(marbles-server main.cpp)
target_compile_definitions(marbles-server PRIVATE MARBLES_VERSION="${PROJECT_VERSION}")
target_link_libraries(marbles-server PRIVATE marbles_server marbles_warnings CLI11::CLI11)
install(TARGETS marbles-server)
