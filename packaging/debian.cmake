# `cpack` in the build folder makes a .deb of each component.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL cli)
if(TARGET seqtrawl-gui)
    list(APPEND CPACK_COMPONENTS_ALL gui)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The seqtrawl project <seqtrawl@example.invalid>" CACHE STRING
    "Who answers for the .deb files")
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "exact Smith-Waterman search for primers, guides and proteins")

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PROJECT_BINARY_DIR}/lib)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/shlibdeps.cmake)

set(CPACK_DEBIAN_CLI_PACKAGE_NAME seqtrawl)
set(CPACK_DEBIAN_CLI_PACKAGE_SUGGESTS "libqt6qml6, opencl-icd, seqtrawl-gui, snakemake")
set(CPACK_DEBIAN_CLI_DESCRIPTION
    "The command line, the plugin that does the work, and the headers for further
plugins. It also places long reads, assigns reads to short references and
builds a consensus. A GPU is used where there is one. To run JavaScript in
workflows, install libqt6qml6.")

set(CPACK_DEBIAN_GUI_PACKAGE_NAME seqtrawl-gui)
set(CPACK_DEBIAN_GUI_PACKAGE_DEPENDS "seqtrawl (= ${PROJECT_VERSION}), libqt6qml6, qt6-qpa-plugins")
set(CPACK_DEBIAN_GUI_PACKAGE_RECOMMENDS "qt6-translations-l10n")
set(CPACK_DEBIAN_GUI_DESCRIPTION "The genome browser and the workflow designer, in English, Russian and Turkish.")

include(CPack)
