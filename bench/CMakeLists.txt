find_package(benchmark REQUIRED)

add_executable(bench_solver solver.cpp)
target_link_libraries(bench_solver PRIVATE harness os ${usual_harness} benchmark::benchmark)

add_executable(bench_faults faults.cpp mutants.cpp)
target_link_libraries(bench_faults PRIVATE subjects ${usual_tool})
add_dependencies(bench_faults support)

add_executable(bench_watch watch.cpp)
target_link_libraries(bench_watch PRIVATE jobs ${usual_tool})
add_dependencies(bench_watch support)

add_executable(bench_browser browser.cpp)
target_link_libraries(bench_browser PRIVATE jobs ${usual_tool})
add_dependencies(bench_browser support)

add_executable(bench_mutate mutate.cpp mutants.cpp)
target_link_libraries(bench_mutate PRIVATE harness os ${usual_harness})

add_executable(bench_games games.cpp)
target_link_libraries(bench_games PRIVATE harness ${usual_harness})

add_executable(bench_narrow narrow/faulty.cpp narrow/first_set.cpp narrow/main.cpp narrow/second_set.cpp)
target_link_libraries(bench_narrow PRIVATE jobs ${usual_tool})
