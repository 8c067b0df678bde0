set(CMAKE_AUTOMOC ON)

hexwright_library(hexwright_app
    FOLDERS shell widgets board play setup sandbox reference learn printing lab cli
    LINK hexwright_editor hexwright_text hexwright_art Qt6::PrintSupport Qt6::Widgets Qt6::Svg Qt6::Concurrent
    PRECOMPILE <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton> <QWidget>)
target_compile_definitions(hexwright_app PUBLIC HEXWRIGHT_VERSION="${PROJECT_VERSION}")

add_executable(hexwright main.cpp)
target_link_libraries(hexwright PRIVATE hexwright_app)
set_target_properties(hexwright PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS hexwright)
