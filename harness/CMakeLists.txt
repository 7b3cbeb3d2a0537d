fuzz2048_embed(../corpus/deep.txt ../corpus/seeds.txt ../corpus/suite.txt ../corpus/witnesses.txt)
fuzz2048_library(harness USES faults problems impls)
