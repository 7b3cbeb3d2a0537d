fuzz2048_library(impls bubble/bubble.cpp two_pointer/two_pointer.cpp two_queue/two_queue.cpp USES board)
