fuzz2048_embed(../corpus/seeds.txt ../corpus/suite.txt ../corpus/witnesses.txt)
fuzz2048_library(harness
    budget.cpp codec.cpp compare.cpp cross_check.cpp families.cpp files.cpp generate.cpp implementations.cpp
    edits.cpp examiner.cpp finding.cpp shrink.cpp
    clues.cpp describe.cpp diagnose_move.cpp diagnose_search.cpp distil.cpp investigate.cpp store.cpp suite.cpp
    USES faults problems impls nlohmann_json::nlohmann_json Threads::Threads)
