# gg_patched_source(<name> FROM <folder in the cache> SHA256 <digest> FILES <globs...>)
#
# Copies the named files of a downloaded source tree to third_party/<name> in the build folder, with
# cmake/patches/<name>/*.patch applied in order, and sets <name>_DIR. A file that comes out as it
# was keeps its date, so editing a patch rebuilds only what it touches.
function(gg_patched_source name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FROM;SHA256" "FILES")
  set(pristine "${GG_CACHE}/sources/${arg_FROM}")
  set(staging "${PROJECT_BINARY_DIR}/third_party/.staging")
  set(patched "${PROJECT_BINARY_DIR}/third_party/${name}")

  list(TRANSFORM arg_FILES PREPEND "${pristine}/")
  file(GLOB files RELATIVE "${pristine}" ${arg_FILES})
  file(REMOVE_RECURSE "${staging}")
  set(listing "")
  foreach(file IN LISTS files)
    file(SHA256 "${pristine}/${file}" digest)
    string(APPEND listing "${digest}  ${file}\n")
    cmake_path(GET file PARENT_PATH folder)
    file(COPY "${pristine}/${file}" DESTINATION "${staging}/${folder}")
    file(MAKE_DIRECTORY "${patched}/${folder}")
  endforeach()
  string(SHA256 digest "${listing}")
  if(NOT digest STREQUAL arg_SHA256)
    message(FATAL_ERROR "The files of ${pristine} have the SHA-256 ${digest}, not ${arg_SHA256}. "
                       "Delete that folder to download it again.")
  endif()

  file(GLOB patches CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/cmake/patches/${name}/*.patch")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${patches})
  foreach(patch IN LISTS patches)
    execute_process(
      COMMAND "${GG_CACHE}/toolchain/bin/patch" --strip=1 --fuzz=0 --batch --quiet --input=${patch}
      WORKING_DIRECTORY "${staging}" COMMAND_ERROR_IS_FATAL ANY)
  endforeach()

  foreach(file IN LISTS files)
    file(COPY_FILE "${staging}/${file}" "${patched}/${file}" ONLY_IF_DIFFERENT)
  endforeach()
  file(REMOVE_RECURSE "${staging}")
  set(${name}_DIR "${patched}" PARENT_SCOPE)
endfunction()
