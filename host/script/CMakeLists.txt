# A library of its own, loaded when a script is first met, so that a plain search does not wait for Qt Qml.
find_package(Qt6 REQUIRED COMPONENTS Qml)
seqtrawl_embed(${CMAKE_CURRENT_BINARY_DIR}/builtins.inc ${CMAKE_CURRENT_SOURCE_DIR}/builtins.js)
seqtrawl_sources(sources)
add_library(seqtrawl_script MODULE ${sources})
set_target_properties(seqtrawl_script PROPERTIES AUTOMOC ON)
target_include_directories(seqtrawl_script PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(seqtrawl_script PRIVATE seqtrawl_host Qt6::Qml)
target_link_options(seqtrawl_script PRIVATE LINKER:--no-undefined)
