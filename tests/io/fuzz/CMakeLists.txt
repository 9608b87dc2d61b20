# A project of its own, since everything in it is compiled by clang with sanitizers. See ./run.
cmake_minimum_required(VERSION 3.25)
project(seqtrawl_fuzz LANGUAGES CXX)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=fuzzer,address,undefined)

find_package(fmt REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Core)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libraries REQUIRED IMPORTED_TARGET htslib libisal)

file(GLOB sources CONFIGURE_DEPENDS ${root}/io/read/*.cpp)
foreach(name core/alphabet core/feature core/feature_index core/message core/sequence_source
             io/duplicate_names io/location io/name_set io/paths io/patterns io/sequence_file io/text)
    list(APPEND sources ${root}/${name}.cpp)
endforeach()
add_library(parsers STATIC ${sources})
target_include_directories(parsers PUBLIC ${root})
target_link_libraries(parsers PUBLIC fmt::fmt Qt6::Core PkgConfig::libraries)

foreach(name abi bed detect embl fasta fastq genbank gff location patterns snapgene twobit)
    add_executable(fuzz_${name} fuzz.cpp)
    target_compile_definitions(fuzz_${name} PRIVATE FUZZ_TARGET="${name}")
    target_link_libraries(fuzz_${name} PRIVATE parsers)
endforeach()
