set(play state standing changes battle script game)
hexwright_library(hexwright_engine TIER plain ROOMS hex pack rulebook ${play} yaml pack_io game_io ai lab balance puzzles review)
target_link_libraries(hexwright_engine PRIVATE $<IF:$<TARGET_EXISTS:yaml-cpp::yaml-cpp>,yaml-cpp::yaml-cpp,yaml-cpp> PkgConfig::LIBYAML)

# The rooms of play are one unit, or a battle would lose its inlining.
hexwright_sources(sources ${play})
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP play)

# Search is unusably slow without optimisation, so only a Debug build goes without.
if(NOT HEXWRIGHT_SANITIZE)
    target_compile_options(hexwright_engine PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O2> -fno-semantic-interposition)
endif()
