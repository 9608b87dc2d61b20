# cmake -B build -DCMAKE_PREFIX_PATH=WHERE_SEQTRAWL_IS_INSTALLED && cmake --build build
# SEQTRAWL_PLUGIN_PATH=build seqtrawl gc ../lambda.fa.gz
cmake_minimum_required(VERSION 3.25)
project(gc_plugin LANGUAGES CXX)

find_package(seqtrawl 0.1 REQUIRED)
seqtrawl_add_plugin(gc_plugin gc_plugin.cpp)
