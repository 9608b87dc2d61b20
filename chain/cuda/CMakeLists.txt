enable_language(CUDA)
find_package(CUDAToolkit REQUIRED)
add_library(seqtrawl_chain_cuda MODULE cuda_stream.cpp kernels.cu kernels.h)
set_target_properties(seqtrawl_chain_cuda PROPERTIES CUDA_STANDARD 17 CUDA_RUNTIME_LIBRARY None)
# Without fused multiply-adds, as on the CPU.
target_compile_options(seqtrawl_chain_cuda PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:-fmad=false;-Xcompiler=-Wall,-Wextra>"
                       "$<$<AND:$<COMPILE_LANGUAGE:CUDA>,$<BOOL:${SEQTRAWL_WERROR}>>:-Werror=all-warnings>")
target_link_libraries(seqtrawl_chain_cuda PRIVATE seqtrawl_core CUDA::cudart_static)
seqtrawl_gpu_driver(seqtrawl_chain_cuda)
