# A team's own compiler, for a dialect of its own. It is no part of Graft's
# build, and sees only what Graft installs or exports.
cmake_minimum_required(VERSION 3.25)
project(Signals CXX)

if(GRAFT_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Graft GIT_REPOSITORY "${GRAFT_GIT_URL}" GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(Graft)
else()
  find_package(Graft REQUIRED)
endif()

graft_add_rules(signals signal/simplify.td INCLUDE_DIRS . OP_CLASSES)
target_sources(signals PRIVATE signal/delay.cc)
graft_add_tools(signal signals)

enable_testing()
graft_add_lit_suite(lit test TOOLS signal-opt signal-check)
