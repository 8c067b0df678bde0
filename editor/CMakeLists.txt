set(CMAKE_AUTOMOC ON)

hexwright_library(hexwright_text
    FOLDERS text library
    LINK hexwright_engine Qt6::Core
    PRECOMPILE <QCoreApplication> <QDir> <QStringList>)

# Every file of resources/ is compiled in, under ":/" and its path from that folder.
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(hexwright_text resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

# One catalogue for each source folder and language; `./dev translate` brings them up to date.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(hexwright_text translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

hexwright_library(hexwright_art
    FOLDERS art print
    LINK hexwright_text Qt6::Gui Qt6::Svg PkgConfig::LIBZIP
    PRECOMPILE <QCoreApplication> <QDir> <QPainter> <QPainterPath>)
hexwright_embed_artwork(hexwright_art)

# document and ui
hexwright_library(hexwright_document
    FOLDERS document
    LINK hexwright_art
    PRECOMPILE <QCoreApplication> <QDir> <QImage> <QTimer> <QUndoStack>)

hexwright_library(hexwright_editor
    FOLDERS ui widgets
    LINK hexwright_document Qt6::Widgets
    PRECOMPILE <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel> <QLineEdit> <QListWidget> <QMenu> <QMouseEvent>
               <QPainter> <QPushButton> <QTimer> <QToolButton> <QUndoStack>)
