# Every file here is compiled into the program, under ":/" and its path from this folder.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM files CMakeLists.txt)
qt_add_library(hexwright_resources STATIC)
target_link_libraries(hexwright_resources PUBLIC Qt6::Core)
qt_add_resources(hexwright_resources resources PREFIX / FILES ${files})
