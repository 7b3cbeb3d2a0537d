fuzz2048_library(campaign
    board_files.cpp candidate.cpp check.cpp collector.cpp merge.cpp options.cpp record.cpp replay.cpp
    built_in.cpp corpus.cpp fuzz_built_ins.cpp fuzz_engine.cpp libfuzzer.cpp pending.cpp sweep.cpp
    USES subjects)
set_target_properties(campaign PROPERTIES UNITY_BUILD_BATCH_SIZE 8)
