add_test(NAME cluster_test COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/cluster_test.py $<TARGET_FILE:seqtrawl>)
