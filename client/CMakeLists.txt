find_package(CLI11 REQUIRED)
find_package(CURL 7.85 REQUIRED)
find_package(glm REQUIRED)
find_package(TBB REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
pkg_check_modules(media REQUIRED IMPORTED_TARGET sdl2 epoxy stb)
pkg_check_modules(text REQUIRED IMPORTED_TARGET pangocairo)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(marbles_client STATIC ${sources})
unite_by_folder(marbles_client)
target_compile_definitions(marbles_client PUBLIC MARBLES_VERSION="${PROJECT_VERSION}")
target_link_libraries(marbles_client
  PUBLIC marbles_proto glm::glm PkgConfig::media Threads::Threads
  PRIVATE marbles_warnings CLI11::CLI11 CURL::libcurl TBB::tbb PkgConfig::text ${CSV_LIBRARY})

add_executable(marbles main.cpp)
target_link_libraries(marbles PRIVATE marbles_client marbles_warnings)
