# What every program for the browser is linked with. A strict content security policy allows no eval.
add_library(marbles_web_module INTERFACE)
target_link_options(marbles_web_module INTERFACE
  -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH
  -Wno-version-check)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(marbles ${sources})
unite_by_folder(marbles)
target_link_libraries(marbles PRIVATE marbles_game marbles_web_module marbles_warnings)
target_link_options(marbles PRIVATE
  --bind --no-entry -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_RUNTIME_METHODS=FS,getExceptionMessage -sFORCE_FILESYSTEM
  -Wl,-Map=marbles.map -sEXPORT_EXCEPTION_HANDLING_HELPERS)
