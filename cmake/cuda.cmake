# Sets SEQTRAWL_CUDA if there is a toolkit to build with, and otherwise says why not.
include(CheckLanguage)
check_language(CUDA)
if(NOT CMAKE_CUDA_COMPILER)
    message(NOTICE "Building without CUDA: no nvcc was found. To add it, install NVIDIA's CUDA toolkit (12 or later), "
                   "put nvcc on the PATH and run this again.")
else()
    # Machine code for Turing, Ampere and Ada, and Hopper. Later GPUs compile Hopper's PTX when they first run it.
    set(CMAKE_CUDA_ARCHITECTURES 75-real 80-real 90 CACHE STRING "")
    enable_language(CUDA)
    find_package(CUDAToolkit REQUIRED)
    if(CUDAToolkit_VERSION VERSION_LESS 12)
        message(NOTICE "Building without CUDA: nvcc is ${CUDAToolkit_VERSION}. To add it, install version 12 or later.")
    else()
        set(SEQTRAWL_CUDA ON)
    endif()
endif()

# Makes a GPU driver of all sources in FOLDER, if there is CUDA. Further arguments go to nvcc.
function(seqtrawl_cuda_driver target folder)
    if(NOT SEQTRAWL_CUDA)
        return()
    endif()
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h ${folder}/*.cu ${folder}/*.cuh)
    add_library(${target} MODULE ${sources})
    # CMake 3.25.1 cannot ask nvcc for C++20, so kernels and their headers keep to C++17.
    set_target_properties(${target} PROPERTIES CUDA_STANDARD 17 CUDA_RUNTIME_LIBRARY None)
    set(options -Xcompiler=-Wall,-Wextra,-Wno-missing-field-initializers ${ARGN} $<$<BOOL:${SEQTRAWL_WERROR}>:-Werror=all-warnings>)
    target_compile_options(${target} PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:${options}>")
    target_link_libraries(${target} PRIVATE seqtrawl_core CUDA::cudart_static)
    seqtrawl_gpu_driver(${target})
endfunction()
