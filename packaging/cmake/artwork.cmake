# The emblems and fonts are other people's work: they are built into the program and never kept in the repository.

include(${CMAKE_CURRENT_LIST_DIR}/emblems.cmake)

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
            PATH_SUFFIXES RobotoTTF NO_CMAKE_FIND_ROOT_PATH)
        if(HEXWRIGHT_FONT_${face})
            string(APPEND entries "<file alias=\"fonts/${file}\">${HEXWRIGHT_FONT_${face}}</file>\n")
        elseif(CMAKE_CROSSCOMPILING)
            message(FATAL_ERROR "A package is not made without ${file}.")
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
