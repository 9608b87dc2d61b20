seqtrawl_tests()
add_dependencies(command_test seqtrawl)

function(search_acceptance name)
    add_test(NAME search_acceptance_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/acceptance ${SEQTRAWL_SHARED}
                                                    $<TARGET_FILE:seqtrawl> ${ARGN})
    set_tests_properties(search_acceptance_${name} PROPERTIES SKIP_RETURN_CODE 77
                                                              ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/tests/cache)
endfunction()
foreach(backend reference cpu cuda opencl)
    search_acceptance(${backend} ${backend} --no-prune)
    search_acceptance(${backend}_pruned_small_parts ${backend} --part-size 97)
endforeach()
search_acceptance(cpu_small_parts cpu --no-prune --part-size 97)

foreach(name jobs_test recipes_test)
    add_test(NAME ${name} COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py $<TARGET_FILE:seqtrawl>)
endforeach()
