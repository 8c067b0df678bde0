# One catalogue for each source folder and language; `./dev translate` brings them up to date.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_library(hexwright_translations STATIC)
target_link_libraries(hexwright_translations PUBLIC Qt6::Core)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(hexwright_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
