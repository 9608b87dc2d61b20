seqtrawl_sources(sources)
add_library(seqtrawl_core SHARED ${sources})
target_link_libraries(seqtrawl_core PUBLIC fmt::fmt Threads::Threads)
