include(CheckLanguage)
check_language(CUDA)
if(NOT CMAKE_CUDA_COMPILER)
    message(NOTICE "Building without CUDA: no nvcc was found. To add it, install NVIDIA's CUDA toolkit (12 or later), "
                   "put nvcc on the PATH and run this again.")
    return()
endif()
# Machine code for Turing, Ampere and Ada, and Hopper. Later GPUs compile Hopper's PTX when they first run it.
set(CMAKE_CUDA_ARCHITECTURES 75-real 80-real 90 CACHE STRING "")
enable_language(CUDA)
find_package(CUDAToolkit REQUIRED)
if(CUDAToolkit_VERSION VERSION_LESS 12)
    message(NOTICE "Building without CUDA: nvcc is ${CUDAToolkit_VERSION}. To add it, install version 12 or later.")
    return()
endif()

seqtrawl_sources(sources)
add_library(seqtrawl_sw_cuda MODULE ${sources} kernels.cu)
# CMake 3.25.1 cannot ask nvcc for C++20, so kernels.cu and its headers keep to C++17.
set_target_properties(seqtrawl_sw_cuda PROPERTIES CUDA_STANDARD 17 CUDA_RUNTIME_LIBRARY None)
target_compile_options(seqtrawl_sw_cuda PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wall,-Wextra>"
                       "$<$<AND:$<COMPILE_LANGUAGE:CUDA>,$<BOOL:${SEQTRAWL_WERROR}>>:-Werror=all-warnings>")
target_link_libraries(seqtrawl_sw_cuda PRIVATE seqtrawl_core CUDA::cudart_static)
seqtrawl_gpu_driver(seqtrawl_sw_cuda)
