# Sets a variable to a C++ expression for a file's bytes, as a std::string_view.
function(embedded_bytes variable file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(SIZE ${file} size)
  file(READ ${file} digits HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
  set(${variable} "std::string_view(\"${escaped}\", ${size})" PARENT_SCOPE)
endfunction()
