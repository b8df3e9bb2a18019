# All of the backend but its main, for unit tests and the fuzzer to link too.
graft_library(tblgen *.cc EXCLUDE "^main\\.cc$")
target_include_directories(graft_tblgen SYSTEM PUBLIC ${LLVM_INCLUDE_DIRS})
target_link_libraries(graft_tblgen PUBLIC LLVMTableGen LLVMSupport)
# Its time goes to LLVM's parser, so more would only slow the build.
target_compile_options(graft_tblgen PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(graft-tblgen main.cc)
add_executable(Graft::graft-tblgen ALIAS graft-tblgen)
target_link_libraries(graft-tblgen PRIVATE graft_tblgen)
target_compile_definitions(graft-tblgen PRIVATE GRAFT_VERSION="${PROJECT_VERSION}")
target_link_options(graft-tblgen PRIVATE LINKER:--gc-sections,--as-needed)
