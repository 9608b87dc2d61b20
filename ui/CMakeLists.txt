if(NOT TARGET Qt6::Widgets OR NOT TARGET Qt6::Svg)
    message(NOTICE "Building without the browser. To add it, install Qt Widgets and Qt Svg (qt6-svg-dev).")
    return()
endif()

seqtrawl_sources(sources)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(seqtrawl_ui STATIC ${sources})
# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>, so it is told that it has read it already.
set_target_properties(seqtrawl_ui PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
target_link_libraries(seqtrawl_ui PUBLIC seqtrawl_host Qt6::Widgets Qt6::Svg)
target_precompile_headers(seqtrawl_ui PRIVATE pch.h)

file(GLOB_RECURSE samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/workflows/*.uwl
                                            ${PROJECT_SOURCE_DIR}/examples/workflows/*.fa)
qt_add_resources(seqtrawl_ui samples BASE ${PROJECT_SOURCE_DIR}/examples PREFIX / FILES ${samples})

add_executable(seqtrawl-gui main.cpp)
target_link_libraries(seqtrawl-gui PRIVATE seqtrawl_ui)
target_compile_definitions(seqtrawl-gui PRIVATE SEQTRAWL_VERSION="${PROJECT_VERSION}")
add_dependencies(seqtrawl-gui seqtrawl_plugin seqtrawl_script)

if(TARGET Qt6::lrelease)
    file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
    foreach(catalogue ${catalogues})
        cmake_path(GET catalogue STEM name)
        set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
        add_custom_command(OUTPUT ${output} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${output} DEPENDS ${catalogue})
        list(APPEND compiled ${output})
    endforeach()
    qt_add_resources(seqtrawl_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
else()
    message(STATUS "The browser will be in English only: translations need Qt's LinguistTools")
endif()
