set(HEXWRIGHT_EMBLEMS_ARCHIVE "" CACHE FILEPATH "A copy of the npm package @iconify-json/game-icons, to build offline")

# Sets `result` to the set's icons.json, or to nothing if the package cannot be had.
function(hexwright_fetch_emblems result)
    set(version 1.2.4)
    set(sha256 f5758efb34d91c4f50b941f355f16ee73938625e5996fabc25171288404460a4)
    set(folder ${PROJECT_BINARY_DIR}/emblems-${version})
    set(${result} "" PARENT_SCOPE)
    if(NOT EXISTS ${folder}/package/icons.json)
        file(MAKE_DIRECTORY ${folder})
        set(archive ${HEXWRIGHT_EMBLEMS_ARCHIVE})
        if(NOT archive)
            set(archive ${folder}/iconify-json-game-icons-${version}.tgz)
            # npm keeps its own cache, so further build folders download nothing.
            execute_process(
                COMMAND npm pack --silent --prefer-offline --ignore-scripts --fetch-retries=1
                        @iconify-json/game-icons@${version}
                WORKING_DIRECTORY ${folder} TIMEOUT 120 OUTPUT_QUIET ERROR_QUIET)
        endif()
        set(found "")
        if(EXISTS ${archive})
            file(SHA256 ${archive} found)
        endif()
        if(NOT found STREQUAL sha256)
            message(WARNING "@iconify-json/game-icons ${version} could not be fetched with npm, or has the wrong hash. "
                            "Tiles will show initials in place of emblems.")
            return()
        endif()
        file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${folder} PATTERNS package/icons.json)
    endif()
    set(${result} ${folder}/package/icons.json PARENT_SCOPE)
endfunction()

# Run as a script, it fetches them for a build that will have no npm.
if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
    hexwright_fetch_emblems(emblems)
    if(NOT emblems)
        message(FATAL_ERROR "A package is not made without its emblems.")
    endif()
endif()
