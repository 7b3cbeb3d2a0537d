fuzz2048_library(faults fault.cpp line_moves.cpp model.cpp model_search.cpp
                 move_faults.cpp report_faults.cpp search_faults.cpp USES oracle)
