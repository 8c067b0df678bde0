hexwright_library(hexwright_engine FOLDERS hex pack rules ai io lab)
target_link_libraries(hexwright_engine PRIVATE yaml-cpp PkgConfig::LIBYAML)

# Search is unusably slow without optimisation, so only a Debug build goes without.
if(NOT HEXWRIGHT_SANITIZE)
    target_compile_options(hexwright_engine PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2> -fno-semantic-interposition)
endif()
