# Only the preset fuzz can link this. It takes the client's few parsers by themselves, to spare building the rest.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(marbles-fuzz EXCLUDE_FROM_ALL ${sources})
if(NOT MARBLES_CLIENT)
  foreach(parser game/link game/place input/log_text library/address library/files
    watch/name_list watch/columns watch/headings watch/table)
    target_sources(marbles-fuzz PRIVATE ${PROJECT_SOURCE_DIR}/client/${parser}.cpp)
  endforeach()
  target_link_libraries(marbles-fuzz PRIVATE csv)
endif()
target_link_libraries(marbles-fuzz PRIVATE marbles_server)
target_link_options(marbles-fuzz PRIVATE -fsanitize=fuzzer)
