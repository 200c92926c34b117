if(NOT EMSCRIPTEN)
  find_package(glm REQUIRED)
  pkg_check_modules(pictures REQUIRED IMPORTED_TARGET epoxy stb)
  pkg_check_modules(qr REQUIRED IMPORTED_TARGET qrcodegen)
endif()

# The game on any host.
file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER game_sources EXCLUDE REGEX "/client/(cli|platform)/")
if(EMSCRIPTEN)
  # These work on each vertex, marble or sample, so they may take a little more room than the rest.
  set(busy_folders "/client/(audio|meshes|render|scene|view)/")
  set(busy_sources ${game_sources})
  list(FILTER busy_sources INCLUDE REGEX ${busy_folders})
  list(FILTER game_sources EXCLUDE REGEX ${busy_folders})
  add_library(marbles_busy OBJECT ${busy_sources})
  unite_by_folder(marbles_busy)
  target_compile_options(marbles_busy PRIVATE -Os)
  target_compile_definitions(marbles_busy PRIVATE GLM_ENABLE_EXPERIMENTAL)
  target_link_libraries(marbles_busy PRIVATE marbles_proto marbles_warnings)
endif()
add_library(marbles_game STATIC ${game_sources})
unite_by_folder(marbles_game)
target_compile_definitions(marbles_game PUBLIC MARBLES_VERSION="${PROJECT_VERSION}" PRIVATE GLM_ENABLE_EXPERIMENTAL)
target_link_libraries(marbles_game
  PUBLIC marbles_proto glm::glm PkgConfig::pictures
  PRIVATE marbles_warnings csv PkgConfig::codecs PkgConfig::qr)

if(EMSCRIPTEN)
  target_link_libraries(marbles_game PRIVATE marbles_busy)
  add_subdirectory(platform/web)
  return()
endif()

# The desktop's host, and the commands on top of it.
find_package(CLI11 REQUIRED)
find_package(CURL 7.85 REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(devices REQUIRED IMPORTED_TARGET sdl2 pangocairo fontconfig)
file(GLOB_RECURSE desktop_sources CONFIGURE_DEPENDS cli/*.cpp platform/desktop/*.cpp)
list(FILTER desktop_sources EXCLUDE REGEX "/cli/main.cpp$")
add_library(marbles_desktop STATIC ${desktop_sources})
unite_by_folder(marbles_desktop)
embedded_bytes(font ${PROJECT_SOURCE_DIR}/packaging/art/marbles.ttf)
file(CONFIGURE OUTPUT generated/font.inc CONTENT "@font@" @ONLY)
target_include_directories(marbles_desktop SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(marbles_desktop
  PUBLIC marbles_game PkgConfig::devices Threads::Threads
  PRIVATE marbles_warnings CLI11::CLI11 CURL::libcurl OpenSSL::SSL TBB::tbb)

add_executable(marbles cli/main.cpp)
target_link_libraries(marbles PRIVATE marbles_desktop marbles_warnings)
