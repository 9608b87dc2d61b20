seqtrawl_sources(sources)
add_library(seqtrawl_plugin MODULE ${sources})
set_target_properties(seqtrawl_plugin PROPERTIES AUTOMOC ON CXX_VISIBILITY_PRESET hidden
                                                 LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/seqtrawl)
target_link_libraries(seqtrawl_plugin PRIVATE seqtrawl_host seqtrawl_sw_cpu seqtrawl_sw_gpu seqtrawl_chain seqtrawl_poa)
target_link_options(seqtrawl_plugin PRIVATE LINKER:--exclude-libs,ALL LINKER:--no-undefined)
