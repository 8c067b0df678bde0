# The emblems and fonts are other people's work: they are built into the program and never kept in the repository.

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

# Links the emblems, under ":/emblems", and the fonts, under ":/fonts", into whatever uses `target`.
function(hexwright_embed_artwork target)
    set(entries "")
    hexwright_fetch_emblems(emblems)
    if(emblems)
        string(APPEND entries "<file alias=\"emblems/icons.json\">${emblems}</file>\n")
    endif()
    foreach(file Roboto-Regular.ttf Roboto-Medium.ttf Roboto-Bold.ttf Roboto-Italic.ttf RobotoCondensed-Regular.ttf
                 RobotoCondensed-Bold.ttf RobotoSlab-Bold.otf)
        cmake_path(GET file STEM face)
        find_file(HEXWRIGHT_FONT_${face} NAMES ${file} ${face}.ttf
            PATHS /usr/share/fonts/truetype/roboto/unhinted /usr/share/fonts/opentype/roboto/slab
                  /usr/share/fonts/google-roboto /usr/share/fonts/TTF
            PATH_SUFFIXES RobotoTTF)
        if(HEXWRIGHT_FONT_${face})
            string(APPEND entries "<file alias=\"fonts/${file}\">${HEXWRIGHT_FONT_${face}}</file>\n")
        else()
            message(WARNING "${file} (Debian: fonts-roboto-unhinted, fonts-roboto-slab) is missing. "
                            "A system font will stand in.")
        endif()
    endforeach()
    set(list ${CMAKE_CURRENT_BINARY_DIR}/artwork.qrc)
    file(CONFIGURE OUTPUT ${list} CONTENT "<RCC><qresource>\n${entries}</qresource></RCC>\n")
    # Uncompressed, so that one emblem is read without the rest; "big", so that the compiler never sees the bytes.
    qt_add_big_resources(object ${list} OPTIONS --no-compress)
    add_custom_target(${target}_artwork DEPENDS ${object})
    add_dependencies(${target} ${target}_artwork)
    target_link_libraries(${target} INTERFACE ${object})
endfunction()
