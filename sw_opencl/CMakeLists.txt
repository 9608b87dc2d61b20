find_package(OpenCL QUIET)
find_path(OPENCL_HPP_DIR CL/opencl.hpp)
if(NOT OpenCL_FOUND OR NOT OPENCL_HPP_DIR)
    message(NOTICE "Building without OpenCL. To add it, install ocl-icd-opencl-dev and opencl-clhpp-headers.")
    return()
endif()

set(kernels ${PROJECT_SOURCE_DIR}/sw_gpu/kernels)
seqtrawl_embed(${CMAKE_CURRENT_BINARY_DIR}/sources.inc ${CMAKE_CURRENT_SOURCE_DIR}/prelude.cl ${kernels}/params.h
               ${kernels}/flags.cl ${kernels}/recurrence.cl ${kernels}/scan.cl ${kernels}/pairs.cl
               ${kernels}/count.cl ${kernels}/trace.cl ${kernels}/winners.cl ${CMAKE_CURRENT_SOURCE_DIR}/entries.cl)

seqtrawl_sources(sources)
add_library(seqtrawl_sw_opencl MODULE ${sources})
target_include_directories(seqtrawl_sw_opencl PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(seqtrawl_sw_opencl PRIVATE seqtrawl_core OpenCL::OpenCL Qt6::Core)
seqtrawl_gpu_driver(seqtrawl_sw_opencl)
