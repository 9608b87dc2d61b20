seqtrawl_tests(seqtrawl_poa seqtrawl_sw_cpu seqtrawl_sw_gpu)
add_test(NAME consensus_command_test
         COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/command_test.py $<TARGET_FILE:seqtrawl>)
