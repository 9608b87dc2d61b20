file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(seqtrawl_poa STATIC ${sources})
target_link_libraries(seqtrawl_poa PUBLIC seqtrawl_core)
seqtrawl_simd_sources(simd_rows.cpp)

# A spill is a warning, and so an error in CI.
seqtrawl_cuda_driver(seqtrawl_poa_cuda cuda -Xptxas=--warn-on-spills)
