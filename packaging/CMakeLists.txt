install(FILES hexwright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES hexwright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
