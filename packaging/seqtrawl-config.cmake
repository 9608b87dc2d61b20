# What `find_package(seqtrawl)` reads. It offers seqtrawl_add_plugin(), and the target seqtrawl::api that this links.
include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Core)

if(NOT TARGET seqtrawl::api)
    get_filename_component(_seqtrawl ${CMAKE_CURRENT_LIST_DIR}/../../.. ABSOLUTE)
    add_library(seqtrawl::api INTERFACE IMPORTED)
    target_compile_features(seqtrawl::api INTERFACE cxx_std_20)
    target_include_directories(seqtrawl::api INTERFACE ${_seqtrawl}/include/seqtrawl)
    target_link_libraries(seqtrawl::api INTERFACE ${_seqtrawl}/lib/libseqtrawl_host.so
                                                  ${_seqtrawl}/lib/libseqtrawl_core.so Qt6::Core)
    unset(_seqtrawl)
endif()

# Makes the plugin lib<NAME>.so of the sources that follow.
function(seqtrawl_add_plugin name)
    add_library(${name} MODULE ${ARGN})
    # The moc of Qt 6.4 cannot parse libstdc++'s <concepts>, so it is told that it has read it already.
    set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS
                                             CXX_VISIBILITY_PRESET hidden)
    target_link_libraries(${name} PRIVATE seqtrawl::api)
    target_link_options(${name} PRIVATE LINKER:--no-undefined)
endfunction()
