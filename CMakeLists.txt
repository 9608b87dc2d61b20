cmake_minimum_required(VERSION 3.25)
project(seqtrawl VERSION 0.1.0 LANGUAGES CXX)

option(SEQTRAWL_TESTS "Build the tests" ON)
option(SEQTRAWL_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>, so it is told that it has read it already.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wno-missing-field-initializers>"
                    "$<$<COMPILE_LANGUAGE:CXX>:-fno-semantic-interposition;-fvisibility-inlines-hidden>")
# g++ 12 reports overlapping copies inside std::string that are not there (GCC bug 105329).
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-restrict>)
if(SEQTRAWL_WERROR)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Werror>)
endif()
# The libraries beside a program win over LD_LIBRARY_PATH, where another version of them may be.
add_link_options(LINKER:--as-needed LINKER:--disable-new-dtags)
include_directories(${PROJECT_SOURCE_DIR})

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS Widgets Svg LinguistTools)
find_package(PkgConfig REQUIRED)
pkg_check_modules(HIGHWAY REQUIRED libhwy) # For its headers only; core/simd.h says why.
include_directories(SYSTEM ${HIGHWAY_INCLUDE_DIRS})
include(cmake/helpers.cmake)
include(cmake/cuda.cmake)

if(SEQTRAWL_TESTS)
    enable_testing()
endif()

# A folder's CMakeLists.txt links only what docs/architecture.md allows it.
foreach(folder core io host sw_cpu sw_gpu sw_cuda sw_opencl chain poa plugin app ui packaging bench tests)
    if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()
