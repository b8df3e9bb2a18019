# A team's own compiler, for a part of StableHLO. It is no part of Graft's
# build, and sees only what Graft installs or exports.
cmake_minimum_required(VERSION 3.25)
project(StableHloRules CXX)

if(GRAFT_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Graft GIT_REPOSITORY "${GRAFT_GIT_URL}" GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(Graft)
else()
  find_package(Graft REQUIRED)
endif()

graft_add_rules(hlo stablehlo/simplify.td INCLUDE_DIRS . OP_CLASSES)
target_sources(hlo PRIVATE stablehlo/broadcast_in_dim.cc stablehlo/reduce_window.cc)
graft_add_tools(hlo hlo)

enable_testing()
graft_add_lit_suite(lit test TOOLS hlo-opt hlo-check)
