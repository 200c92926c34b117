# Most of a compiler's time goes on library headers, so each folder of a target's sources is compiled as one file. That
# builds the programs about three times as fast. Whoever edits one file again and again may do better without it.
option(MARBLES_UNITE "Compile each folder as one file" ON)

# With MOST_FILES, a large folder becomes several files. With ONLY_IN_CHECKS, it takes CMAKE_UNITY_BUILD to unite them.
function(unite_by_folder target)
  cmake_parse_arguments(PARSE_ARGV 1 arg ONLY_IN_CHECKS MOST_FILES "")
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  if(MARBLES_UNITE AND NOT arg_ONLY_IN_CHECKS)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON)
    # It takes a source that another includes for a header.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    if(arg_MOST_FILES)
      list(LENGTH before_in_${name} count)
      list(APPEND before_in_${name} ${source})
      math(EXPR part "${count} / ${arg_MOST_FILES}")
      string(APPEND name -${part})
    endif()
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "in-${name}")
  endforeach()
endfunction()
