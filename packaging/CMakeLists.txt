# What is installed, in two components: cli and gui. GPU modules install themselves, in seqtrawl_gpu_driver().
# The folder is `lib` on every system, since the programs look for their plugins there.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cli)

seqtrawl_install(seqtrawl bin cli)
foreach(library core io host script)
    seqtrawl_install(seqtrawl_${library} lib cli)
endforeach()
seqtrawl_install(seqtrawl_plugin lib/seqtrawl cli)

# The plugin API: host/plugin.h, host/input.h and what they include. Later releases are held to all of it.
foreach(header core/alphabet core/backend core/consensus core/error core/feature core/hit core/interval core/mapping
               core/matrix core/memory core/message core/multiple_alignment core/result core/scoring core/sequence
               core/sequence_source core/table host/input host/plugin host/registry host/settings host/task)
    cmake_path(GET header PARENT_PATH folder)
    install(FILES ${PROJECT_SOURCE_DIR}/${header}.h DESTINATION include/seqtrawl/${folder})
endforeach()
include(CMakePackageConfigHelpers)
write_basic_package_version_file(seqtrawl-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES seqtrawl-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/seqtrawl-config-version.cmake
        DESTINATION lib/cmake/seqtrawl)

add_custom_command(OUTPUT seqtrawl.1.gz seqtrawl-gui.1.gz
                   COMMAND ${CMAKE_COMMAND} -E env --unset=SEQTRAWL_PLUGIN_PATH $<TARGET_FILE:seqtrawl> --manual > seqtrawl.1
                   COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/seqtrawl-gui.1 .
                   COMMAND gzip -9nf seqtrawl.1 seqtrawl-gui.1
                   DEPENDS seqtrawl seqtrawl_plugin seqtrawl_host seqtrawl_io seqtrawl-gui.1)
add_custom_target(manual ALL DEPENDS seqtrawl.1.gz)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/seqtrawl.1.gz DESTINATION share/man/man1)
install(FILES completion/seqtrawl DESTINATION share/bash-completion/completions)
install(FILES completion/_seqtrawl DESTINATION share/zsh/vendor-completions)
install(FILES completion/seqtrawl.fish DESTINATION share/fish/vendor_completions.d)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples DESTINATION share/seqtrawl
        REGEX "/examples/.*/(build|results|\\.snakemake|__pycache__)$" EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/seqtrawl)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/seqtrawl)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE licence)
configure_file(copyright.in copyright @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION share/doc/seqtrawl)

# The translations are inside the program.
if(TARGET seqtrawl-gui)
    seqtrawl_install(seqtrawl-gui bin gui)
    install(FILES seqtrawl-gui.desktop DESTINATION share/applications COMPONENT gui)
    install(FILES seqtrawl.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT gui)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/seqtrawl-gui.1.gz DESTINATION share/man/man1 COMPONENT gui)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION share/doc/seqtrawl-gui COMPONENT gui)
endif()

include(debian.cmake)
