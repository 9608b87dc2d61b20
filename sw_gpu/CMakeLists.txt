seqtrawl_sources(sources)
add_library(seqtrawl_sw_gpu STATIC ${sources})
target_link_libraries(seqtrawl_sw_gpu PUBLIC seqtrawl_core)
