graft_library(engine *.cc EXCLUDE "^tools/|^checker/prove/|^loader/(fingerprint|hash_interface_main)\\.cc$")
target_link_libraries(graft_engine PUBLIC graft_runtime ${CMAKE_DL_LIBS}
  PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_include_directories(graft_engine SYSTEM PRIVATE
  "${GRAFT_FLATBUFFERS_INCLUDE_DIR}")
# This leaves FlatBuffers a library of headers alone.
target_compile_definitions(graft_engine PRIVATE FLATBUFFERS_LOCALE_INDEPENDENT=0)

# The loader hashes the runtime's headers, and so does the build, by one code.
add_library(graft_fingerprint OBJECT loader/fingerprint.cc)
target_include_directories(graft_fingerprint PUBLIC "${GRAFT_INCLUDE_DIR}")
add_executable(graft-hash-interface loader/hash_interface_main.cc)
target_link_libraries(graft-hash-interface PRIVATE graft_fingerprint)
set_target_properties(graft-hash-interface PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
file(GLOB_RECURSE interface CONFIGURE_DEPENDS ../runtime/*.h)
set(folder "${GRAFT_GENERATED_DIR}/graft/engine/loader")
file(MAKE_DIRECTORY "${folder}")
add_custom_command(OUTPUT "${folder}/interface_hash.inc"
  COMMAND graft-hash-interface "${PROJECT_SOURCE_DIR}/runtime"
    "${folder}/interface_hash.inc"
  DEPENDS graft-hash-interface ${interface}
  VERBATIM)
target_sources(graft_engine PRIVATE
  "${folder}/interface_hash.inc" $<TARGET_OBJECTS:graft_fingerprint>)

# OptMain and CheckMain, for any ops and rules.
graft_library(tools tools/*.cc EXCLUDE "/(graft_[a-z]+|tflite_[a-z_]+)\\.cc$")
target_link_libraries(graft_tools PUBLIC graft_engine)
target_compile_definitions(graft_tools PRIVATE GRAFT_VERSION="${PROJECT_VERSION}")

graft_library(tflite_tool tools/tflite_*.cc)
target_link_libraries(graft_tflite_tool PUBLIC graft_tools graft_stablehlo)

# Only `check` tools link it, and only where there is Z3.
graft_find_z3()
if(TARGET Graft::z3)
  graft_library(prover checker/prove/*.cc)
  target_link_libraries(graft_prover PUBLIC graft_engine
    PRIVATE $<BUILD_INTERFACE:Graft::z3>)
  target_compile_definitions(graft_prover INTERFACE GRAFT_HAS_PROVER)
endif()

foreach(tool IN ITEMS opt check)
  add_executable(graft-${tool} tools/graft_${tool}.cc)
  add_executable(Graft::graft-${tool} ALIAS graft-${tool})
  target_link_libraries(graft-${tool} PRIVATE graft_tflite_tool)
  graft_export_to_rules(graft-${tool} graft_stablehlo graft_stablehlo_ops
    graft_tf graft_tf_ops graft_tfl)
endforeach()
graft_link_prover(graft-check)
