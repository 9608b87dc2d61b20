seqtrawl_tests(seqtrawl_chain search_test_support)

add_test(NAME map_commands_test
         COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/map_commands_test.py $<TARGET_FILE:seqtrawl>)
