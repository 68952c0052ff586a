cmake_minimum_required(VERSION 3.21)
project(own_physics LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(camrig SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/../../../..)
FetchContent_MakeAvailable(camrig)

add_executable(own_physics main.cpp)
target_link_libraries(own_physics PRIVATE camrig::camrig)
