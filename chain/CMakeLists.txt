seqtrawl_sources(sources)
list(FILTER sources EXCLUDE REGEX "/chain/cuda/[^/]*$")
add_library(seqtrawl_chain STATIC ${sources})
target_link_libraries(seqtrawl_chain PUBLIC seqtrawl_core)
# A fused multiply-add rounds once, not twice, which would change gap penalties from one processor to another.
target_compile_options(seqtrawl_chain PRIVATE -ffp-contract=off)
seqtrawl_simd_sources(dp/range_scan.cpp)
seqtrawl_simd_sources(align/band_aligner.cpp seed/sketch.cpp)
set_source_files_properties(seed/genome.cpp PROPERTIES COMPILE_OPTIONS -O3) # Which vectorizes its packing.

seqtrawl_cuda_driver(seqtrawl_chain_cuda cuda -fmad=false) # As on the CPU.
