fuzz2048_library(problems formats.cpp problem.cpp
                 boj_12094.cpp boj_12100.cpp kattis_2048.cpp super_2048.cpp swea_6109.cpp USES oracle)
