seqtrawl_cuda_driver(seqtrawl_sw_cuda ${CMAKE_CURRENT_SOURCE_DIR})
