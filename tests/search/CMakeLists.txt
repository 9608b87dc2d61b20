file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(search_test_support STATIC ${support})
target_link_libraries(search_test_support PUBLIC seqtrawl_sw_cpu seqtrawl_sw_gpu)
seqtrawl_tests(search_test_support)
