pkg_check_modules(io_libraries REQUIRED IMPORTED_TARGET htslib libisal)
seqtrawl_sources(sources)
add_library(seqtrawl_io SHARED ${sources})
target_link_libraries(seqtrawl_io PUBLIC seqtrawl_core PRIVATE Qt6::Core PkgConfig::io_libraries)
