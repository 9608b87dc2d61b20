file(GLOB matrices CONFIGURE_DEPENDS matrices/*)
list(SORT matrices COMPARE NATURAL)
seqtrawl_embed(${CMAKE_CURRENT_BINARY_DIR}/matrices.inc ${matrices})

seqtrawl_sources(sources)
add_library(seqtrawl_core SHARED ${sources})
target_include_directories(seqtrawl_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(seqtrawl_core PUBLIC fmt::fmt Threads::Threads PRIVATE ${CMAKE_DL_LIBS})
seqtrawl_simd_sources(encode.cpp)
