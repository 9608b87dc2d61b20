seqtrawl_tests(seqtrawl_host)

add_test(NAME workflow_commands_test
         COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/commands_test.py $<TARGET_FILE:seqtrawl>)

foreach(backend reference cpu cuda opencl)
    add_test(NAME xml_suite_${backend} COMMAND seqtrawl test ${CMAKE_CURRENT_SOURCE_DIR}/suite.xml --backend ${backend})
endforeach()
set_tests_properties(xml_suite_cuda xml_suite_opencl PROPERTIES
                     SKIP_REGULAR_EXPRESSION "^seqtrawl: (--backend [a-z]+ cannot run|there is no back end)")
