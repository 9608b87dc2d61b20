seqtrawl_tests(seqtrawl_io)

add_test(NAME formats_test COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/formats_test.py $<TARGET_FILE:seqtrawl>)

add_test(NAME check_formats
         COMMAND sh -c [[test -f "$0" || { echo "SKIP: check_formats needs $0"; exit 77; }; exec /usr/bin/python3 "$0" "$1"]]
                 ${SEQTRAWL_SHARED}/acceptance/check_formats.py $<TARGET_FILE:seqtrawl>)
set_tests_properties(check_formats PROPERTIES SKIP_RETURN_CODE 77)
