fuzz2048_embed(../corpus/deep.txt ../corpus/narrow.txt ../corpus/deep_narrow.txt
               ../corpus/seeds.txt ../corpus/suite.txt ../corpus/witnesses.txt
               report/page.css report/page.js report/phrases/english.txt report/phrases/korean.txt)
fuzz2048_library(harness EXCEPT library/*.cpp USES board)
add_subdirectory(library)
