if(NOT SEQTRAWL_TESTS)
    return()
endif()
find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O1") # Tests spend their time in the libraries, and compile faster this way.
cmake_path(SET SEQTRAWL_SHARED NORMALIZE ${PROJECT_SOURCE_DIR}/../shared)

# Makes a QtTest program of each *_test.cpp in the calling folder, linked to the libraries given.
function(seqtrawl_tests)
    file(GLOB files CONFIGURE_DEPENDS *_test.cpp)
    foreach(file ${files})
        cmake_path(GET file STEM name)
        add_executable(${name} ${file})
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
        target_compile_definitions(${name} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}" BUILD_DIR="${PROJECT_BINARY_DIR}"
                                                   SHARED_DIR="${SEQTRAWL_SHARED}")
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "Totals: 0 passed, 0 failed")
    endforeach()
endfunction()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list ${lists})
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
