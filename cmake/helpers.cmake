# Sets OUT to the sources and headers of the calling folder and the folders below it.
function(seqtrawl_sources out)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
    set(${out} ${files} PARENT_SCOPE)
endfunction()

# Writes OUTPUT, a list of `{"name", "text"},` initializers with one entry for each of the files that follow.
function(seqtrawl_embed output)
    set(entries "")
    foreach(path ${ARGN})
        file(READ ${path} text)
        cmake_path(GET path FILENAME name)
        string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${output} CONTENT "@entries@" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
endfunction()

# Marks files that Highway compiles once for each instruction set. They include themselves, so they stand alone.
function(seqtrawl_simd_sources)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O3)
endfunction()

# Builds a program or library into FOLDER, and installs it in the same place. It finds our libraries from there, so the
# build tree and the installed one can both be moved. COMPONENT is the package: cli or gui.
function(seqtrawl_install target folder component)
    set(libraries /lib)
    cmake_path(RELATIVE_PATH libraries BASE_DIRECTORY /${folder})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder}
                                               LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder}
                                               INSTALL_RPATH $ORIGIN/${libraries} INSTALL_RPATH_USE_LINK_PATH ON
                                               BUILD_WITH_INSTALL_RPATH ON)
    install(TARGETS ${target} DESTINATION ${folder} COMPONENT ${component})
endfunction()

# Puts a module where sw_gpu looks for it, and builds it with whatever uses sw_gpu.
function(seqtrawl_gpu_driver target)
    seqtrawl_install(${target} lib/seqtrawl/drivers cli)
    add_dependencies(seqtrawl_sw_gpu ${target})
endfunction()
