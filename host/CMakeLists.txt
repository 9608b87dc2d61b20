seqtrawl_sources(sources)
add_library(seqtrawl_host SHARED ${sources})
target_link_libraries(seqtrawl_host PUBLIC seqtrawl_core $<TARGET_NAME_IF_EXISTS:seqtrawl_io> Qt6::Core)
