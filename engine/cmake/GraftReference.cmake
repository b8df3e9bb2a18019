# The reference pages in build/docs/: the functions, each dialect's ops, and
# each built-in set's rules.

add_custom_target(reference ALL)

function(graft_reference_page name file flag)
  set(page "${PROJECT_BINARY_DIR}/docs/${name}.md")
  graft_tablegen("${page}" "${PROJECT_SOURCE_DIR}/patterns/${file}" ${flag})
  target_sources(reference PRIVATE "${page}")
endfunction()

graft_reference_page(functions tfl/ops.td -gen-function-docs)
graft_reference_page(stablehlo-ops stablehlo/ops.td -gen-op-docs)
graft_reference_page(tf-ops tf/ops.td -gen-op-docs)
graft_reference_page(tfl-ops tfl/ops.td -gen-op-docs)

# A set's page has the name of its flag.
file(GLOB_RECURSE files RELATIVE "${PROJECT_SOURCE_DIR}/patterns"
  patterns/*.td)
foreach(file IN LISTS files)
  file(READ "patterns/${file}" text)
  if(text MATCHES ": RuleSet<\"([^\"]+)\"")
    graft_reference_page(${CMAKE_MATCH_1} ${file} -gen-rule-docs)
  endif()
endforeach()
