set(CMAKE_AUTOMOC ON)

hexwright_library(hexwright_text
    FOLDERS text library
    LINK hexwright_engine hexwright_resources hexwright_translations Qt6::Core
    PRECOMPILE <QCoreApplication> <QDir> <QStringList>)
