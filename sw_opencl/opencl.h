#pragma once
#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_ENABLE_EXCEPTIONS
#include "core/error.h"

#include <CL/opencl.hpp>

namespace seqtrawl::opencl {

/// Runs `calls`, and turns the bindings' exception into ours.
template <class Calls>
auto checked(const Calls &calls) {
    try {
        return calls();
    } catch (const cl::Error &error) {
        const bool memory = error.err() == CL_MEM_OBJECT_ALLOCATION_FAILURE || error.err() == CL_OUT_OF_HOST_MEMORY;
        throw Error("OpenCL failed in %1: %2", error.what(),
                    memory ? Message("out of memory") : Message("error %1", error.err()));
    }
}

} // namespace seqtrawl::opencl
