seqtrawl_sources(sources)
add_library(seqtrawl_sw_cpu STATIC ${sources})
target_link_libraries(seqtrawl_sw_cpu PUBLIC seqtrawl_core)
seqtrawl_simd_sources(lane_count.cpp lane_pairs.cpp lane_scan.cpp)
