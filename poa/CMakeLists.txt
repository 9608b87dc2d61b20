file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(seqtrawl_poa STATIC ${sources})
target_link_libraries(seqtrawl_poa PUBLIC seqtrawl_core)
seqtrawl_simd_sources(simd_rows.cpp)

if(NOT TARGET seqtrawl_sw_cuda)
    return() # sw_cuda/ has said why.
endif()
enable_language(CUDA)
find_package(CUDAToolkit REQUIRED)
add_library(seqtrawl_poa_cuda MODULE cuda/cuda_solver.cpp cuda/kernel.cu)
set_target_properties(seqtrawl_poa_cuda PROPERTIES CUDA_STANDARD 17 CUDA_RUNTIME_LIBRARY None)
# A spill is a warning, and so an error in CI.
target_compile_options(seqtrawl_poa_cuda PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:-Xptxas=--warn-on-spills>"
                       "$<$<AND:$<COMPILE_LANGUAGE:CUDA>,$<BOOL:${SEQTRAWL_WERROR}>>:-Werror=all-warnings>")
target_link_libraries(seqtrawl_poa_cuda PRIVATE seqtrawl_core CUDA::cudart_static)
seqtrawl_gpu_driver(seqtrawl_poa_cuda)
