# gridmax_module(TARGET NAME EXPORT LIBRARY SOURCE...): NAME.mjs and NAME.wasm
function(gridmax_module target name export library)
  add_executable(${target} ${ARGN})
  gridmax_configure(${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .mjs)
  target_link_options(${target} PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6
    -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0
    -sEXPORTED_FUNCTIONS=_malloc,_free,_${export}
    "--js-library=${CMAKE_CURRENT_SOURCE_DIR}/${library}")
endfunction()

gridmax_module(gridmax_wasm gridmax gridmax_call progress.js binding.cpp replies.cpp)
target_link_libraries(gridmax_wasm PRIVATE gridmax::gridmax)

# Apart, so that the page loads it only to judge, and the solvers pay nothing for Asyncify.
gridmax_module(gridmax_judge_wasm judge gridmax_judge host.js judge.cpp own_problem.cpp replies.cpp
  view.cpp worker_executor.cpp)
target_link_libraries(gridmax_judge_wasm PRIVATE gridmax::statement)
target_link_options(gridmax_judge_wasm PRIVATE -Os -sASYNCIFY -sASYNCIFY_IMPORTS=ask_host
  -sASYNCIFY_STACK_SIZE=1048576
  # These never wait for a run. Made ready to, a lexer takes a browser gigabytes to compile.
  "-sASYNCIFY_REMOVE=ts_*,*N_EMU128*,fmt::*,nlohmann::*,gridmax::syntax::*,gridmax::statements::*,gridmax::constraints::*")
