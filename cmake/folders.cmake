# With CMAKE_UNITY_BUILD, each folder of a target's sources is compiled as one file. That halves the time of the
# builds that only checks use.
function(unite_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP "in-${name}")
  endforeach()
endfunction()
