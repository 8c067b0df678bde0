set(CMAKE_AUTOMOC ON)

hexwright_library(hexwright_editor_core TIER core ROOMS files library text
    LINK hexwright_engine Qt6::Core PkgConfig::LIBZIP ${XLSXWRITER} ZLIB::ZLIB
        $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)

# Every file of resources/ is compiled in, under ":/" and its path from that folder.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(hexwright_editor_core resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

# One catalogue for each room and language; `./dev translate` brings them up to date.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(hexwright_editor_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

hexwright_library(hexwright_editor_gui TIER gui
    ROOMS pictures history styles art rule_sheet pages export document sketch trial
    LINK hexwright_editor_core Qt6::Gui Qt6::Svg PNG::PNG PkgConfig::PICTURES)
hexwright_embed_artwork(hexwright_editor_gui)

hexwright_library(hexwright_editor_widgets TIER widgets
    ROOMS widgets forms recipes abilities tile styling panes versions design
    LINK hexwright_editor_gui Qt6::Widgets)
