set(data ${CMAKE_INSTALL_DATADIR})
install(FILES hexwright.desktop DESTINATION ${data}/applications)
install(FILES hexwright.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES mime.xml DESTINATION ${data}/mime/packages RENAME hexwright.xml)
install(FILES org.hexwright.Hexwright.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES debian/copyright TYPE DOC)

function(hexwright_install_gzipped source destination)
    cmake_path(GET source FILENAME name)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    execute_process(COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${source} OUTPUT_FILE ${packed}
                    COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${packed} DESTINATION ${destination})
endfunction()

hexwright_install_gzipped(hexwright.1 ${CMAKE_INSTALL_MANDIR}/man1)
hexwright_install_gzipped(debian/changelog ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PACKAGE_CONTACT "Hexwright maintainers <maintainers@example.org>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "design, play, measure and print tiles for Neuroshima Hex")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Hexwright is a workshop for the board game Neuroshima Hex! 3.0, in Polish and
English. Draw a faction or an add-on, play it against a friend or the computer,
measure its balance, and print it at true size.

It is an unofficial fan project, and holds none of the publisher's art or text.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
# "games" would put the program in /usr/games, which is not on the PATH of every script.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# The plugins for X11, JPEG, SVG and CUPS come with the Qt libraries, which dpkg-shlibdeps finds. The Polish of Qt's own
# dialogs does not.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-translations-l10n, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates) # for a broker with TLS
set(CPACK_DEBIAN_PACKAGE_SUGGESTS mosquitto)
include(CPack)
