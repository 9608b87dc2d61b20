add_library(faulty_plugin MODULE faulty_plugin.cpp)
set_target_properties(faulty_plugin PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(faulty_plugin PRIVATE seqtrawl_host)

add_test(NAME install_test COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/install_test.py ${PROJECT_BINARY_DIR})
