fuzz2048_library(board board.cpp encoding.cpp reader.cpp scanner.cpp text.cpp USES fmt::fmt)
