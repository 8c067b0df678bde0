# What goes beside the program on Windows. It is configured in the Debian 13 root, where `libraries` has run.
set(prefix ${QT6_INSTALL_PREFIX})

foreach(size 16 24 32 48 64 256)
    execute_process(COMMAND rsvg-convert -w ${size} -o icon-${size}.png ${CMAKE_CURRENT_SOURCE_DIR}/../hexwright.svg
                    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND icons icon-${size}.png)
endforeach()
list(TRANSFORM icons PREPEND --raw= AT -1)
execute_process(COMMAND icotool --create -o hexwright.ico ${icons}
                WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)

configure_file(hexwright.rc.in hexwright.rc @ONLY)
set(object ${CMAKE_CURRENT_BINARY_DIR}/resources.obj)
execute_process(COMMAND ${CMAKE_RC_COMPILER} hexwright.rc -O coff -o ${object}
                WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS hexwright.manifest ../hexwright.svg)
add_library(hexwright_windows_resources INTERFACE)
target_link_libraries(hexwright_windows_resources INTERFACE ${object})

foreach(module Core Concurrent Gui Widgets Svg Network PrintSupport)
    install(PROGRAMS ${prefix}/bin/Qt6${module}.dll DESTINATION . COMPONENT libraries)
endforeach()
foreach(plugin platforms/qwindows imageformats/qjpeg imageformats/qsvg imageformats/qgif iconengines/qsvgicon)
    cmake_path(GET plugin PARENT_PATH kind)
    install(PROGRAMS ${prefix}/plugins/${plugin}.dll DESTINATION plugins/${kind} COMPONENT libraries)
endforeach()
foreach(library libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}.dll
                    OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    install(PROGRAMS ${path} DESTINATION . COMPONENT libraries)
endforeach()
install(FILES /usr/share/qt6/translations/qtbase_pl.qm DESTINATION translations COMPONENT libraries)
install(FILES qt.conf DESTINATION . COMPONENT libraries)

install(FILES ../../LICENSE DESTINATION . RENAME LICENSE.txt)
install(FILES ../../LICENSE TYPE DOC)
install(FILES licences.txt DESTINATION licences RENAME README.txt)
install(FILES sources.txt DESTINATION licences)
install(DIRECTORY ${prefix}/licences DESTINATION . PATTERN rapidcheck EXCLUDE)
foreach(package gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 fonts-roboto-unhinted fonts-roboto-slab
                qt6-translations-l10n libqt6core6t64)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences/debian RENAME ${package}.txt)
endforeach()
install(FILES /usr/share/common-licenses/Apache-2.0 DESTINATION licences/debian)
