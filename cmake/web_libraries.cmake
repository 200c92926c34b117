# The libraries for the browser, under the names that their system packages have. packaging/web/fetch-sources has put
# Debian's sources of them, and links to the headers that need no compiling, in MARBLES_WEB_SOURCES.

enable_language(C)
set(debian ${MARBLES_WEB_SOURCES})
set(ours ${PROJECT_SOURCE_DIR}/packaging/web/libraries)

# The game never asks for an object's type, and the names of all its lambdas would be 25 kB of the download.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-rtti>)
add_link_options(-fno-rtti)
add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
# A page never exits.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-c++-static-destructors>)

# They are compiled for size, and their warnings are not ours.
function(add_web_library name include)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} SYSTEM PUBLIC ${include})
  target_compile_options(${name} PRIVATE -Oz -w -DNDEBUG)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
endfunction()

# Boost.JSON, Boost.URL and stb each keep their code in a header that one file must include.
file(CONFIGURE OUTPUT generated/json.cpp CONTENT "#include <boost/json/src.hpp>\n")
file(CONFIGURE OUTPUT generated/url.cpp CONTENT "#include <boost/url/src.hpp>\n")
file(CONFIGURE OUTPUT generated/stb.c CONTENT "#define STB_IMAGE_WRITE_IMPLEMENTATION\n#include <stb_image_write.h>\n")
add_web_library(headers ${debian}/include generated/json.cpp generated/url.cpp generated/stb.c ${ours}/no_demangler.c)
target_compile_definitions(headers PUBLIC
  FMT_HEADER_ONLY FMT_USE_INT128=0 FMT_USE_FLOAT128=0 FMT_USE_LONG_DOUBLE=0 BOOST_DISABLE_CURRENT_LOCATION)

# sodium_init names every cipher, and the linker then drops what nothing calls.
set(sodium ${debian}/libsodium/src/libsodium)
file(GLOB_RECURSE sources ${sodium}/*.c)
list(FILTER sources EXCLUDE REGEX "/version.c$")
configure_file(${sodium}/include/sodium/version.h.in generated/sodium/version.h)
add_web_library(sodium "${sodium}/include;${sodium}/include/sodium;${PROJECT_BINARY_DIR}/generated;${PROJECT_BINARY_DIR}/generated/sodium" ${sources})
target_compile_definitions(sodium PRIVATE CONFIGURED NATIVE_LITTLE_ENDIAN)

file(GLOB sources ${debian}/libzstd/lib/common/*.c ${debian}/libzstd/lib/compress/*.c ${debian}/libzstd/lib/decompress/*.c)
add_web_library(zstd ${debian}/libzstd/lib ${sources})
target_compile_definitions(zstd PRIVATE ZSTD_NO_INLINE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)

# Text must be cleaned alike everywhere, so the browser's own Unicode tables, which vary, cannot stand in for these.
add_executable(pack_unicode ${ours}/pack_unicode.c)
target_include_directories(pack_unicode SYSTEM PRIVATE ${debian}/utf8proc)
target_link_options(pack_unicode PRIVATE -O0 -sNODERAWFS -Wno-version-check)
set_target_properties(pack_unicode PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF SUFFIX .cjs)
set(unicode ${PROJECT_BINARY_DIR}/generated/unicode)
add_custom_command(OUTPUT ${unicode}/packed_unicode.h COMMAND pack_unicode ${unicode}/packed_unicode.h DEPENDS pack_unicode)
configure_file(${debian}/utf8proc/utf8proc.c ${unicode}/utf8proc.c COPYONLY)
configure_file(${ours}/unpack_unicode.c ${unicode}/utf8proc_data.c COPYONLY)
add_web_library(utf8proc ${debian}/utf8proc ${unicode}/utf8proc.c ${unicode}/packed_unicode.h)

add_web_library(csv ${debian}/libcsv ${debian}/libcsv/libcsv.c)
add_web_library(qrcodegen ${debian}/qrcodegen ${debian}/qrcodegen/qrcodegen.c)
add_library(PkgConfig::qr ALIAS qrcodegen)

file(GLOB sources ${debian}/sqlitecpp/src/*.cpp)
add_web_library(SQLiteCpp "${debian}/sqlitecpp/include;${debian}/sqlitecpp/sqlite3" ${sources} ${debian}/sqlitecpp/sqlite3/sqlite3.c)
# The game uses none of these. Leaving out any more of the language would take a new parser.
set(omitted
  AUTHORIZATION AUTOVACUUM COMPILEOPTION_DIAGS COMPLETE DECLTYPE DEPRECATED DESERIALIZE EXPLAIN GET_TABLE INCRBLOB
  INTROSPECTION_PRAGMAS LIKE_OPTIMIZATION LOAD_EXTENSION LOCALTIME LOOKASIDE PROGRESS_CALLBACK SCHEMA_PRAGMAS
  SHARED_CACHE TCL_VARIABLE TRACE UTF16 WAL XFER_OPT)
list(TRANSFORM omitted PREPEND SQLITE_OMIT_)
target_compile_definitions(SQLiteCpp PRIVATE ${omitted}
  SQLITE_THREADSAFE=0 SQLITE_UNTESTABLE SQLITE_DEFAULT_MEMSTATUS=0 SQLITE_MAX_MMAP_SIZE=0
  SQLITE_TEMP_STORE=3 "SQLITE_DEFAULT_UNIX_VFS=\"unix-none\"")

# Its own list of the lite runtime's files.
set(protobuf_SOURCE_DIR ${debian}/protobuf)
file(STRINGS ${protobuf_SOURCE_DIR}/cmake/libprotobuf-lite.cmake sources REGEX "\\.cc$")
string(CONFIGURE "${sources}" sources)
list(TRANSFORM sources STRIP)
add_web_library(protobuf ${protobuf_SOURCE_DIR}/src ${sources})

add_library(codecs INTERFACE)
target_link_libraries(codecs INTERFACE sodium utf8proc zstd)
add_library(PkgConfig::codecs ALIAS codecs)
add_library(protobuf::libprotobuf-lite ALIAS protobuf)
foreach(name Boost::json Boost::url fmt::fmt tl::expected glm::glm PkgConfig::pictures)
  add_library(${name} ALIAS headers)
endforeach()
