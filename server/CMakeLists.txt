find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
pkg_check_modules(services REQUIRED IMPORTED_TARGET libpq prometheus-cpp-core)

# The binary carries its pages and the description of its API, as rows of a table in embedded/embedded.cpp.
set(art ${PROJECT_SOURCE_DIR}/packaging/art)
file(GLOB assets CONFIGURE_DEPENDS web/assets/* ${art}/*.css ${art}/*.svg ${art}/*.ttf ${PROJECT_SOURCE_DIR}/proto/openapi.yaml)
foreach(asset ${assets})
  cmake_path(GET asset FILENAME name)
  embedded_bytes(bytes ${asset})
  string(APPEND embedded "{\"${name}\", ${bytes}},\n")
endforeach()
file(CONFIGURE OUTPUT generated/embedded.inc CONTENT "@embedded@" @ONLY)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(marbles_server STATIC ${sources})
unite_by_folder(marbles_server)
target_include_directories(marbles_server SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated ${MUSTACHE_INCLUDE_DIR})
file(RELATIVE_PATH game_from_binary ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/marbles/web)
target_compile_definitions(marbles_server PRIVATE MARBLES_GAME_FROM_BINARY="${game_from_binary}")
target_link_libraries(marbles_server
  PUBLIC marbles_proto PkgConfig::services
  PRIVATE marbles_warnings spdlog::spdlog Threads::Threads)

add_executable(marbles-server main.cpp)
target_compile_definitions(marbles-server PRIVATE MARBLES_VERSION="${PROJECT_VERSION}")
target_link_libraries(marbles-server PRIVATE marbles_server marbles_warnings CLI11::CLI11)
